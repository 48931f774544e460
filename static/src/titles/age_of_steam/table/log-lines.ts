import type { Line as AnyLine } from "../../../table/Log";
import type { CityView, GameEvent } from "../types";

export type Line = Exclude<GameEvent, { type: "draft_changed" }> & Omit<AnyLine, "type">;

/** A line for each event but the steps of a draft, which the map shows. */
export function logLines(events: readonly GameEvent[], takenBack?: ReadonlySet<unknown>): Line[] {
  return events.flatMap((event, index) => {
    const { version } = event;
    if (event.type === "draft_changed") return [];
    const undone = takenBack?.has(version) ?? false;
    return { ...event, key: `${version}:${index}`, begun: version, undone } as Line;
  });
}

/** The letter of the city that stood on a hex at some version. It may since have been restationed. */
export function cityThen(
  hex: readonly number[],
  version: number,
  events: readonly GameEvent[],
  cities: readonly Pick<CityView, "hex" | "name">[],
): string | null {
  const here = (other: readonly number[]) => `${other}` === `${hex}`;
  for (const event of events) {
    if (event.type !== "restationed" || event.version <= version) continue;
    if (here(event.hex)) return null;
    if (here(event.left)) return event.city;
  }
  return cities.find((city) => here(city.hex))?.name ?? null;
}
