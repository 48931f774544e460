import type { GameEvent } from "../types";

/** What one rival has done since the viewer's last turn. */
export interface News {
  seat: number;
  routes: string[];
  cities: string[];
  cards: number;
  tickets: number;
  played: string[];
  /** Tracks that its cards closed or reopened. */
  tracks: string[];
  reopened: string[];
  other: ("gave_up" | "claim_failed" | "passed" | "events_drawn")[];
}

const OWN_TURN: GameEvent["type"][] = [
  "card_taken",
  "card_drawn",
  "claim_declared",
  "gave_up",
  "station_built",
  "tickets_kept",
  "passed",
  "events_drawn",
];

/** What a card can do to a player, or with theirs. */
const BEFALLS = [
  "route_lost",
  "trains_changed",
  "ticket_given",
  "ticket_shown",
  "event_stolen",
  "event_played",
  "event_cancelled",
  "claim_moved",
  "claim_failed",
  "late_ban",
] as const;

export type Befallen = Extract<GameEvent, { type: (typeof BEFALLS)[number] }>;
type WholeTurn = (card: string) => boolean;

/** The events after the viewer's last main action. A declared claim counts from then, as others decide the rest. */
function afterOwnTurn(events: readonly GameEvent[], you: number, wholeTurn: WholeTurn): GameEvent[] {
  const declares = events.some(({ type }) => type === "claim_declared");
  const last = events.findLastIndex(
    (event) =>
      event.seat === you &&
      (OWN_TURN.includes(event.type) ||
        (event.type === "route_claimed" && !declares) ||
        (event.type === "event_played" && wholeTurn(event.card))),
  );
  return events.slice(last + 1);
}

/** What has happened to the viewer since their last turn, in order. */
export function befallen(events: readonly GameEvent[], you: number, wholeTurn: WholeTurn): Befallen[] {
  return afterOwnTurn(events, you, wholeTurn).filter((event): event is Befallen => {
    if (event.type === "event_stolen") return event.victim === you;
    if (event.type === "trains_changed" && event.change > 0) return false;
    return (event.seat ?? you) === you && BEFALLS.some((type) => type === event.type);
  });
}

export function sinceLastTurn(events: readonly GameEvent[], you: number, wholeTurn: WholeTurn): News[] {
  const bySeat = new Map<number, News>();
  let actor = you;
  for (const event of afterOwnTurn(events, you, wholeTurn)) {
    if (event.type === "event_settled") actor = event.seat;
    const seat = event.seat ?? actor;
    if (seat === you || event.version === 0) continue;
    const news = bySeat.get(seat) ?? {
      seat,
      routes: [],
      cities: [],
      cards: 0,
      tickets: 0,
      played: [],
      tracks: [],
      reopened: [],
      other: [],
    };
    if (note(news, event)) bySeat.set(seat, news);
  }
  return [...bySeat.values()];
}

function note(news: News, event: GameEvent): boolean {
  switch (event.type) {
    case "route_claimed":
      news.routes.push(event.route);
      break;
    case "station_built":
      news.cities.push(event.city);
      break;
    case "card_taken":
    case "card_drawn":
      news.cards += 1;
      break;
    case "tickets_kept":
      news.tickets += event.count;
      break;
    case "event_played":
      news.played.push(event.card);
      break;
    case "tracks_closed":
    case "tracks_reopened":
      news.tracks.push(...event.routes);
      if (event.type === "tracks_reopened") news.reopened.push(...event.routes);
      break;
    case "gave_up":
    case "claim_failed":
    case "passed":
    case "events_drawn":
      news.other.push(event.type);
      break;
    default:
      return false;
  }
  return true;
}
