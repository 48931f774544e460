import type { CardColor } from "../colors";
import type { GameEvent } from "../types";

/** The cards that one player drew in one turn. A blind card that the viewer did not see is null. */
export interface Draws {
  type: "draws";
  seat: number;
  shown: CardColor[];
  blind: (CardColor | null)[];
}

const UNLOGGED = ["cards_dealt", "display_filled", "window_opened", "event_settled"] as const;

type Unlogged = (typeof UNLOGGED)[number] | "card_taken" | "card_drawn";
export type Line = (Exclude<GameEvent, { type: Unlogged }> | Draws) & {
  key: string;
  /** A line of draws may span versions: it is shown from `begun`, and complete at `version`. */
  begun: number;
  version: number;
  undone: boolean;
};

/** Groups events into the log's lines: no dealing, and a turn's draws in one line. */
export function logLines(events: readonly GameEvent[], takenBack?: ReadonlySet<unknown>): Line[] {
  const lines: Line[] = [];
  events.forEach((event, index) => {
    const { version } = event;
    const undone = takenBack?.has(version) ?? false;
    const place = { key: `${version}:${index}`, begun: version, version, undone };
    if (UNLOGGED.some((type) => type === event.type)) return;
    if (event.version === 0 && (event.type === "tickets_drawn" || event.type === "events_drawn")) return;
    if (event.type !== "card_taken" && event.type !== "card_drawn") {
      // A claim that nobody answered needs only the line for its outcome.
      const outcome = event.type === "route_claimed" || event.type === "tunnel_revealed";
      const declared = outcome && lines.at(-1)?.type === "claim_declared" ? lines.pop() : undefined;
      lines.push({ ...event, ...place, begun: declared?.begun ?? version } as Line);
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
