import { describe, expect, test } from "vitest";
import { cityPair, parseRouteId } from "../ids";
import type { BoardCity, BoardFile, BoardRoute } from "../types";
import { withAdded } from "./added";
import { BUILT_IN } from "./built-in.fixture";
import { fixtures, layOut } from "./layout";
import { gapBetween } from "./shapes";
import { snap } from "./snap";

const MAIN: BoardRoute = { a: "west", b: "east", length: 3, color: "red" };

/** A level route along y = 0, and a branch leaving its west end on the side that `branchY` gives. */
function board(
  tracks: BoardRoute[],
  branchY = 90,
  label: BoardCity["label"] = { dx: 14, dy: 4, anchor: "start" },
): BoardFile {
  return {
    cities: [
      { id: "west", name: "West", x: 0, y: 0, label: { dx: -14, dy: 4, anchor: "end" } },
      { id: "east", name: "East", x: 150, y: 0, label },
      { id: "spur", name: "Spur", x: 120, y: branchY },
    ],
    routes: [...tracks, { a: "west", b: "spur", length: 3, color: "blue" }],
  };
}

function build(file: BoardFile, ...ids: string[]) {
  return withAdded(file, layOut(file), ids);
}

function offsets(file: BoardFile, ...ids: string[]) {
  return build(file, ...ids).routes.flatMap(({ added, cars }) =>
    added ? [...new Set(cars.map(({ y }) => Math.round(y)))] : [],
  );
}

test("a route id gives its pair and track number", () => {
  expect(parseRouteId("east:west")).toEqual({ pair: "east:west", track: 1 });
  expect(parseRouteId("east:west:3")).toEqual({ pair: "east:west", track: 3 });
});

test("an added track is a grey copy of its route", () => {
  const route = { ...MAIN, ferry: 1, tunnel: true, bridge: true };
  const track = build(board([route]), "east:west:2").routes.at(-1);
  expect(track?.route).toEqual({ ...route, color: "grey" });
  expect(track?.cars).toHaveLength(3);
});

test("it runs parallel on the side with more room", () => {
  expect(offsets(board([MAIN], 90), "east:west:2")).toEqual([-17]);
  expect(offsets(board([MAIN], -90), "east:west:2")).toEqual([17]);
});

test("it clears the arches of a bridge", () => {
  expect(offsets(board([{ ...MAIN, bridge: true }]), "east:west:2")).toEqual([-27]);
});

test("third and fourth tracks lie outside a double, and keep their places whatever else is listed", () => {
  const double = board([MAIN, MAIN]);
  expect(offsets(double, "east:west:3", "east:west:4")).toEqual([-24, -41]);
  expect(offsets(double, "east:west:4", "east:west:3")).toEqual([-41, -24]);
  expect(offsets(double, "east:west:4")).toEqual([-41]);
});

test("printed, unknown and repeated ids add nothing", () => {
  const double = board([MAIN, MAIN]);
  expect(offsets(double, "east:west", "east:west:2", "atlantis:west:2", "")).toEqual([]);
  expect(offsets(double, "east:west:3", "east:west:3")).toEqual([-24]);
});

test("a name in the way moves aside, and the others stay", () => {
  const file = board([MAIN], 50, { dx: -10, dy: -12, anchor: "end" });
  const printed = layOut(file);
  const { cities } = withAdded(file, printed, ["east:west:2"]);
  expect(cities.filter((city) => !printed.cities.includes(city)).map(({ id }) => id)).toEqual(["east"]);
});

describe.each(BUILT_IN)("beside any route of %s, an added track", (_, file) => {
  const printed = layOut(file);
  const pairs = file.routes.map(cityPair);
  const built = [...new Set(pairs)].map((pair) => {
    const id = `${pair}:${pairs.filter((other) => other === pair).length + 1}`;
    const layout = withAdded(file, printed, [id]);
    return { id, layout, cars: layout.routes.find((shape) => shape.id === id)?.cars ?? [] };
  });

  test("can be snapped to at every car", () => {
    for (const { id, layout, cars } of built) {
      expect(cars).not.toEqual([]);
      for (const car of cars) expect(snap(layout, car, 22)).toEqual({ route: id });
    }
  });

  test("at worst clips the corner of a neighbour", () => {
    const solid = [...printed.routes.flatMap(({ cars }) => cars), ...fixtures(file)];
    const clipped = built.filter(({ cars }) =>
      cars.some((car) => solid.some((box) => gapBetween(car, box) < -6)),
    );
    expect(clipped.map(({ id }) => id)).toEqual([]);
  });

  test("covers no name", () => {
    const covering = built.filter(({ cars, layout }) =>
      cars.some((car) => layout.cities.some(({ label }) => gapBetween(car, label) < -1)),
    );
    expect(covering.map(({ id }) => id)).toEqual([]);
  });
});
