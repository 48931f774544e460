import { PlanIcon, WarningIcon } from "../../../art/icons";
import { list } from "../../../i18n";
import { rich, t } from "../messages";
import { type TableModel, useTable } from "../model";
import { total } from "../payments";
import { ChipCounts } from "../table/Chips";
import { showPlan } from "./model";

/** What the planner has to say of one ticket, in a few words. */
export function ticketNote(
  { aids, boardIndex }: TableModel,
  id: string,
  offered: boolean,
): { text: string; warns: boolean } | null {
  if (aids.standing.value?.completed[id]?.by_station) return { text: t("plan.by_station"), warns: false };
  if (aids.plan.value?.left_out?.includes(id)) return { text: t("plan.left_out"), warns: false };
  const way = aids.plan.value?.tickets[id];
  if (!way || aids.isDone(id)) return null;
  if (!way.cut_off)
    return {
      text: t(offered ? "plan.more_trains" : "plan.trains_to_go", { trains: way.trains ?? 0 }),
      warns: false,
    };
  const cities = list(way.stations.map(({ city }) => boardIndex.city(city)));
  return { text: t("plan.cut_off", { count: way.stations.length, cities }), warns: true };
}

/** What the whole plan takes, and what the player lacks for it. */
export function PlanSummary() {
  const plan = useTable().aids.drawnPlan.value;
  if (!plan || plan.trains === 0) return null;
  const short = total(plan.cards_short) > 0;
  return (
    <p class="plan-summary">
      {t("plan.trains", { trains: plan.trains })}{" "}
      {plan.trains_short > 0 && (
        <b class="plan-warning">
          <WarningIcon /> {t("plan.trains_short", { count: plan.trains_short })}{" "}
        </b>
      )}
      {rich("plan.cards_short", {
        lacking: short
          ? plan.any_color_short > 0
            ? "both"
            : "colors"
          : plan.any_color_short > 0
            ? "any"
            : "none",
        cards: <ChipCounts cards={plan.cards_short} />,
        any: plan.any_color_short,
      })}
    </p>
  );
}

export function PlanToggle() {
  if (!useTable().aids.plan.value) return null;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={t("plan.show")}
      title={t("plan.show")}
      aria-pressed={showPlan.value}
      onClick={() => {
        showPlan.value = !showPlan.value;
      }}
    >
      <PlanIcon />
    </button>
  );
}
