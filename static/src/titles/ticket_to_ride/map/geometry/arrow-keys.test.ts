import { describe, expect, test } from "vitest";
import { ARROWS } from "../../../../table/map-keys";
import { cityPair } from "../ids";
import { withAdded } from "./added";
import { routesAround, stopsOf, stopTowards } from "./arrow-keys";
import { BUILT_IN } from "./built-in.fixture";
import { type Layout, layOut } from "./layout";

/** The pieces from which the arrow keys cannot reach every other. */
function deadEnds(layout: Layout): string[] {
  const stops = stopsOf(layout);
  const steps = (id: string) =>
    Object.values(ARROWS).flatMap((way) => (way && stopTowards(stops, id, way)?.id) ?? []);
  const next = new Map(stops.map(({ id }) => [id, steps(id)]));
  return [...next.keys()].filter((start) => {
    const reached = new Set([start]);
    for (const id of reached) for (const step of next.get(id) ?? []) reached.add(step);
    return reached.size < layout.cities.length + layout.routes.length;
  });
}

describe.each(BUILT_IN)("%s", (_, board) => {
  const printed = layOut(board);

  test("the arrow keys lead from every piece to every other", () => {
    expect(deadEnds(printed)).toEqual([]);
  });

  test("they still do with a track added beside every route", () => {
    const pairs = board.routes.map(cityPair);
    const ids = [...new Set(pairs)].map((pair) => `${pair}:${pairs.filter((p) => p === pair).length + 1}`);
    const layout = withAdded(board, printed, ids);
    expect(layout.routes).toHaveLength(pairs.length + ids.length);
    expect(deadEnds(layout)).toEqual([]);
  }, 30_000);

  test("every route is listed around both its cities", () => {
    for (const { id, route } of printed.routes) {
      expect(routesAround(printed, route.a)).toContain(id);
      expect(routesAround(printed, route.b)).toContain(id);
    }
  });
});

test("a city's routes run clockwise from north", () => {
  const ends = { w: [-99, 0], s: [0, 99], e: [99, 0], n: [5, -99] };
  const cities = Object.entries({ a: [0, 0], ...ends }).map(([id, [x = 0, y = 0]]) => ({
    id,
    name: id,
    x,
    y,
  }));
  const routes = Object.keys(ends).map((b) => ({ a: "a", b, length: 1, color: "red" }));
  expect(routesAround(layOut({ cities, routes }), "a")).toEqual(["a:n", "a:e", "a:s", "a:w"]);
});
