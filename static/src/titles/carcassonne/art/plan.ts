import { distance, inside, type Point } from "../../../table/plane";
import { clearance, sampled } from "./lines";

/** A tile is this many units across, and its own coordinates run from its middle. */
export const SIDE = 100;
export const HALF = SIDE / 2;

export const EDGES = ["n", "e", "s", "w"] as const;
const HALVES = EDGES.flatMap((edge) => [`${edge}1`, `${edge}2`]);

/** What the drawing needs of the tile data. */
export interface Layout {
  id: string;
  monastery: boolean;
  cities: readonly { edges: readonly string[]; pennant: boolean }[];
  roads: readonly { edges: readonly string[] }[];
  fields: readonly { halves: readonly string[] }[];
}

export interface Part {
  kind: "city" | "road" | "field" | "monastery";
  /** The edges or halves that it holds once the tile is turned, or `m`. */
  spots: string[];
  /** A road's line, or the outline of anything else. */
  shape: Point[];
  /** Where its meeple stands. */
  anchor: Point;
  pennant?: boolean;
}

/** Where everything lies on one kind of tile in one rotation. */
export interface Plan {
  parts: Part[];
  /** Each runs from corner to corner. */
  walls: Point[][];
  /** Where a road enters a city. */
  gate?: Point;
  /** Where three roads or more end. */
  junction?: Point;
}

/** Corners and middles of edges, clockwise from the north-west: half `i` runs from stop `i` to the next. */
const STOPS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;
const MIDDLE = { x: 0, y: 0 };
const MONASTERY_GROUNDS = 27;
/** Two places closer than this are one. */
const NEAR = 0.01;

const plans = new Map<string, Plan>();

export function planOf(layout: Layout, rotation: number): Plan {
  const key = `${layout.id}/${rotation}`;
  const plan = plans.get(key) ?? drawUp(layout, rotation);
  plans.set(key, plan);
  return plan;
}

function drawUp(layout: Layout, rotation: number): Plan {
  const side = (edge: string) => ((EDGES as readonly string[]).indexOf(edge) + rotation) % 4;
  const names = (edges: readonly string[]) => edges.map((edge) => EDGES[side(edge)] as string);
  const towns = layout.cities.map(({ edges }) =>
    edges.flatMap((edge) => [2 * side(edge), 2 * side(edge) + 1]),
  );
  const wallsOf = towns.map((halves) =>
    gaps(halves).map(([from, to]) => wall(from, to, halves, towns.length)),
  );
  const walls = wallsOf.flat();

  // Roads keep away from a city on one side.
  const cap = towns.length === 1 && towns[0]?.length === 2 ? stop(towns[0][1] as number) : MIDDLE;
  const aside = { x: -cap.x * 0.17, y: -cap.y * 0.17 };
  const ends = layout.roads.filter(({ edges }) => edges.length === 1).length;
  const junction = ends > 1 ? aside : undefined;
  const gate = ends === 1 && !layout.monastery ? middleOf(walls[0] as Point[]) : undefined;
  const roads = layout.roads.map(({ edges }) => {
    const [from, to] = edges.map((edge) => stop(2 * side(edge) + 1)) as [Point, Point?];
    return to ? throughRoad(from, to, aside, rotation) : lane(from, gate ?? junction ?? MIDDLE);
  });

  const borders = [...roads, ...walls.flatMap(halved)];
  const grounds = sampled(16, (t) => polar(MONASTERY_GROUNDS, t)).slice(1);
  const avoided = layout.monastery ? [...roads, grounds] : [];
  const parts: Part[] = [
    ...layout.cities.map(({ edges, pennant }, index): Part => {
      const shape = outline(towns[index] as number[], wallsOf[index] as Point[][]);
      return { kind: "city", spots: names(edges), shape, anchor: roomiest(shape), pennant };
    }),
    ...layout.roads.map(({ edges }, index): Part => {
      const shape = roads[index] as Point[];
      const along = edges.length === 1 ? (gate ? 0.3 : 0.33) : 0.5;
      return {
        kind: "road",
        spots: names(edges),
        shape,
        anchor: shape[Math.round(along * (shape.length - 1))] as Point,
      };
    }),
  ];
  const taken = parts.map(({ anchor }) => anchor);
  for (const { halves } of layout.fields) {
    const turned = halves.map((half) => (HALVES.indexOf(half) + 2 * rotation) % 8);
    const shape = outline(turned, borders);
    parts.push({
      kind: "field",
      spots: turned.map((half) => HALVES[half] as string),
      shape,
      anchor: roomiest(shape, avoided, taken),
    });
  }
  if (layout.monastery)
    parts.push({ kind: "monastery", spots: ["m"], shape: grounds, anchor: { x: 0, y: 4 } });
  return { parts, walls, gate, junction };
}

function stop(index: number): Point {
  const [x, y] = STOPS[index % 8] as readonly [number, number];
  return { x: x * HALF, y: y * HALF };
}

function polar(radius: number, turns: number): Point {
  return { x: radius * Math.cos(2 * Math.PI * turns), y: radius * Math.sin(2 * Math.PI * turns) };
}

export function middleOf(line: readonly Point[]): Point {
  return line[(line.length - 1) / 2] as Point;
}

function halved(line: Point[]): Point[][] {
  const middle = (line.length - 1) / 2;
  return [line.slice(0, middle + 1), line.slice(middle)];
}

/** The stretches of the rim that these halves leave out, each from stop to stop. */
function gaps(halves: readonly number[]): [number, number][] {
  return halves
    .filter((half) => !halves.includes((half + 1) % 8))
    .map((half) => {
      let to = half + 1;
      while (!halves.includes(to % 8)) to++;
      return [half + 1, to];
    });
}

/** It closes a city across a gap in its rim. Walls meet only at corners, so any two tiles join. */
function wall(from: number, to: number, halves: readonly number[], cities: number): Point[] {
  const [a, b] = [stop(from), stop(to)];
  const length = distance(a, b);
  // Positive is into the city.
  const depth = { 2: halves.length === 4 ? 25 : 31, 4: 5, 6: cities > 1 ? -29 : -35 }[to - from] as number;
  // Two cities that share a corner must each keep to their own side of the diagonal.
  const fullness = to - from === 6 && cities === 1 ? 0.8 : 1;
  return sampled(20, (t) => {
    const bulge = (depth * Math.abs(Math.sin(Math.PI * t)) ** fullness) / length;
    return { x: a.x + (b.x - a.x) * t - (b.y - a.y) * bulge, y: a.y + (b.y - a.y) * t + (b.x - a.x) * bulge };
  });
}

/** Roads leave a tile squarely from the middle of an edge, however they wander within it. */
function throughRoad(from: Point, to: Point, aside: Point, rotation: number): Point[] {
  const straight = distance(from, to) > SIDE - 1;
  return sampled(24, (t) => {
    const ease = Math.sin(Math.PI * t) ** 2;
    if (!straight) {
      const [leaving, arriving] = [1 - Math.sin((Math.PI * t) / 2), 1 - Math.cos((Math.PI * t) / 2)];
      return { x: from.x * leaving + to.x * arriving, y: from.y * leaving + to.y * arriving };
    }
    const sway = aside.x || aside.y ? 0 : ease * Math.cos(Math.PI * t) * (rotation < 2 ? 0.22 : -0.16);
    return {
      x: from.x * (1 - 2 * t) + aside.x * ease + from.y * sway,
      y: from.y * (1 - 2 * t) + aside.y * ease + from.x * sway,
    };
  });
}

function lane(from: Point, to: Point): Point[] {
  return sampled(12, (t) => {
    const ease = t * t * (3 - 2 * t);
    return {
      x: from.x + (to.x - from.x) * (from.x ? t : ease),
      y: from.y + (to.y - from.y) * (from.y ? t : ease),
    };
  });
}

/** Round the rim along these halves, and along the borders wherever it leaves the rim. */
function outline(halves: readonly number[], borders: readonly Point[][]): Point[] {
  const crossings = gaps(halves);
  return [...halves].sort().flatMap((half) => {
    const gap = crossings.find(([from]) => from === half + 1);
    return [stop(half), ...(gap ? (way(stop(gap[0]), stop(gap[1]), borders) as Point[]) : [])];
  });
}

/** A tile's borders enclose nothing by themselves, so there is one way between two points. */
function way(from: Point, to: Point, borders: readonly Point[][]): Point[] | undefined {
  if (distance(from, to) < NEAR) return [];
  for (const border of borders)
    for (const line of [border, [...border].reverse()]) {
      if (distance(from, line[0] as Point) > NEAR) continue;
      const rest = way(
        line.at(-1) as Point,
        to,
        borders.filter((other) => other !== border),
      );
      if (rest) return [...line.slice(0, -1), ...rest];
    }
}

/** The point of an area that lies furthest from its outline, from lines to avoid and from other meeples. */
function roomiest(shape: Point[], avoided: readonly Point[][] = [], taken: readonly Point[] = []): Point {
  const lines = [[...shape, shape[0] as Point], ...avoided];
  const roomAt = (point: Point) => {
    const fromMiddle = distance(point, MIDDLE);
    if (!inside(point, [shape]) || (avoided.length > 0 && fromMiddle < MONASTERY_GROUNDS)) return -SIDE;
    return (
      Math.min(clearance(point, lines), ...taken.map((other) => distance(point, other) / 2.4)) -
      fromMiddle / 100
    );
  };
  const bestOf = (around: Point, offsets: readonly number[]) =>
    offsets
      .flatMap((dy) => offsets.map((dx) => ({ x: around.x + dx, y: around.y + dy })))
      .map((point) => ({ point, room: roomAt(point) }))
      .reduce((best, next) => (next.room > best.room ? next : best)).point;
  return bestOf(bestOf(MIDDLE, [-39, -26, -13, 0, 13, 26, 39]), [-6, -3, 0, 3, 6]);
}

/** The part under a point of the tile. A road is taken to be wider than it is drawn, for a finger's sake. */
export function partAt({ parts }: Plan, point: Point): Part | undefined {
  const holds = (kind: Part["kind"]) =>
    parts.find((part) => part.kind === kind && inside(point, [part.shape]));
  const [road] = parts
    .filter(({ kind }) => kind === "road")
    .map((part) => ({ part, away: clearance(point, [part.shape]) }))
    .sort((a, b) => a.away - b.away);
  return holds("monastery") ?? holds("city") ?? (road && road.away < 9 ? road.part : holds("field"));
}
