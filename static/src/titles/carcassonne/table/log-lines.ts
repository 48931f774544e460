import type { Line as AnyLine } from "../../../table/Log";
import type { GameEvent, Score } from "../types";

export type Line = Exclude<GameEvent, { type: "meeple_kept" }> &
  Omit<AnyLine, "type"> & {
    /** What the meeple that went down with a tile stands on. */
    meeple?: Score["kind"];
  };

/** Groups events into the log's lines: a tile and its meeple in one line. */
export function logLines(events: readonly GameEvent[], takenBack?: ReadonlySet<unknown>): Line[] {
  const lines: Line[] = [];
  events.forEach((event, index) => {
    const { version } = event;
    const last = lines.at(-1);
    if (event.type === "meeple_kept") return;
    if (event.type === "meeple_placed" && last?.type === "tile_placed" && last.version === version)
      last.meeple = event.kind;
    else
      lines.push({
        ...event,
        key: `${version}:${index}`,
        begun: version,
        undone: takenBack?.has(version) ?? false,
      } as Line);
  });
  return lines;
}
