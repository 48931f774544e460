import { show } from "../../../game/screen";
import { compact } from "../../../table/dock/dock";
import { ScreenReaderLabel } from "../../../ui/ScreenReaderLabel";
import { SeatBadge } from "../../../ui/SeatBadge";
import { rich, t } from "../messages";
import { useTable } from "../model";
import type { CynicalView } from "../types";
import { EventBack } from "./art/marks";
import { EventCardFace } from "./EventCardFace";

/** The event deck, and the viewer's own event cards. */
export function EventHand() {
  const table = useTable();
  const { events, draft } = table;
  const { event_cards } = events.view.value as CynicalView;
  const hinted = table.aids.hint.value?.action;
  const left = event_cards.deck + event_cards.discards;
  const taking = events.takes.value.includes("event_deck");
  const drawable = taking || table.choices("draw_event").length > 0;
  return (
    <section class="event-hand" aria-label={t("events.label")}>
      <button
        type="button"
        class="card pile event-deck"
        aria-disabled={!drawable}
        data-hinted={hinted?.type === "draw_event"}
        data-barred={event_cards.late_ban}
        style={{ "--full": left / events.cards.size }}
        onClick={() =>
          taking ? draft.amend({ take: "event_deck" }) : drawable && table.pick({ eventDeck: true })
        }
      >
        <ScreenReaderLabel as={t("events.draw", { count: left })}>
          {" "}
          {left > 0 && <EventBack />}
          <span class="pile-caption">{t("events.deck")}</span>
          <span class="card-count">{left}</span>
        </ScreenReaderLabel>
      </button>
      <ul class="held-events">
        {events.hand.value.map((id) => {
          const playable = events.plays(id).length > 0 || events.claimsWith(id).length > 0;
          const picks = draft.current.value;
          return (
            <li key={id}>
              <button
                type="button"
                class="event-card row"
                data-card={id}
                data-playable={playable}
                data-hinted={hinted && "card" in hinted && hinted.card === id}
                aria-pressed={picks.card === id || (picks.events?.includes(id) ?? false)}
                onClick={() => events.pickCard(picks.card === id ? undefined : id)}
              >
                <EventCardFace card={events.card(id)} />
                {!playable && <span class="event-why">{events.whyNot(id)}</span>}
              </button>
            </li>
          );
        })}
      </ul>
      {event_cards.late_ban && <p class="late-ban">{t("events.late_ban")}</p>}
      {table.playing() && <AutoPass />}
      {compact.value && <OnDisplay />}
      {!event_cards.late_ban && table.playing() && <OrdersButton />}
    </section>
  );
}

/** On the tab of a small screen's pane. */
export function EventBadge() {
  const { view, hand } = useTable().events;
  return <>{view.value?.event_cards.late_ban ? t("events.banned") : hand.value.length}</>;
}

/** A wide screen has these beside their owners, always in view. */
function OnDisplay() {
  const table = useTable();
  const { players } = (table.events.view.value as CynicalView).event_cards;
  return (
    <>
      {players.flatMap(({ displayed }, seat) =>
        displayed.map((id) => (
          <div key={id} class="event-card row on-display">
            <EventCardFace card={table.events.card(id)} />
            <span class="event-by">
              <SeatBadge color={table.seat(seat).color} />{" "}
              {rich("events.displayed_by", { name: <bdi>{table.seat(seat).name}</bdi> })}
            </span>
          </div>
        )),
      )}
    </>
  );
}

function OrdersButton() {
  const { autoResponder } = useTable();
  const orders = autoResponder.orders.current.value ?? [];
  if (!autoResponder.unattended && orders.length === 0) return null;
  return (
    <button type="button" class="button orders-button" onClick={() => show("orders")}>
      {t("orders.open", { count: orders.filter(({ type }) => type !== "pass").length })}
    </button>
  );
}

export function AutoPass() {
  const { autoResponder, events } = useTable();
  if (autoResponder.ordersOnly || events.view.value?.event_cards.late_ban) return null;
  const passing = autoResponder.passing.value;
  return (
    <label class="auto-pass">
      <input
        type="checkbox"
        checked={passing !== null}
        onChange={({ currentTarget }) => autoResponder.setAutoPass(currentTarget.checked)}
      />
      <span>
        {t(passing === "always" ? "events.always_pass" : "events.auto_pass")}{" "}
        <small>{t(passing === "always" ? "events.always_pass_hint" : "events.auto_pass_hint")}</small>
      </span>
    </label>
  );
}
