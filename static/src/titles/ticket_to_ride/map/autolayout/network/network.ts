import { type Bounds, clamp, type Point } from "../../../../../table/plane";
import { nameSize } from "../../geometry/labels";
import { APPROACH, MIN_PITCH, TRACK_SPACING } from "../../geometry/track";
import { cityPair } from "../../ids";
import type { BoardRoute } from "../../types";
import { apart, cosine, sine } from "../numbers";
import type { Sketch } from "../types";

/** One coordinate's share of a step: the force on it now, and running means of that and its square. */
export class Push {
  force = 0;
  mean = 0;
  square = 0;
}

/** A city, as the layout moves it. */
export class Stop implements Point {
  x = 0;
  y = 0;
  /** Where the board's coordinates put it, if they say. */
  home: Point | undefined;
  readonly lines: Line[] = [];
  readonly pushX = new Push();
  readonly pushY = new Push();
  /** From the city to the middle of its name, once that has a place. */
  nameAt: Point | undefined;

  constructor(
    readonly index: number,
    readonly name: { width: number; height: number },
  ) {}
}

/** All the tracks between two cities, on one circular arc. */
export class Line {
  /** The bend as a share of the chord: 0.5 is a half circle. */
  bow = 0;
  cars = 0;
  /** The length that suits its cars. */
  need = 0;
  /** Between cities much further apart than it needs, it is not pulled in below this. */
  reach = 0;
  readonly push = new Push();
  /** The arc as a few straight pieces, and their extent, as of the last `trace`. */
  readonly path: Point[] = Array.from({ length: PIECES + 1 }, () => ({ x: 0.5, y: 0.5 }));
  readonly bounds: Bounds = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  constructor(
    readonly index: number,
    readonly a: Stop,
    readonly b: Stop,
    readonly tracks: BoardRoute[],
  ) {}

  get halfWidth(): number {
    return (this.tracks.length * TRACK_SPACING) / 2;
  }

  get chord(): number {
    return Math.max(apart(this.a, this.b), 0.01);
  }

  /** Half the angle that the arc turns through: 2 atan(2 bow), by a Padé approximant. */
  get halfTurn(): number {
    const square = 4 * this.bow * this.bow;
    const angle = (4 * this.bow * (105 + 55 * square)) / (105 + square * (90 + 9 * square));
    return Math.abs(angle) < 1e-4 ? 1e-4 : angle;
  }

  get length(): number {
    const { halfTurn } = this;
    return (this.chord * halfTurn) / sine(halfTurn);
  }

  trace(): void {
    const { a, b, halfTurn, bounds } = this;
    const [dx, dy, radius, base] = [b.x - a.x, b.y - a.y, 0.5 / sine(halfTurn), cosine(halfTurn)];
    bounds.left = bounds.right = a.x;
    bounds.top = bounds.bottom = a.y;
    this.path.forEach((point, step) => {
      const angle = halfTurn * ((2 * step) / PIECES - 1);
      const along = 0.5 + radius * sine(angle);
      const across = radius * (cosine(angle) - base);
      point.x = a.x + along * dx - across * dy;
      point.y = a.y + along * dy + across * dx;
      bounds.left = Math.min(bounds.left, point.x);
      bounds.right = Math.max(bounds.right, point.x);
      bounds.top = Math.min(bounds.top, point.y);
      bounds.bottom = Math.max(bounds.bottom, point.y);
    });
  }
}

export interface Network {
  stops: Stop[];
  lines: Line[];
}

export const MOST_BOW = 0.48;
const PIECES = 6;
/** What each track takes of the ring of cars round its city. */
const BERTH = 21;

export function networkOf({ cities, routes }: Sketch): Network {
  const stops = cities.map(({ name }, index) => new Stop(index, nameSize(name)));
  const byId = new Map(cities.map(({ id }, index) => [id, stops[index]]));
  const lines = new Map<string, Line>();
  for (const route of routes) {
    const [a, b] = [byId.get(route.a), byId.get(route.b)];
    if (!a || !b || a === b) continue;
    const line = lines.get(cityPair(route)) ?? new Line(lines.size, a, b, []);
    line.cars = Math.max(line.cars, route.length);
    if (line.tracks.push(route) > 1) continue;
    lines.set(cityPair(route), line);
    a.lines.push(line);
    b.lines.push(line);
  }
  for (const line of lines.values()) {
    line.need = line.cars * MIN_PITCH + 2 * Math.max(approach(line.a), approach(line.b));
  }
  return { stops, lines: [...lines.values()] };
}

/** The more tracks meet at a city, the further from it their cars must stop. */
function approach({ lines }: Stop): number {
  const tracks = lines.reduce((sum, line) => sum + line.tracks.length, 0);
  return clamp((tracks * BERTH) / (2 * Math.PI), APPROACH - 2, 120);
}
