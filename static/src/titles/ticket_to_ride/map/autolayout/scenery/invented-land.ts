import type { Point } from "../../../../../table/plane";
import type { Layout, RouteShape } from "../../geometry/layout";
import { middleOf } from "../../geometry/shapes";
import { norm, scatter } from "../numbers";
import { Field, noise, type Sheet } from "./field";
import { densify, encode } from "./outline";
import { beach, blankLand, SHORE } from "./shores";

/** Distances from the railway are followed this far. */
const REACH = 130;
/** Where the shore runs on average, and how near to the railway it may come. */
const HINTERLAND = 56;
const VERGE = 15;
const SEA_LANE = 150;
const GRID = 150;

/** A country made up to fit the routes: land round the railway, and sea under the ferries and bridges. */
export function inventedLand({ routes, cities }: Layout, sheet: Sheet) {
  const wet = ({ route }: RouteShape) => route.ferry || route.bridge;
  const toRail = nearness(
    sheet,
    [...cities, ...routes.flatMap((shape) => (wet(shape) ? [] : densify(shape.line, 12)))],
    REACH,
  );
  const toWater = nearness(
    sheet,
    routes.flatMap((shape) => (wet(shape) ? shape.span : [])),
    SEA_LANE,
  );
  const seed = cities.length + 31 * routes.length;
  // Roughly the units from the shore, positive inland.
  const height = Field.over(sheet, 10, 30_000).fill((x, y) => {
    const rail = REACH * (1 - toRail.at(x, y));
    const water = SEA_LANE * (1 - toWater.at(x, y));
    const swell = 44 * noise(x, y, 190, seed) + 26 * noise(x, y, 70, seed);
    const country = Math.max(HINTERLAND - rail, -44) + swell;
    const strait = 0.8 * water - 0.75 * Math.min(rail, 90) + swell / 5;
    return Math.max(Math.min(country, strait), VERGE + 7 - rail);
  });
  const land = blankLand(sheet).fill((x, y) => {
    const inland = height.at(x, y);
    const ragged = Math.abs(inland) > 24 ? 0 : 8 * noise(x, y, 26, seed) + 3.5 * noise(x, y, 9, seed);
    return SHORE + (inland + ragged) / 20;
  });
  beach(land, cities);
  return { land, graticule: grid(sheet), ranges: hills(sheet, seed) };
}

/** Peaks belong beside tunnels. */
export function tunnelRanges(routes: readonly RouteShape[]): Point[][] {
  return routes
    .filter(({ route }) => route.tunnel)
    .flatMap(({ cars, span }) => {
      const middle = middleOf(span);
      const angle = cars[cars.length >> 1]?.angle ?? 0;
      // Across the line, as the ridge that the tunnel goes through.
      const ridge = [-44, 44].map((away) => ({
        x: middle.x - away * Math.sin(angle),
        y: middle.y + away * Math.cos(angle),
      }));
      return [ridge];
    });
}

function nearness(sheet: Sheet, points: readonly Point[], reach: number): Field {
  const field = Field.over(sheet, 13, 12_000);
  let last: Point | undefined;
  for (const point of points) {
    if (last && norm(point.x - last.x, point.y - last.y) < field.cell) continue;
    field.raise(point, reach);
    last = point;
  }
  return field;
}

/** A short range for every so much of the sheet. */
function hills({ width, height }: Sheet, seed: number): Point[][] {
  return Array.from({ length: Math.min(80, Math.round((width * height) / 60_000)) }, (_, n) => {
    const share = (part: number) => scatter(n, 4 * seed + part);
    const from = { x: width * share(0), y: height * share(1) };
    return [from, { x: from.x + 30 + 70 * share(2), y: from.y + 80 * share(3) - 40 }];
  });
}

function grid({ width, height }: Sheet): string {
  const marks = (size: number) => {
    const count = Math.min(40, Math.round(size / GRID));
    return Array.from({ length: count - 1 }, (_, n) => (size * (n + 1)) / count);
  };
  return [
    ...marks(width).map((x) => [0, height].map((y) => ({ x, y }))),
    ...marks(height).map((y) => [0, width].map((x) => ({ x, y }))),
  ]
    .map(encode)
    .join("");
}
