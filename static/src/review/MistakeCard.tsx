import { useContext } from "preact/hooks";
import type { Reason } from "../api/types";
import { Icon } from "../art/Icon";
import { CheckIcon, CrossIcon } from "../art/icons";
import { tOr } from "../i18n";
import { type BaseTableModel, TableContext } from "../table/model";
import { IconButton } from "../ui/IconButton";
import { percent, t } from "./messages";
import { type Mistake, SIDES, type Side, useReview } from "./model";
import { stepsOf } from "./title-review";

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
  const said = (reason: Reason) =>
    own.reason?.(table, reason) ?? tOr(`advice.${reason.code}`, reason.detail, reason.params);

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
          {played !== better && <p>{t("review.chances", { played, better })}</p>}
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
          const icon = own.icon?.(table, steps);
          const words = (
            <span>
              <SideLabel side={side} /> {own.words(table, steps)}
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
      <p class="mistake-reason">
        {mistake.fault && said(mistake.fault)} {said(mistake.reason)}
      </p>
    </div>
  );
}
