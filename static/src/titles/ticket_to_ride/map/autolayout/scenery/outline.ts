import { distance, type Point } from "../../../../../table/plane";

/** Adds points until no step is longer than `step`, so that long edges bend when warped. */
export function densify(line: readonly Point[], step: number): Point[] {
  return line.flatMap((point, index) => {
    const next = line[index + 1] ?? point;
    const count = Math.max(1, Math.ceil(distance(point, next) / step));
    return Array.from({ length: count }, (_, part) => between(point, next, part / count));
  });
}

/** Drops points that move the line by less than `tolerance` (Douglas-Peucker). */
export function simplify(line: readonly Point[], tolerance: number): Point[] {
  const kept = new Set([0, line.length - 1]);
  const waiting: [number, number][] = [[0, line.length - 1]];
  for (const [from, to] of waiting) {
    const [first, last] = [line[from], line[to]];
    if (!first || !last) continue;
    const base = distance(first, last);
    let worst = tolerance;
    let split = 0;
    for (let index = from + 1; index < to; index++) {
      const point = line[index] ?? first;
      const twice = (last.x - first.x) * (point.y - first.y) - (last.y - first.y) * (point.x - first.x);
      const error = base < tolerance ? distance(point, first) : Math.abs(twice) / base;
      if (error <= worst) continue;
      worst = error;
      split = index;
    }
    if (split === 0) continue;
    kept.add(split);
    waiting.push([from, split], [split, to]);
  }
  return line.filter((_, index) => kept.has(index));
}

export function area(ring: readonly Point[]): number {
  const twice = ring.reduce((sum, point, index) => {
    const last = ring.at(index - 1) ?? point;
    return sum + last.x * point.y - point.x * last.y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** SVG path data in relative steps of a tenth of a unit, which compress well. */
export function encode(line: readonly Point[]): string {
  const tenths = line.map(({ x, y }) => ({ x: Math.round(x * 10), y: Math.round(y * 10) }));
  const [start, ...steps] = tenths.map(({ x, y }, index) => {
    const last = tenths[index - 1] ?? { x: 0, y: 0 };
    return `${(x - last.x) / 10} ${(y - last.y) / 10}`;
  });
  return `M${start}l${steps.join(" ")}`.replace(/\b0\./g, ".").replaceAll(" -", "-");
}

/** The rings of a path made of `encode`d lines. */
export function decode(path: string): Point[][] {
  return path
    .split("M")
    .slice(1)
    .map((part) => {
      const numbers = (part.match(/-?\d*\.?\d+/g) ?? []).map(Number);
      const ring: Point[] = [];
      for (let index = 0; index < numbers.length; index += 2) {
        const { x, y } = ring.at(-1) ?? { x: 0, y: 0 };
        ring.push({ x: x + (numbers[index] ?? 0), y: y + (numbers[index + 1] ?? 0) });
      }
      return ring;
    });
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
