import { clamp, distance, type Point } from "../../../../table/plane";
import { toPoint } from "../../map/geometry/shapes";
import { bendRoute, changeRoute, cityOf, type Draft, leadingTrack, moveCity, type Part } from "./draft";
import { onSheet, sheetFor } from "./sheet";

/** The draft with a city moved or a route bent. A route through waypoints is taken by the nearest to `grip`. */
export function shifted(draft: Draft, { kind, index }: Part, by: Point, grip?: Point): Draft {
  if (kind === "route") return bent(draft, leadingTrack(draft, index), by, grip);
  const city = draft.cities[index];
  if (kind !== "city" || !city) return draft;
  const to = { x: city.x + by.x, y: city.y + by.y };
  return moveCity(draft, index, draft.scenery ? onSheet(to, sheetFor(draft)) : to);
}

function bent(draft: Draft, index: number, by: Point, grip?: Point): Draft {
  const route = draft.routes[index];
  const [a, b] = route ? [cityOf(draft, route.a), cityOf(draft, route.b)] : [];
  if (!route || !a || !b || distance(a, b) === 0) return draft;
  if (route.via?.length) {
    const gaps = route.via.map((point) => (grip ? distance(toPoint(point), grip) : 0));
    const via = route.via.map(([x = 0, y = 0], number) =>
      gaps[number] === Math.min(...gaps) ? [Math.round(x + by.x), Math.round(y + by.y)] : [x, y],
    );
    return changeRoute(draft, index, { via });
  }
  const chord = distance(a, b);
  const across = (by.y * (b.x - a.x) - by.x * (b.y - a.y)) / chord;
  return bendRoute(draft, index, clamp((route.bend ?? 0) + across, -chord, chord));
}
