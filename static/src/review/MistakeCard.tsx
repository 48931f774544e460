import { useContext, useEffect } from "preact/hooks";
import type { Reason } from "../api/types";
import { Icon } from "../art/Icon";
import { CheckIcon, CrossIcon } from "../art/icons";
import { tOr } from "../i18n";
import { type BaseTableModel, TableContext } from "../table/model";
import { IconButton } from "../ui/IconButton";
import { percent, t } from "./messages";
import { type Mistake, SIDES, type Side, useReview } from "./model";
import { stepsOf } from "./title-review";

/** A smaller difference between two chances is mostly rounding. */
const TELLING_CHANCE = 0.02;

/** The same on the map and in the card, so that each explains the other. */
export function SideLabel({ side }: { side: Side }) {
  return (
    <b class="review-side" data-side={side}>
      {side === "better" ? <CheckIcon /> : <CrossIcon />} {t(`review.${side}`)}
    </b>
  );
}

export function pointsLost({ points }: Mistake): number {
  return Math.max(1, Math.round(points));
}

/** A costly move beside the better one, with its cost and the reason. */
export function MistakeCard({ mistake }: { mistake: Mistake }) {
  const model = useReview();
  const { own, closer } = model;
  const table = useContext(TableContext) as BaseTableModel;
  const mistakes = model.mistakes.value;
  const number = mistakes.indexOf(mistake) + 1;
  const [played, better] = [percent(mistake.chance_played), percent(mistake.chance_better)];
  const telling = mistake.chance_better - mistake.chance_played >= TELLING_CHANCE;
  useEffect(() => {
    model.studied.value = true;
  }, [model]);

  return (
    <div class="mistake" data-version={mistake.version}>
      <div class="mistake-heading">
        <IconButton
          label={t(number > 1 ? "review.previous" : "review.summary")}
          onClick={() => model.skip(-1)}
        >
          <Icon line="m15 5-7 7 7 7" />
        </IconButton>
        <div aria-live="polite">
          <h2>{t("review.cost", { number, count: mistakes.length, points: pointsLost(mistake) })}</h2>
          {telling && <p>{t("review.chances", { played, better })}</p>}
        </div>
        <IconButton
          label={t(number < mistakes.length ? "review.next" : "review.summary")}
          onClick={() => model.skip(1)}
        >
          <Icon line="m9 5 7 7-7 7" />
        </IconButton>
      </div>
      <div class="mistake-sides">
        {SIDES.map((side) => {
          const steps = stepsOf(mistake[side]);
          const other = stepsOf(side === "better" ? mistake.played : mistake.better);
          const icon = own.icon?.(table, steps);
          const words = (
            <span>
              <SideLabel side={side} /> {own.words(table, steps, other)}
            </span>
          );
          // Pictures on the map may be tiny, or cover each other.
          return icon ? (
            <button
              key={side}
              type="button"
              data-side={side}
              aria-pressed={closer.value === side}
              onClick={() => {
                closer.value = closer.value === side ? null : side;
              }}
            >
              {icon} {words}
            </button>
          ) : (
            <p key={side} data-side={side}>
              {words}
            </p>
          );
        })}
      </div>
      <Reasons mistake={mistake} />
    </div>
  );
}

/** What was wrong, and why the other move is better. Both say "you", so another seat is addressed by name. */
function Reasons({ mistake }: { mistake: Mistake }) {
  const model = useReview();
  const table = useContext(TableContext) as BaseTableModel;
  const reasons = { played: mistake.fault, better: mistake.reason };
  const said = (reason: Reason) =>
    model.own.reason?.(table, reason) ?? tOr(`advice.${reason.code}`, reason.detail, reason.params);
  const to = !model.isViewers() && <b>{t("review.said_to", { name: model.seat().name })}</b>;
  return (
    <div class="mistake-reasons">
      {SIDES.filter((side) => reasons[side]).map((side, index) => (
        <p key={side} data-side={side}>
          {index === 0 && to} {said(reasons[side] as Reason)}
        </p>
      ))}
    </div>
  );
}
