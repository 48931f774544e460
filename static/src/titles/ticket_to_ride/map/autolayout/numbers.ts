import type { Point } from "../../../../table/plane";

/** Unlike Math.hypot, a square root is quick, and the same to the last bit in every browser. */
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function apart(a: Point, b: Point): number {
  return norm(a.x - b.x, a.y - b.y);
}

/** For angles within a half turn. A series, because Math.sin differs between browsers in the last bit. */
export function sine(angle: number): number {
  const square = angle * angle;
  return angle * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))));
}

export function cosine(angle: number): number {
  const half = sine(angle / 2);
  return 1 - 2 * half * half;
}

/** Unit vectors evenly round the circle, starting due west. */
export function directions(count: number): Point[] {
  return Array.from({ length: count }, (_, step) => {
    const angle = Math.PI * ((2 * step) / count - 1);
    return { x: cosine(angle), y: 2 * sine(angle / 2) * cosine(angle / 2) };
  });
}

export function median(values: readonly number[]): number | undefined {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function centroid(points: readonly Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The first of the cheapest. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  let least = Number.POSITIVE_INFINITY;
  let best: T | undefined;
  for (const item of items) {
    const price = cost(item);
    if (price < least) [least, best] = [price, item];
  }
  return best;
}

/** A number from 0 to 1 that depends on nothing but two integers, and looks random. */
export function scatter(a: number, b: number): number {
  let bits = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** The turn, scale and shift that best take each `from` to its `to`, and the share of the spread it explains. */
export function similarity(pairs: readonly { from: Point; to: Point }[]) {
  const source = centroid(pairs.map(({ from }) => from));
  const target = centroid(pairs.map(({ to }) => to));
  let [dot, cross, before, after] = [0, 0, 0, 0];
  for (const { from, to } of pairs) {
    const [x, y, u, v] = [from.x - source.x, from.y - source.y, to.x - target.x, to.y - target.y];
    dot += x * u + y * v;
    cross += x * v - y * u;
    before += x * x + y * y;
    after += u * u + v * v;
  }
  if (before === 0 || after === 0) return undefined;
  const [cos, sin] = [dot / before, cross / before];
  return {
    fit: (dot * dot + cross * cross) / (before * after),
    scale: norm(cos, sin),
    turn: Math.atan2(sin, cos),
    apply: ({ x, y }: Point): Point => ({
      x: target.x + cos * (x - source.x) - sin * (y - source.y),
      y: target.y + sin * (x - source.x) + cos * (y - source.y),
    }),
  };
}
