import type { CardColor } from "../colors";
import type { GameEvent, Result } from "../types";

/** The cards that one player drew in one turn. A blind card that the viewer did not see is null. */
export interface Draws {
  type: "draws";
  seat: number;
  shown: CardColor[];
  blind: (CardColor | null)[];
}

/** Busing is played in the scoring, so the result tells of it, and no event. */
interface SpareTrack {
  type: "spare_track";
  seat: number;
  ticket?: string;
  route?: string;
}

const UNLOGGED = ["cards_dealt", "display_filled", "window_opened", "event_settled"] as const;

type Unlogged = (typeof UNLOGGED)[number] | "card_taken" | "card_drawn";
export type Line = (Exclude<GameEvent, { type: Unlogged }> | Draws | SpareTrack) & {
  key: string;
  /** A line of draws may span versions: it is shown from `begun`, and complete at `version`. */
  begun: number;
  version: number;
  undone: boolean;
  /** Who held the line's route at that moment. */
  holder?: number;
};

/** Groups events into the log's lines: no dealing, and a turn's draws in one line. */
export function logLines(
  events: readonly GameEvent[],
  takenBack?: ReadonlySet<unknown>,
  result?: Result | null,
): Line[] {
  const lines: Line[] = [];
  const holders = new Map<unknown, number>();
  events.forEach((event, index) => {
    const { version } = event;
    const undone = takenBack?.has(version) ?? false;
    const place = { key: `${version}:${index}`, begun: version, version, undone };
    if (event.type === "route_claimed" && !undone) holders.set(event.route, event.seat);
    if (event.type === "route_lost" && !undone) holders.delete(event.route);
    if (event.type === "game_ended")
      result?.workings.forEach(({ spare_track }, seat) => {
        if (spare_track !== undefined)
          lines.push({ type: "spare_track", seat, ...spare_track, ...place, key: `${place.key}:${seat}` });
      });
    if (UNLOGGED.some((type) => type === event.type)) return;
    if (event.version === 0 && (event.type === "tickets_drawn" || event.type === "events_drawn")) return;
    if (event.type !== "card_taken" && event.type !== "card_drawn") {
      // A claim that nobody answered needs only the line for its outcome.
      const outcome = event.type === "route_claimed" || event.type === "tunnel_revealed";
      const declared = outcome && lines.at(-1)?.type === "claim_declared" ? lines.pop() : undefined;
      const holder = event.type === "event_played" ? holders.get(event.route) : undefined;
      lines.push({ ...event, ...place, holder, begun: declared?.begun ?? version } as Line);
      return;
    }
    let draws = lines.at(-1);
    if (draws?.type !== "draws" || draws.seat !== event.seat || draws.undone !== undone) {
      draws = { type: "draws", seat: event.seat, shown: [], blind: [], ...place };
      lines.push(draws);
    }
    draws.version = version;
    if (event.type === "card_taken") draws.shown.push(event.card);
    else draws.blind.push(event.card ?? null);
  });
  return lines;
}
