import { SeatBadge } from "../../../ui/SeatBadge";
import { t } from "../messages";
import { useTable } from "../model";
import type { View } from "../types";
import { ChipCounts } from "./Chips";
import "../styles/open-hands.css";

/** In the history: the viewer's own cards and tickets or, once the game is over, everyone's. */
export function OpenHands() {
  const { session, view } = useTable();
  const views = session.everyone.value ?? (view.value.you === null ? [] : [view.value]);
  if (views.length === 0) return null;
  return (
    <section
      class="open-hands"
      aria-label={t(views.length > 1 ? "history.hands" : "hand.label")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      {views.map((seen) => (
        <OpenHand key={seen.you} view={seen} />
      ))}
    </section>
  );
}

function OpenHand({ view }: { view: View }) {
  const table = useTable();
  const { name, color } = table.seat(view.you as number);
  const { hand = {}, tickets = [], offered = [] } = view;
  const events = "event_cards" in view ? (view.event_cards.hand ?? []) : [];
  return (
    <div class="open-hand" style={{ "--seat": `var(--seat-${color})` }}>
      <h2>
        <SeatBadge color={color} /> <bdi>{name}</bdi>
      </h2>
      <ChipCounts cards={hand} />
      <ul>
        {[...tickets, ...offered].map((id) => (
          <li key={id}>
            <button type="button" data-ticket={id} {...table.pointing({ ticket: id })}>
              <span>
                {table.boardIndex.ticket(id).name} {offered.includes(id) && <i>{t("history.offered")}</i>}
              </span>
              <b>{table.boardIndex.ticket(id).points}</b>
            </button>
          </li>
        ))}
        {events.map((id) => (
          <li key={id} class="open-event" title={table.events.card(id).text}>
            {table.events.card(id).title}
          </li>
        ))}
      </ul>
    </div>
  );
}
