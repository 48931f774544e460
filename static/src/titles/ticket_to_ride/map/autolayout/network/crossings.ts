import type { Bounds, Point } from "../../../../../table/plane";
import type { Line } from "./network";

/** Traces the lines, and lists the pairs that cross. */
export function crossings(lines: readonly Line[]): [Line, Line][] {
  for (const line of lines) line.trace();
  const found: [Line, Line][] = [];
  for (const one of lines) {
    for (const other of lines) {
      if (other === one) break;
      if (cross(one, other)) found.push([one, other]);
    }
  }
  return found;
}

export function cross(one: Line, other: Line): boolean {
  return touch(one.bounds, other.bounds, 0) && pathsCross(one.path, other.path);
}

export function touch(one: Bounds, other: Bounds, margin: number): boolean {
  return (
    one.left < other.right + margin &&
    other.left < one.right + margin &&
    one.top < other.bottom + margin &&
    other.top < one.bottom + margin
  );
}

/** Paths that only share an end do not cross. */
export function pathsCross(one: readonly Point[], other: readonly Point[]): boolean {
  for (let n = 1; n < one.length; n++) {
    const a = one[n - 1] as Point;
    const b = one[n] as Point;
    let before = side(a, b, other[0] as Point);
    for (let m = 1; m < other.length; m++) {
      const c = other[m - 1] as Point;
      const d = other[m] as Point;
      const after = side(a, b, d);
      if (before * after < 0 && side(c, d, a) * side(c, d, b) < 0 && !meet(a, b, c, d)) return true;
      before = after;
    }
  }
  return false;
}

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  return same(a, c) || same(a, d) || same(b, c) || same(b, d);
}

function same(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 0.5;
}

function side(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}
