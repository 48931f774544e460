import { type Bounds, boundsOf, clamp } from "../../../../../table/plane";
import { cityPair } from "../../ids";
import type { Drawing, Sketch } from "../types";
import { Collisions } from "./collisions";
import { crossings } from "./crossings";
import { chooseNameSides } from "./label-sides";
import { MOST_BOW, type Network, networkOf, type Push } from "./network";
import { applySideConstraints, sideConstraintsOf } from "./side-constraints";
import { bearingsOf, confine, pull } from "./springs";
import { start } from "./start";
import { untangle } from "./untangle";

/** Each round untangles and places names, if it says so, then lets things settle in steps of at most `stride`. */
const ROUNDS = [
  { stride: 2.5, untangle: true, names: false },
  { stride: 2, untangle: true, names: false },
  { stride: 1.5, untangle: true, names: true },
  { stride: 1, untangle: false, names: true },
];
/** Then lines that are still pinched are lengthened by `SLACK`, in up to so many more rounds. */
const EASING = { stride: 1, untangle: false, names: false };
const MOST_EASINGS = 12;
const SLACK = 5;
const POLISH = { stride: 0.3, untangle: false, names: false };
const SHAPINGS = 7;
const STEPS_A_SHAPING = 18;
/** In constraints stepped. */
const SHAPING_WORK = 600_000;
/** With this many crossings to a line, no more work would make the board tidy. */
const HOPELESS = 4;
const INSET = 0.05;
const SMALLEST_SIDE = 500;
const STEPS_A_SEARCH = 12;
const SEARCHES = 2;
/** In discs and contacts stepped, over all the rounds. */
const SETTLING_WORK = 7_000_000;
/** In lines compared, for each round. */
const UNTANGLING_WORK = 400_000;
/** A bend smaller than this would look like a mistake. */
const LEAST_BEND = 2;

/** Gives every city a position and every route a bend. The names and scenery are dropped. */
export function arrange(sketch: Sketch): Drawing {
  const network = networkOf(sketch);
  start(sketch, network);
  const bearings = bearingsOf(network);
  const walls = wallsOf(network);
  const springs = () => {
    pull(network, bearings);
    confine(network, walls);
  };
  shape(network, springs);
  settle(network, springs);
  return drawingOf(sketch, network);
}

function wallsOf({ stops }: Network): Bounds {
  const { left, top, right, bottom } = boundsOf(stops);
  // A board that starts small, as when its cities share a spot, must be free to grow.
  const inset = (size: number) => Math.min(INSET * size, (size - SMALLEST_SIDE) / 2);
  const [dx, dy] = [inset(right - left), inset(bottom - top)];
  return { left: left + dx, top: top + dy, right: right - dx, bottom: bottom - dy };
}

/** Finds the overall shape, in long steps. */
function shape(network: Network, springs: () => void): void {
  for (let done = 0, work = 0; done < SHAPINGS; done++) {
    const constraints = work < SHAPING_WORK ? sideConstraintsOf(network) : [];
    for (let step = 0; step < STEPS_A_SHAPING; step++) {
      springs();
      applySideConstraints(constraints);
      advance(network, 5 * (1 - done / SHAPINGS) + 0.5);
    }
    work += STEPS_A_SHAPING * constraints.length;
  }
}

/** Makes room for every car and name. */
function settle(network: Network, springs: () => void): void {
  const collisions = new Collisions(network);
  const { lines, stops } = network;
  let tangles = crossings(lines);
  let work = 0;
  const play = (round: typeof POLISH) => {
    if (round.untangle) {
      untangle(network, tangles, UNTANGLING_WORK);
      tangles = crossings(lines);
    }
    if (round.names) chooseNameSides(stops, collisions.cars());
    collisions.prepare(tangles);
    for (let search = 0; search < SEARCHES; search++) {
      collisions.search();
      for (let step = 0; step < STEPS_A_SEARCH; step++) {
        springs();
        collisions.push();
        advance(network, round.stride);
      }
      work += STEPS_A_SEARCH * collisions.size;
    }
  };
  if (tangles.length > HOPELESS * lines.length) {
    play(EASING);
    return;
  }
  for (const round of ROUNDS) if (work < SETTLING_WORK) play(round);
  for (let easing = 0; easing < MOST_EASINGS && work < SETTLING_WORK; easing++) {
    const pinched = collisions.pinched();
    if (pinched.size === 0) break;
    for (const line of pinched)
      line.need = Math.min(Math.max(line.need, line.length), line.need + 30) + SLACK;
    play({ ...EASING, names: easing % 3 === 0 });
  }
  play(POLISH);
}

function advance({ stops, lines }: Network, stride: number): void {
  for (const stop of stops) {
    stop.x += stride * heading(stop.pushX);
    stop.y += stride * heading(stop.pushY);
  }
  for (const line of lines) {
    line.bow = clamp(line.bow + (stride * heading(line.push)) / (line.chord + 20), -MOST_BOW, MOST_BOW);
  }
}

/** From -1 to 1, by how steadily the force has pointed one way (as in the Adam optimiser). Clears the force. */
function heading(push: Push): number {
  push.mean += 0.3 * (push.force - push.mean);
  push.square += 0.1 * (push.force * push.force - push.square);
  push.force = 0;
  return clamp(push.mean / (Math.sqrt(push.square) + 0.2), -1, 1);
}

function drawingOf({ name, cities, routes }: Sketch, { stops, lines }: Network): Drawing {
  const bends = new Map(
    lines.flatMap(({ a, tracks: [first], bow, chord }) =>
      first ? [[cityPair(first), { from: cities[a.index]?.id, bend: Math.round(bow * chord) }] as const] : [],
    ),
  );
  return {
    name,
    cities: cities.map(({ label: _, ...city }, index) => ({
      ...city,
      x: Math.round(stops[index]?.x ?? 0),
      y: Math.round(stops[index]?.y ?? 0),
    })),
    routes: routes.map(({ bend: _, via: __, ...route }) => {
      const { from, bend = 0 } = bends.get(cityPair(route)) ?? {};
      return Math.abs(bend) < LEAST_BEND ? route : { ...route, bend: from === route.a ? bend : -bend };
    }),
  };
}
