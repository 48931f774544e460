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
  other: ("gave_up" | "claim_failed" | "passed" | "events_drawn")[];
}

const OWN_TURN: GameEvent["type"][] = [
  "card_taken",
  "card_drawn",
  "route_claimed",
  "gave_up",
  "claim_failed",
  "station_built",
  "tickets_kept",
  "passed",
  "events_drawn",
];

export function sinceLastTurn(
  events: readonly GameEvent[],
  you: number,
  wholeTurn: (card: string) => boolean,
): News[] {
  const last = events.findLastIndex(
    (event) =>
      event.seat === you &&
      (OWN_TURN.includes(event.type) || (event.type === "event_played" && wholeTurn(event.card))),
  );
  const bySeat = new Map<number, News>();
  let actor = you;
  for (const event of events.slice(last + 1)) {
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
