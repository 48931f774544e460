import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { signed } from "../../../i18n";
import { reducedMotion } from "../../../shell/settings";
import { CardBack, TicketBack } from "../art/Backs";
import { CardFace } from "../art/CardFace";
import { StationIcon, TrainIcon } from "../art/icons";
import { EventBack } from "../cynical/art/marks";
import { type TableModel, useTable } from "../model";
import type { GameEvent } from "../types";
import { useTableEvents } from "./useTableEvents";

const FLIGHT_MS = 650;
const MOST_AT_ONCE = 12;

/** Something that flies between two elements, named by selectors. */
interface Flight {
  from: string;
  to: string;
  what: ComponentChildren;
}

/** Cards on their way to a hand, and trains on their way to the map. */
export function Flights() {
  const table = useTable();
  const flying = useSignal<(Flight & { key: string })[]>([]);
  useTableEvents((events, later) => {
    if (reducedMotion() || document.hidden) return;
    const fresh = events.flatMap((event, index) => {
      const flight = flightOf(table, event);
      return flight ? [{ ...flight, key: `${event.version}:${index}` }] : [];
    });
    if (fresh.length === 0) return;
    flying.value = [...flying.peek(), ...fresh].slice(-MOST_AT_ONCE);
    later(FLIGHT_MS, () => {
      flying.value = flying.value.filter((flight) => !fresh.includes(flight));
    });
  });
  return (
    <div class="flights" aria-hidden="true">
      {flying.value.map(({ key, ...flight }) => (
        <Flying key={key} {...flight} />
      ))}
    </div>
  );
}

function flightOf(table: TableModel, event: GameEvent): Flight | null {
  if (event.seat === null) return null;
  const player = `.player:nth-child(${event.seat + 1})`;
  const mine = event.seat === table.view.peek().you;
  const piece = (icon: ComponentChildren, points = "") => (
    <span class="flying-piece" style={{ "--seat": `var(--seat-${table.seat(event.seat as number).color})` }}>
      {icon} {points}
    </span>
  );
  switch (event.type) {
    case "card_taken":
    case "card_drawn":
      return {
        from: `[data-slot="${"slot" in event ? event.slot : "deck"}"]`,
        to: mine ? `.hand [data-color="${event.card}"]` : player,
        what: event.card ? <CardFace color={event.card} /> : <CardBack />,
      };
    case "tickets_drawn":
      return { from: ".ticket-pile", to: player, what: <TicketBack /> };
    case "events_drawn":
      return { from: ".event-deck", to: mine ? ".event-hand li:last-child" : player, what: <EventBack /> };
    case "route_claimed":
      return {
        from: player,
        to: `[data-route="${CSS.escape(event.route)}"]`,
        what: piece(<TrainIcon />, signed(event.points)),
      };
    case "station_built":
      return { from: player, to: `[data-city="${CSS.escape(event.city)}"]`, what: piece(<StationIcon />) };
    default:
      return null;
  }
}

function Flying({ from, to, what }: Flight) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After the frame's other changes: the card that it flies to may be new in the hand.
    const frame = requestAnimationFrame(() => {
      const [start, end] = [from, to].map(centreOf);
      if (!start || !end) return;
      element.current?.animate(
        { translate: [start, end], scale: [1, 1.15, 0.7], opacity: [1, 1, 1, 1, 0] },
        { duration: FLIGHT_MS, easing: "ease-in-out" },
      );
    });
    return () => cancelAnimationFrame(frame);
  }, [from, to]);
  return (
    <div ref={element} class="flight">
      {what}
    </div>
  );
}

function centreOf(selector: string): string | null {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width ? `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)` : null;
}
