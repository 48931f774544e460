import { apart, centroid, cheapest, median, norm, scatter } from "../numbers";
import { crossings } from "./crossings";
import type { Network, Stop } from "./network";

/** Two cities, and how far apart they should be. */
interface Span {
  a: Stop;
  b: Stop;
  length: number;
}

const SWEEPS = 30;
/** Spans adjusted in all, which decides how many fresh starts a board gets. */
const WORK = 1_500_000;
const MOST_STARTS = 8;
/** What parts that no route joins are taken to be apart, beyond half the width of the widest. */
const STRAIT = 260;

/**
 * Places the cities that are not `known` so that distances on the sheet follow distances by rail
 * (stress minimised by stochastic descent). The known ones are only scaled.
 */
export function guessPlaces(network: Network, known: readonly Stop[]): void {
  const { stops, lines } = network;
  const fixed = new Set(known);
  const all = railSpans(network);
  const measured = all.filter(({ a, b }) => fixed.has(a) && fixed.has(b) && apart(a, b) > 0);
  // A journey by rail zigzags, so it is longer than the straight line.
  const scale = 0.9 * (median(measured.map(({ a, b, length }) => length / apart(a, b))) ?? 1);
  for (const stop of known) Object.assign(stop, { x: stop.x * scale, y: stop.y * scale });
  const spans = all
    .filter(({ a, b }) => !fixed.has(a) || !fixed.has(b))
    .map((span) => ({ span, order: scatter(span.a.index, span.b.index) }))
    .sort((one, other) => one.order - other.order)
    .map(({ span }) => span);
  const starts = Math.min(MOST_STARTS, Math.ceil(WORK / SWEEPS / (spans.length + 1)));
  const tries = Array.from({ length: starts }, (_, attempt) => {
    for (const stop of stops) {
      if (fixed.has(stop)) continue;
      stop.x = 500 * scatter(stop.index, 2 * attempt);
      stop.y = 500 * scatter(stop.index, 2 * attempt + 1);
    }
    descend(spans, fixed);
    return { points: stops.map(({ x, y }) => ({ x, y })), tangles: crossings(lines).length };
  });
  const best = cheapest(tries, ({ tangles }) => tangles);
  for (const stop of stops) Object.assign(stop, best?.points[stop.index]);
  if (known.length === 0) layFlat(stops);
}

function railSpans({ stops, lines }: Network): Span[] {
  const rows = stops.map(({ index }) =>
    new Float64Array(stops.length).fill(Infinity).fill(0, index, index + 1),
  );
  for (const { a, b, need } of lines) {
    rows[a.index]?.set([need], b.index);
    rows[b.index]?.set([need], a.index);
  }
  rows.forEach((onward, through) => {
    for (const row of rows) {
      const first = row[through] ?? 0;
      for (let to = 0; to < row.length; to++) row[to] = Math.min(row[to] ?? 0, first + (onward[to] ?? 0));
    }
  });
  const spans = stops.flatMap((a) =>
    stops.slice(0, a.index).map((b) => ({ a, b, length: rows[a.index]?.[b.index] ?? 0 })),
  );
  const widest = spans.reduce((most, { length }) => (length < Infinity ? Math.max(most, length) : most), 0);
  for (const span of spans) if (span.length === Infinity) span.length = 0.6 * widest + STRAIT;
  return spans;
}

function descend(spans: readonly Span[], fixed: ReadonlySet<Stop>): void {
  let rate = spans.reduce((most, { length }) => Math.max(most, length * length), 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++, rate *= 0.72) {
    for (const { a, b, length } of spans) {
      const now = Math.max(apart(a, b), 0.01);
      const share = (Math.min(1, rate / (length * length)) * (now - length)) / now / 2;
      const dx = share * (b.x - a.x);
      const dy = share * (b.y - a.y);
      if (!fixed.has(a)) {
        a.x += dx;
        a.y += dy;
      }
      if (!fixed.has(b)) {
        b.x -= dx;
        b.y -= dy;
      }
    }
  }
}

/** Turns the drawing so that its long axis lies across the screen. */
function layFlat(stops: readonly Stop[]): void {
  const middle = centroid(stops);
  let [wide, skew] = [0, 0];
  for (const stop of stops) {
    const [x, y] = [stop.x - middle.x, stop.y - middle.y];
    wide += x * x - y * y;
    skew += 2 * x * y;
  }
  const [run, rise] = [norm(wide, skew) + wide + 1e-9, skew];
  const [cos, sin] = [run / norm(run, rise), rise / norm(run, rise)];
  for (const stop of stops)
    Object.assign(stop, { x: stop.x * cos + stop.y * sin, y: stop.y * cos - stop.x * sin });
}
