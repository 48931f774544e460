import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { compact } from "../../../table/dock/dock";
import { SeatBadge } from "../../../ui/SeatBadge";
import { rich, t } from "../messages";
import { type TableModel, useTable } from "../model";
import { useTableEvents } from "../motion/useTableEvents";
import { ChipCounts } from "../table/Chips";
import type { CynicalView, TitleSchemas } from "../types";
import { aimed, Instruction } from "./Aiming";
import { BillItems, BillTotal } from "./Claiming";
import { EventCardFace } from "./EventCardFace";
import { AutoPass } from "./EventHand";
import { Answers, Countdown, PassButtons } from "./Responses";

type Outcome = TitleSchemas["EventSettled"] | TitleSchemas["EventCancelled"];

const LINGER_MS = 3_000;

/**
 * The open claim and the cards on it, top card first, and in a window the player's answers.
 * Cards that have just left stay a moment, marked.
 */
export function Stack() {
  const table = useTable();
  const { events, autoResponder } = table;
  const { claim, event_cards, phase, turn, you, tunnel } = events.view.value as CynicalView;
  const { stack } = event_cards;
  const outcomes = useOutcomes().filter(({ card }) => !stack.some((play) => play.card === card));
  const open = phase === "window" && !table.session.past && table.game.value.status === "playing";
  const asked = autoResponder.asks.value;
  // One who has a part in a run of windows keeps the panel between them, so that nothing jumps.
  const engaged = useRef(false);
  engaged.current = open && (engaged.current || asked || (turn === you && !autoResponder.ordersOnly));
  const picked = asked ? table.draft.current.value.card : undefined;
  // The picked card takes the top card's place on a small screen, until a newer card is played.
  const topCard = stack.at(-1)?.card;
  const pickedOver = useMemo(() => topCard, [picked]);

  const ownStep = phase !== "window" && table.awaited();
  const shownClaim = ownStep || phase === "tunnel" ? null : claim;
  // On a small screen it would cover the map, which the player now needs, or a tunnel's cards.
  const inTheWay = compact.value && (ownStep || phase === "tunnel");
  if (inTheWay || (!shownClaim && stack.length + outcomes.length === 0)) return null;

  const route = shownClaim && table.boardIndex.route(shownClaim.route);
  const about = table.pieces.selected.value?.route;
  const player = table.seat(stack[0] && !route ? stack[0].seat : turn).name;
  const heading = route
    ? t("stack.claim", { name: player, route: events.trackNow(route.id) })
    : t(stack[0] ? "stack.plays" : "stack.played", {
        name: player,
        title: stack[0] && events.card(stack[0].card).title,
      });
  // A wide screen has the whole hand beside the map, and room to keep these out of what scrolls.
  const answers = asked && (
    <>
      {picked && <Reading key={picked} id={picked} />}
      <Answers cards={events.hand.value.filter((id) => compact.value || events.plays(id)[0])} />
    </>
  );
  const helpless = table.choices("pass").length > 0 && !events.canAnswer.value;
  const waiting = t(autoResponder.ordersOnly ? "orders.answering" : "stack.waiting");
  return (
    <DecisionPanel
      key={turn}
      heading={heading}
      class={picked && pickedOver === topCard ? "stack reads" : "stack"}
      about={compact.value && about ? `[data-route="${CSS.escape(about)}"]` : undefined}
      keepsFocus
      confirm={t("events.play")}
      action={asked ? aimed(table) : undefined}
      pending={asked && table.choices("play_event").length > 0}
      other={asked ? <PassButtons /> : engaged.current && <p class="hint responses-waiting">{waiting}</p>}
      summary={
        <div class="stack-summary">
          {shownClaim && <BillTotal bill={shownClaim.bill} extra={tunnel?.extra} />}
          {!compact.value && answers}
          {open && <Countdown />}
        </div>
      }
    >
      {outcomes.map(({ card, seat, type }) => (
        <Played key={card} id={card} seat={seat} outcome={type === "event_settled" ? "settled" : "cancelled"}>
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
      {route && (
        <div class="stack-claim">
          {phase === "window" && (
            <p>{rich("stack.laid", { cards: <ChipCounts cards={shownClaim.cards} /> })}</p>
          )}
          {shownClaim.bill.items.length > 1 && <BillItems bill={shownClaim.bill} route={route} />}
        </div>
      )}
      {compact.value && answers}
      {asked && compact.value && helpless && <AutoPass />}
    </DecisionPanel>
  );
}

/** The card that the player has picked in a window. */
function Reading({ id }: { id: string }) {
  const { title, text } = useTable().events.card(id);
  const box = useScrolledTo(true);
  return (
    <div ref={box} class="reading" role="status">
      <p>{rich("events.reading", { title: <b>{title}</b>, text })}</p>
      <Instruction id={id} />
    </div>
  );
}

function useScrolledTo(wanted: boolean | undefined) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (wanted) box.current?.scrollIntoView({ block: "nearest" });
  }, [wanted]);
  return box;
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
  const box = useScrolledTo(top);
  return (
    <div ref={box} class="event-card row played" data-played={id} data-top={top} data-outcome={outcome}>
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
