import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { compact } from "../../../table/dock/dock";
import { SeatBadge } from "../../../ui/SeatBadge";
import { t } from "../messages";
import { useTable } from "../model";
import { ActionIcon } from "../table/icons";
import { ACTIONS } from "../table/phases";
import { Guidance, useChoice } from "./Hint";

/** A small screen has room to explain only the action that is picked. */
export function ActionChoice() {
  const table = useTable();
  const { numbers } = table.board;
  const free = table.choices("choose");
  const [picked, pick] = useChoice((hinted) => (hinted.type === "choose" ? hinted.action : undefined));
  const small = compact.value;
  return (
    <DecisionPanel
      class="sun-actions"
      heading={t("action.heading")}
      confirm={picked ? t("action.confirm", { action: t(`action.${picked}`) }) : t("action.pick")}
      action={free.find(({ action }) => action === picked)}
      pending
      summary={small && picked && <p class="forecast">{t(`action.${picked}.effect`, numbers)}</p>}
    >
      <Guidance topic="actions" />
      <fieldset aria-label={t("action.heading")}>
        {ACTIONS.map((action) => {
          const holder = table.view.value.players.findIndex((player) => player.action === action);
          const taker = holder >= 0 && table.seat(holder);
          if (!taker && !free.some((choice) => choice.action === action)) return null;
          return (
            <label key={action} class="choice">
              <input
                type="radio"
                name="action"
                value={action}
                checked={action === picked}
                disabled={Boolean(taker)}
                onChange={() => pick(action)}
              />
              {taker ? <SeatBadge color={taker.color} /> : <ActionIcon action={action} />}
              <span>
                <b>{t(`action.${action}`)}</b>{" "}
                <small class={small ? "visually-hidden" : undefined}>
                  {taker ? t("action.taken", taker) : t(`action.${action}.effect`, numbers)}
                </small>
              </span>
            </label>
          );
        })}
      </fieldset>
    </DecisionPanel>
  );
}
