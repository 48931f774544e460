import { BASELINE, findLabel, givenLabel } from "../geometry/labels";
import { fixtures, type RouteShape } from "../geometry/layout";
import { type Box, gapBetween } from "../geometry/shapes";
import type { Drawing } from "./types";

/** Names stand this much further from each other than from anything else. */
const BETWEEN = 3;

/** Gives a `label` to every city that has none. */
export function withNames(drawing: Drawing, routes: readonly RouteShape[]): Drawing {
  const solid = [...routes.flatMap(({ cars }) => cars), ...fixtures(drawing)].map((box) => grown(box, 1));
  const names = drawing.cities.map(givenLabel);
  const others = (index: number) =>
    names.filter((name, other): name is Box => !!name && other !== index).map((name) => grown(name, BETWEEN));
  drawing.cities.forEach((city, index) => {
    names[index] ??= findLabel(city, drawing.cities, solid.concat(others(index)));
  });
  // A name that a later one had to cover may have somewhere else to go.
  drawing.cities.forEach((city, index) => {
    const name = names[index];
    if (city.label || !name || others(index).every((other) => gapBetween(name, other) > 0)) return;
    names[index] = findLabel(city, drawing.cities, solid.concat(others(index)));
  });
  const tenths = (units: number) => Math.round(units * 10) / 10 + 0;
  return {
    ...drawing,
    cities: drawing.cities.map((city, index) => {
      const { x, y } = names[index] ?? city;
      const label = { dx: tenths(x - city.x), dy: tenths(y + BASELINE - city.y), anchor: "middle" } as const;
      return city.label ? city : { ...city, label };
    }),
  };
}

function grown({ x, y, angle, width, height }: Box, by: number): Box {
  return { x, y, angle, width: width + 2 * by, height: height + 2 * by };
}
