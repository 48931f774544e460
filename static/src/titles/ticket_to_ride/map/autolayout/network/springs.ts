import { type Bounds, clamp } from "../../../../../table/plane";
import { apart, norm } from "../numbers";
import type { Line, Network, Stop } from "./network";

/** How one city lies from a neighbour in the board's coordinates, which the layout tries to keep. */
export interface Bearing {
  a: Stop;
  b: Stop;
  east: number;
  south: number;
  length: number;
  /** No route sets their distance, so the bearing does. */
  loose: boolean;
}

const NEIGHBOURS = 6;
const CLOSEST = 75;

/** Stiffnesses: the force for each unit that something is out. */
const SHORT = 1.2;
const LONG = 0.2;
const BEND = 0.04;
const VEER = 0.06;
const STRETCH = 0.012;
const WALL = 0.15;
const HOME = 0.004;
/** Past this many units a force grows no more, so that one impossible constraint cannot wreck the rest. */
const YIELD = 70;
/** A route may be this much longer than it needs for each car: the cars spread out. */
const PLAY = 1.5;

export function bearingsOf({ stops }: Network): Bearing[] {
  const homes = stops.flatMap((stop) => (stop.home ? { stop, ...stop.home } : []));
  const bearings = new Map<number, Bearing>();
  for (const from of homes) {
    const joined = new Set(from.stop.lines.flatMap(({ a, b }) => [a, b]));
    const others = homes.filter((to) => to !== from).sort((a, b) => apart(from, a) - apart(from, b));
    others.forEach((to, rank) => {
      const length = apart(from, to);
      if (length < 0.2 || (rank >= NEIGHBOURS && !joined.has(to.stop))) return;
      const [one, other] = [from.stop.index, to.stop.index];
      bearings.set(Math.min(one, other) * stops.length + Math.max(one, other), {
        a: from.stop,
        b: to.stop,
        east: (to.x - from.x) / length,
        south: (to.y - from.y) / length,
        length: Math.max(length, CLOSEST),
        loose: !joined.has(to.stop),
      });
    });
  }
  return [...bearings.values()];
}

/** Adds the forces that give routes their length and keep the geography. */
export function pull({ stops, lines }: Network, bearings: readonly Bearing[]): void {
  for (const line of lines) pullLine(line);
  for (const { a, b, east, south, length, loose } of bearings) {
    const along = (b.x - a.x) * east + (b.y - a.y) * south;
    const across = (b.y - a.y) * east - (b.x - a.x) * south;
    const weight = 130 / Math.max(length, 110);
    const squeezed = Math.min(0, along - 0.45 * length);
    const stretch = weight * ((loose ? STRETCH * limited(along - length) : 0) + VEER * limited(squeezed));
    const veer = weight * VEER * limited(across);
    draw(a, b, stretch * east - veer * south, stretch * south + veer * east);
  }
  for (const stop of stops) {
    if (!stop.home) continue;
    stop.pushX.force += HOME * limited(stop.home.x - stop.x);
    stop.pushY.force += HOME * limited(stop.home.y - stop.y);
  }
}

/** Presses in on the outermost cities, since a smaller board is drawn larger. */
export function confine({ stops }: Network, { left, top, right, bottom }: Bounds): void {
  for (const stop of stops) {
    stop.pushX.force += WALL * limited(clamp(stop.x, left, right) - stop.x);
    stop.pushY.force += WALL * limited(clamp(stop.y, top, bottom) - stop.y);
  }
}

/** What a line's length and bend cost, in the same measure as the forces. */
export function strain(line: Line): number {
  const { length, need, bow, chord } = line;
  const over = overlength(line, length);
  // Bending is what a cramped line should do, and moving its cities is cheap, so shortness counts little.
  const under = Math.max(0, need - length);
  const bend = bow * chord;
  return (LONG * (over * limited(over) + under * limited(under)) + BEND * bend * limited(bend)) / 2;
}

function overlength({ need, cars, reach }: Line, length: number): number {
  return Math.max(0, length - Math.max(need + PLAY * cars, reach));
}

function pullLine(line: Line): void {
  const { a, b, bow, chord, length, need } = line;
  const over = overlength(line, length);
  const tension = length < need ? SHORT * limited(length - need) : LONG * limited(over);
  const share = tension / Math.max(norm(b.x - a.x, b.y - a.y), 0.01);
  draw(a, b, share * (b.x - a.x), share * (b.y - a.y));
  // A short route looks wrong with a bend that would suit a long one.
  const stiffness = BEND * clamp((200 * 200) / (chord * chord), 0.5, 8);
  line.push.force -= stiffness * bow * chord + (tension > 0 ? 4 : 1.5) * tension * bow;
}

function draw(a: Stop, b: Stop, x: number, y: number): void {
  a.pushX.force += x;
  a.pushY.force += y;
  b.pushX.force -= x;
  b.pushY.force -= y;
}

function limited(units: number): number {
  return clamp(units, -YIELD, YIELD);
}
