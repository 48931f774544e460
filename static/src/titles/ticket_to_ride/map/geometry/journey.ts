import { distance, type Point } from "../../../../table/plane";
import { pathData } from "./curve";
import type { Layout, RouteShape } from "./layout";
import type { Pose } from "./shapes";

/** Routes joined end to end, measured by distance travelled. */
export interface Journey {
  length: number;
  /** Its first and last cities. */
  ends: Point[];
  at(travelled: number): Pose;
  /** SVG path data for the part already travelled. */
  trail(travelled: number): string;
}

/** Follows routes in order. Unknown ids are skipped, and a gap between two routes is jumped. */
export function journeyAlong(layout: Layout, ids: readonly string[]): Journey | null {
  const shapes = ids.flatMap((id) => layout.routes.find((shape) => shape.id === id) ?? []);
  const legs: { from: Point; to: Point; start: number }[] = [];
  let length = 0;
  for (const line of directed(layout, shapes)) {
    line.slice(1).forEach((to, index) => {
      const from = line[index] ?? to;
      legs.push({ from, to, start: length });
      length += distance(from, to);
    });
  }
  const [first] = legs;
  const last = legs.at(-1);
  if (!first || !last) return null;

  const at = (travelled: number) => {
    const { from, to, start } = legs.findLast((leg) => leg.start <= travelled) ?? first;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const rest = Math.min(travelled, length) - start;
    return { x: from.x + rest * Math.cos(angle), y: from.y + rest * Math.sin(angle), angle };
  };
  const trail = (travelled: number) => {
    const begun = legs.filter(({ start }) => start <= travelled);
    const lines: Point[][] = [];
    begun.forEach(({ from, to }, index) => {
      const before = begun[index - 1];
      if (!before || distance(before.to, from) > 0) lines.push([from]);
      lines.at(-1)?.push(index === begun.length - 1 ? at(travelled) : to);
    });
    return lines.map(pathData).join("");
  };
  return { length, ends: [first.from, last.to], at, trail };
}

/** Each route's line, turned so that it starts where the one before it ends. */
function directed(layout: Layout, shapes: readonly RouteShape[]): Point[][] {
  const touches = (shape: RouteShape | undefined, city: string) =>
    shape?.route.a === city || shape?.route.b === city;
  /** How many routes can be walked without a gap from this city. A loop can touch both ends of a route. */
  const run = (city: string, index: number): number => {
    const shape = shapes[index];
    if (!shape || !touches(shape, city)) return 0;
    return 1 + run(shape.route.a === city ? shape.route.b : shape.route.a, index + 1);
  };
  let here = "";
  return shapes.map((shape, index) => {
    const { a, b } = shape.route;
    if (!touches(shape, here)) here = run(b, index) > run(a, index) ? b : a;
    const start = layout.cities.find(({ id }) => id === here);
    here = here === a ? b : a;
    // A double's second track is drawn the same way as its first, however the file writes it.
    const [head] = shape.line;
    return start && head && distance(start, head) > 0 ? [...shape.line].reverse() : shape.line;
  });
}
