import type { Point } from "../../../../../table/plane";
import { apart, cheapest, directions, norm } from "../numbers";
import { cross, touch } from "./crossings";
import { type Line, MOST_BOW, type Network, type Stop } from "./network";
import { strain } from "./springs";

/** Forces cannot carry a line over a city or another line, so these moves jump. */

const CROSSING = 4000;
const BOWS = [0, 0.06, 0.12, 0.18, 0.25, 0.32, 0.4, MOST_BOW].flatMap((bow) => (bow ? [bow, -bow] : [0]));
const HOPS = [25, 55, 100].flatMap((reach) => scaled(directions(8), reach));
/** Only for a city that the board gives no place. */
const LEAPS = [160, 260].flatMap((reach) => scaled(directions(10), reach));
const CITY_ROOM = 24;

/** Rebends lines and moves cities where that undoes a crossing. Stops after about `work` lines compared. */
export function untangle(network: Network, tangles: readonly [Line, Line][], work: number): void {
  const { lines, stops } = network;
  let left = work / 2;
  const crossed = new Set<Line>();
  for (const [one, other] of tangles) crossed.add(one).add(other);
  for (const line of [...lines].sort((a, b) => b.chord - a.chord)) {
    if (left < 0) break;
    if (!crossed.has(line) && crowding(line, stops) < 10) continue;
    const margin = line.chord / 2;
    const near = lines.filter((other) => other !== line && touch(line.bounds, other.bounds, margin));
    rebend(line, near, stops);
    left -= BOWS.length * (near.length + stops.length);
  }
  left += work / 2;
  for (const stop of new Set([...crossed].flatMap(({ a, b }) => [a, b]))) {
    if (left < 0) break;
    left -= hop(stop, network);
  }
}

function rebend(line: Line, near: readonly Line[], stops: readonly Stop[]): void {
  const cost = (bow: number) => {
    line.bow = bow;
    line.trace();
    return trouble(line, near, stops);
  };
  line.bow = cheapest([line.bow, ...BOWS], cost) ?? 0;
  line.trace();
}

function hop(stop: Stop, { lines, stops }: Network): number {
  if (!stop.lines.some((line) => lines.some((other) => other !== line && cross(line, other)))) return 0;
  const from = { x: stop.x, y: stop.y };
  const steps = stop.home ? HOPS : [...HOPS, ...LEAPS];
  const near = lines.filter((other) =>
    stop.lines.some(({ bounds }) => touch(bounds, other.bounds, stop.home ? 100 : 260)),
  );
  const move = ({ x, y }: Point) => {
    stop.x = from.x + x;
    stop.y = from.y + y;
    for (const line of stop.lines) line.trace();
  };
  let least = Infinity;
  const cost = (step: Point) => {
    move(step);
    let sum = (stop.home ? 16 : 3) * norm(step.x, step.y);
    for (const line of stop.lines) if (sum < least) sum += trouble(line, near, stops);
    for (const line of near) if (sum < least) sum += crowding(line, [stop]);
    least = Math.min(least, sum);
    return sum;
  };
  move(cheapest([{ x: 0, y: 0 }, ...steps], cost) ?? { x: 0, y: 0 });
  return (steps.length * stop.lines.length * (near.length + stops.length)) / 2;
}

function trouble(line: Line, others: readonly Line[], stops: readonly Stop[]): number {
  let sum = strain(line) + crowding(line, stops);
  for (const other of others) if (other !== line && cross(line, other)) sum += CROSSING;
  return sum + narrowness(line, line.a) + narrowness(line, line.b);
}

/** For running close to cities that the line does not serve. */
function crowding(line: Line, stops: readonly Stop[]): number {
  const { left, top, right, bottom } = line.bounds;
  const room = CITY_ROOM + line.halfWidth;
  let sum = 0;
  for (const stop of stops) {
    if (stop.x < left - room || stop.x > right + room || stop.y < top - room || stop.y > bottom + room)
      continue;
    if (stop === line.a || stop === line.b) continue;
    const depth = Math.max(0, room - distanceToPath(stop, line.path));
    sum += 0.8 * depth * depth;
  }
  return sum;
}

/** For leaving a city in nearly the same direction as another line. */
function narrowness(line: Line, stop: Stop): number {
  const one = setOut(line, stop);
  let sum = 0;
  for (const other of stop.lines) {
    if (other === line) continue;
    const depth = Math.max(0, line.halfWidth + other.halfWidth + 8 - apart(one, setOut(other, stop)));
    sum += depth * depth;
  }
  return sum;
}

/** About where a line's first car stands, as seen from one of its cities. */
function setOut({ a, path }: Line, stop: Stop): Point {
  const next = path.at(stop === a ? 1 : -2) ?? stop;
  const scale = 35 / (apart(stop, next) + 1e-6);
  return { x: (next.x - stop.x) * scale, y: (next.y - stop.y) * scale };
}

function distanceToPath({ x, y }: Point, path: readonly Point[]): number {
  let least = Infinity;
  for (let n = 1; n < path.length; n++) {
    const from = path[n - 1] as Point;
    const to = path[n] as Point;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const share = Math.max(
      0,
      Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy + 1e-9)),
    );
    least = Math.min(least, norm(from.x + share * dx - x, from.y + share * dy - y));
  }
  return least;
}

function scaled(points: Point[], by: number): Point[] {
  return points.map(({ x, y }) => ({ x: x * by, y: y * by }));
}
