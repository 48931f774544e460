import { boundsOf, clamp, type Point } from "../../../../../table/plane";
import { toPoint } from "../../geometry/shapes";
import { apart, median, scatter, similarity } from "../numbers";
import { hasPlace, projectionFor } from "../projection";
import type { Sketch } from "../types";
import { guessPlaces } from "./guess";
import { type Line, MOST_BOW, type Network, type Stop } from "./network";

/** The least area that a car and a city with its name can be drawn in. */
const CAR_AREA = 1500;
const CITY_AREA = 4500;
/** An empty strip wider than this, as between two islands, is narrowed to it. */
const WIDEST_STRIP = 420;
/** How far apart neighbours stand when no route says. */
const SPACING = 130;
/** However few its cars, a route keeps this share of its length on the map. */
const LEAST_SHRINK = 0.7;
/** Starting a little small makes the cramped routes bend, and the board compact. */
const SNUG = 0.93;
/** Real geography is widened by up to this much towards the shape of a screen. */
const MOST_WIDENING = 1.35;
const SCREEN = 1.5;

/** Puts every city where the board says, at the scale of the cars, and guesses at the rest. */
export function start(sketch: Sketch, network: Network): void {
  const given = givenPoints(sketch);
  const known = network.stops.flatMap((stop) => {
    const point = given[stop.index];
    return point ? [Object.assign(stop, { x: point.x, y: point.y })] : [];
  });
  const { left, top, right, bottom } = boundsOf(known);
  const extent = Math.max(right - left, bottom - top);
  if (!(extent > 0)) {
    guessPlaces(network, []);
    return;
  }
  if (known.length === network.stops.length) {
    for (const line of network.lines) line.bow = givenBow(line, sketch);
  }
  const drawn = sketch.cities.some(({ x }) => x != null);
  const widening = drawn ? 1 : clamp((SCREEN * (bottom - top)) / (right - left), 1, MOST_WIDENING);
  // Rounding removes the last bits, in which browsers' projections differ.
  for (const stop of known) {
    stop.x = Math.round(((stop.x - left) / extent) * 1e6) / 1e6;
    stop.y = Math.round(((stop.y - top) / extent / widening) * 1e6) / 1e6;
  }
  if (known.length < network.stops.length) guessPlaces(network, known);
  else enlarge(network);
  for (const axis of ["x", "y"] as const) closeUp(network, axis);
  for (const stop of network.stops) {
    // Cities that share a spot need some direction to part in.
    stop.x += scatter(stop.index, 1) / 10;
    stop.y += scatter(stop.index, 2) / 10;
  }
  for (const stop of known) stop.home = { x: stop.x, y: stop.y };
  for (const line of network.lines) line.reach = LEAST_SHRINK * line.chord;
}

/** `x` and `y` or `lat` and `lon`, whichever more cities have, with the other kind fitted to them. */
function givenPoints({ cities }: Sketch): (Point | undefined)[] {
  const { toPlane } = projectionFor(cities.filter(hasPlace));
  const drawn = cities.map(({ x, y }) => (x == null || y == null ? undefined : { x, y }));
  const real = cities.map((city) => (hasPlace(city) ? toPlane(city) : undefined));
  const count = (points: (Point | undefined)[]) =>
    new Set(points.flatMap((point) => (point ? `${point.x} ${point.y}` : []))).size;
  const [main, other] = count(real) > 1.5 * count(drawn) ? [real, drawn] : [drawn, real];
  const link = similarity(main.flatMap((to, n) => (to && other[n] ? { from: other[n], to } : [])));
  // A graph's y runs up. If the drawing is the globe mirrored, it was meant that way.
  const mirrored = similarity(
    drawn.flatMap((to, n) => (to && real[n] ? { from: real[n], to: { x: to.x, y: -to.y } } : [])),
  );
  const upright = ({ fit, turn }: { fit: number; turn: number }) => fit * Math.cos(turn);
  if (link && mirrored && upright(mirrored) > Math.max(0.7, upright(link) + 0.3)) {
    return givenPoints({ cities: cities.map((city) => ({ ...city, y: city.y && -city.y })), routes: [] });
  }
  return main.map((point, n) => point ?? (other[n] && link?.apply(other[n])));
}

/** A bend in the drawing's own units, or the one that comes nearest to a route's waypoints. */
function givenBow({ a, b, tracks: [first] }: Line, { cities }: Sketch): number {
  const chord = apart(a, b);
  if (!first || chord === 0 || cities[a.index]?.x !== a.x) return 0;
  const via = first.via?.[first.via.length >> 1];
  const middle = via && toPoint(via);
  const bend = middle
    ? ((middle.y - a.y) * (b.x - a.x) - (middle.x - a.x) * (b.y - a.y)) / chord
    : (first.bend ?? 0);
  return clamp(bend / chord, -MOST_BOW, MOST_BOW);
}

/** Scales the cities, which span one unit, so that the median route is as long as it needs to be. */
function enlarge({ stops, lines }: Network): void {
  const fitting = median(lines.filter(({ a, b }) => apart(a, b) > 0).map((line) => line.need / line.length));
  const cars = lines.reduce((sum, line) => sum + line.cars * line.tracks.length, 0);
  const { right, bottom } = boundsOf(stops);
  const least = Math.sqrt((cars * CAR_AREA + stops.length * CITY_AREA) / Math.max(right * bottom, 0.4));
  const scale = Math.max(fitting ? SNUG * fitting : SPACING * Math.sqrt(stops.length), least);
  for (const stop of stops) {
    stop.x *= scale;
    stop.y *= scale;
  }
}

function closeUp({ stops }: Network, axis: keyof Point): void {
  let removed = 0;
  let last: Stop | undefined;
  for (const stop of [...stops].sort((a, b) => a[axis] - b[axis])) {
    removed += last ? Math.max(0, stop[axis] - removed - last[axis] - WIDEST_STRIP) : 0;
    stop[axis] -= removed;
    last = stop;
  }
}
