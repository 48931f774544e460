import { useEffect, useMemo } from "preact/hooks";
import type { Replay } from "../history/replay";
import { StepButton, usePastTable } from "../history/stepping";
import { Loading } from "../shell/Notices";
import { compact } from "../table/dock/dock";
import { Bar } from "./Bar";
import { ChanceChart } from "./ChanceChart";
import type { ReviewProps } from "./lazy";
import { Inset, Marks } from "./Marks";
import { t } from "./messages";
import { ModelContext, ReviewModel } from "./model";
import { Findings, Story, WidePanel } from "./Panel";
import { ReviewContext, type ReviewSlots } from "./slots";
import { PLAIN, type TitleReview } from "./title-review";
import "./review.css";

/** A finished game's table, seen from one seat, with that seat's review. It asks for the review if there is none. */
export function Review({ session, title, seat, own = PLAIN }: ReviewProps & { own?: TitleReview }) {
  const { replay, table } = usePastTable(session, title, seat);
  const model = useMemo(() => new ReviewModel(replay, own, seat), [replay, own, seat]);
  useEffect(() => model.job.run(), [model]);
  const small = compact.value;
  const story = Boolean(model.job.review.value?.story.length);
  const slots = useMemo(() => slotsFor(replay, small, story), [replay, small, story]);
  if (!table) return <Loading />;
  return (
    <ModelContext.Provider value={model}>
      <ReviewContext.Provider value={slots}>{table}</ReviewContext.Provider>
    </ModelContext.Provider>
  );
}

/** A small screen has the findings among its panes. A wide one keeps the whole table, and has them under it. */
function slotsFor(replay: Replay, small: boolean, story: boolean): ReviewSlots {
  const panes = [
    { id: "review", label: t("game.review"), content: <Findings /> },
    ...(story ? [{ id: "story", label: t("review.story"), content: <Story /> }] : []),
  ];
  const footer = (
    <section class="review-footer" aria-label={t("game.review")}>
      {!small && <Bar />}
      <div class="review-line">
        <StepButton replay={replay} to="previous" />
        <ChanceChart />
        <StepButton replay={replay} to="next" />
      </div>
      {!small && <WidePanel story={story} />}
    </section>
  );
  const header = small && (
    <header class="review-header">
      <Bar />
    </header>
  );
  return { header, panes: small ? panes : [], inset: <Inset />, footer, Marks };
}
