import { boundsOf, type Point } from "../../../../../table/plane";

export interface Pin {
  from: Point;
  to: Point;
}

/**
 * A thin-plate spline that takes each pin's `from` to its `to`. The stiffer it is, the less it bends
 * and the more it misses. The pins may share a place, but must not all lie on one line.
 */
export function fitSpline(pins: readonly Pin[], stiffness: number): (point: Point) => Point {
  const { left, top, right, bottom } = boundsOf(pins.map(({ from }) => from));
  const size = Math.max(right - left, bottom - top);
  const unit = ({ x, y }: Point) => ({ x: (x - left) / size, y: (y - top) / size });
  const sources = pins.map(({ from }) => unit(from));
  const rows = [
    ...sources.map((source, index) => {
      const { x, y } = pins[index]?.to ?? source;
      const kernels = sources.map((other, at) => (at === index ? stiffness : kernel(source, other)));
      return [...kernels, 1, source.x, source.y, x, y];
    }),
    [...sources.map(() => 1), 0, 0, 0, 0, 0],
    [...sources.map(({ x }) => x), 0, 0, 0, 0, 0],
    [...sources.map(({ y }) => y), 0, 0, 0, 0, 0],
  ];
  const weights = solve(rows.map((row) => Float64Array.from(row)));
  return (point) => {
    const at = unit(point);
    const sum = { x: 0, y: 0 };
    const plane = [1, at.x, at.y];
    weights.forEach(({ x, y }, index) => {
      const source = sources[index];
      const term = source ? kernel(at, source) : (plane[index - sources.length] ?? 0);
      sum.x += term * x;
      sum.y += term * y;
    });
    return sum;
  };
}

function kernel(a: Point, b: Point): number {
  const square = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
  return square === 0 ? 0 : (square * Math.log(square)) / 2;
}

/** Gauss-Jordan elimination with partial pivoting. Each row ends with its two right-hand sides. */
function solve(rows: Float64Array[]): Point[] {
  const waiting = new Set(rows);
  const pivots = rows.map((_, column) => {
    const lead = (row: Float64Array) => row[column] ?? 0;
    const pivot = [...waiting].reduce((best, row) =>
      Math.abs(lead(row)) > Math.abs(lead(best)) ? row : best,
    );
    waiting.delete(pivot);
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = lead(row) / lead(pivot);
      for (let n = column; n < row.length; n++) row[n] = (row[n] ?? 0) - factor * (pivot[n] ?? 0);
    }
    return pivot;
  });
  return pivots.map((row, column) => {
    const lead = row[column] ?? 1;
    return { x: (row.at(-2) ?? 0) / lead, y: (row.at(-1) ?? 0) / lead };
  });
}
