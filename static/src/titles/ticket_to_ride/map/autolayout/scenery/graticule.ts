import { clamp, type Point } from "../../../../../table/plane";
import { eastOf } from "../projection";
import type { Place } from "../types";
import { densify, encode, simplify } from "./outline";
import type { Survey } from "./real-land";

const INTERVALS = [30, 15, 10, 5, 2, 1, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001];
/** The most units between parallels. */
const WIDEST = 240;
const MOST_LINES = 60;

/** Meridians and parallels over the places of `extent`, at a round interval, as SVG path data. */
export function graticule(extent: readonly Place[], survey: Survey, locate: (place: Place) => Point): string {
  const interval = INTERVALS.find((degrees) => degrees * survey.unitsPerDegree <= WIDEST);
  if (!interval) return "";
  const range = (values: number[], low: number, high: number): [number, number] => [
    clamp(values.reduce((a, b) => Math.min(a, b)) - interval, low, high),
    clamp(values.reduce((a, b) => Math.max(a, b)) + interval, low, high),
  ];
  const middle = survey.projection.toGlobe({ x: 0, y: 0 }).lon;
  const [south, north] = range(
    extent.map(({ lat }) => lat),
    -85,
    85,
  );
  const [west, east] = range(
    extent.map(({ lon }) => middle + eastOf(middle, lon)),
    middle - 179.9,
    middle + 179.9,
  );
  const marks = (low: number, high: number, step: number) => {
    const first = Math.ceil(low / step);
    const count = Math.min(MOST_LINES, Math.floor(high / step) - first + 1);
    return Array.from({ length: count }, (_, n) => step * (first + n));
  };
  return [
    ...marks(west, east, survey.projection.polar ? 30 : interval).map((x) =>
      [south, north].map((y) => ({ x, y })),
    ),
    ...marks(south, north, interval).map((y) => [west, east].map((x) => ({ x, y }))),
  ]
    .map((line) => densify(line, interval / 4).map(({ x, y }) => locate({ lon: x, lat: y })))
    .map((line) => encode(simplify(line, 0.2)))
    .join("");
}
