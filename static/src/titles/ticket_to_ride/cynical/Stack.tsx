import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { SeatBadge } from "../../../ui/SeatBadge";
import { rich, t } from "../messages";
import { type TableModel, useTable } from "../model";
import { useTableEvents } from "../motion/useTableEvents";
import { ChipCounts } from "../table/Chips";
import type { CynicalView, TitleSchemas } from "../types";
import { Bill } from "./Claiming";
import { EventCardFace } from "./EventCardFace";
import { Responses } from "./Responses";

type Outcome = TitleSchemas["EventSettled"] | TitleSchemas["EventCancelled"];

const LINGER_MS = 3_000;

/** The open claim and the cards on it, top card first. Cards that have just left stay a moment, marked. */
export function Stack() {
  const table = useTable();
  const { claim, event_cards, phase, turn } = table.events.view.value as CynicalView;
  const { stack } = event_cards;
  const outcomes = useOutcomes().filter(({ card }) => !stack.some((play) => play.card === card));
  const ownStep = phase !== "window" && table.awaited();
  const showsClaim = claim && !ownStep && phase !== "tunnel";
  if (!showsClaim && stack.length + outcomes.length === 0) return null;
  const open = phase === "window" && !table.session.past && table.game.value.status === "playing";
  const route = claim && table.boardIndex.route(claim.route);
  return (
    <section class="panel stack" aria-label={t("stack.label")} data-open={open} data-own-step={ownStep}>
      <div class="stack-cards">
        {outcomes.map(({ card, seat, type }) => (
          <Played
            key={card}
            id={card}
            seat={seat}
            outcome={type === "event_settled" ? "settled" : "cancelled"}
          >
            <bdi>{table.seat(seat).name}</bdi>
          </Played>
        ))}
        {stack
          .map((play, height) => (
            <Played key={play.card} id={play.card} seat={play.seat} top={height === stack.length - 1}>
              {purpose(table, play, stack[height - 1])}
            </Played>
          ))
          .reverse()}
        {showsClaim && route && (
          <div class="stack-claim">
            <p>
              <SeatBadge color={table.seat(turn).color} />{" "}
              {rich("stack.claim", {
                name: <bdi>{table.seat(turn).name}</bdi>,
                route: table.events.trackNow(route.id),
              })}{" "}
              {phase === "window" && <ChipCounts cards={claim.cards} />}
            </p>
            <Bill bill={claim.bill} route={route} />
          </div>
        )}
      </div>
      {open && <Responses />}
    </section>
  );
}

function useOutcomes(): Outcome[] {
  const shown = useSignal<Outcome[]>([]);
  useTableEvents((events, later) => {
    const left: Outcome[] = events.filter(
      (event) => event.type === "event_settled" || event.type === "event_cancelled",
    );
    // Once another card is played, old news above it would look like the top of the stack.
    if (events.some(({ type }) => type === "event_played")) shown.value = [];
    if (left.length === 0) return;
    shown.value = [...shown.peek(), ...left];
    later(LINGER_MS, () => {
      shown.value = shown.value.filter((outcome) => !left.includes(outcome));
    });
  });
  return shown.value;
}

interface PlayedProps {
  id: string;
  seat: number;
  top?: boolean;
  outcome?: "settled" | "cancelled";
  children: ComponentChildren;
}

function Played({ id, seat, top, outcome, children }: PlayedProps) {
  const table = useTable();
  return (
    <div class="event-card played" data-played={id} data-top={top} data-outcome={outcome}>
      <EventCardFace card={table.events.card(id)} />
      <span class="event-by">
        <SeatBadge color={table.seat(seat).color} /> {children} {outcome && <b>{t(`stack.${outcome}`)}</b>}
      </span>
    </div>
  );
}

function purpose(
  table: TableModel,
  play: TitleSchemas["PlayView"],
  beneath?: TitleSchemas["PlayView"],
): ComponentChildren {
  const name = <bdi>{table.seat(play.seat).name}</bdi>;
  if (play.counter && beneath)
    return rich("stack.counters", { name, target: table.events.card(beneath.card).title });
  if (play.route) return rich("stack.played_on", { name, target: table.events.trackNow(play.route) });
  const on = play.player ?? (play.on === play.seat ? null : play.on);
  return on === null ? name : rich("stack.played_on", { name, target: <bdi>{table.seat(on).name}</bdi> });
}
