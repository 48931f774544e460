import { clamp, type Point } from "../../../../../table/plane";
import { norm, scatter } from "../numbers";

export interface Sheet {
  width: number;
  height: number;
}

/** A field runs this far past the sheet's edge, so that the cut edge of the land draws no coastline. */
const BLEED = 28;
const BLOCK = 3;

/** A number for every point of a sheet, kept on a square grid. */
export class Field {
  readonly columns: number;
  readonly rows: number;
  values: Float64Array;

  constructor(
    readonly sheet: Sheet,
    readonly cell: number,
  ) {
    this.columns = Math.ceil((sheet.width + 2 * BLEED) / cell) + 1;
    this.rows = Math.ceil((sheet.height + 2 * BLEED) / cell) + 1;
    this.values = new Float64Array(this.columns * this.rows);
  }

  /** As fine as `cell`, or coarser if that would take more than `most` points. */
  static over(sheet: Sheet, cell: number, most: number): Field {
    const area = (sheet.width + 2 * BLEED) * (sheet.height + 2 * BLEED);
    return new Field(sheet, Math.max(cell, Math.sqrt(area / most)));
  }

  /** The sheet's coordinate for a column or row. */
  position(index: number): number {
    return index * this.cell - BLEED;
  }

  at(x: number, y: number): number {
    const { values, columns } = this;
    const across = clamp((x + BLEED) / this.cell, 0, columns - 1.001);
    const down = clamp((y + BLEED) / this.cell, 0, this.rows - 1.001);
    const index = Math.floor(down) * columns + Math.floor(across);
    const share = across - Math.floor(across);
    const upper = mix(values[index] ?? 0, values[index + 1] ?? 0, share);
    const lower = mix(values[index + columns] ?? 0, values[index + columns + 1] ?? 0, share);
    return mix(upper, lower, down - Math.floor(down));
  }

  fill(value: (x: number, y: number, old: number) => number): this {
    return this.change({ x: 0, y: 0 }, Infinity, value);
  }

  /** Like `fill` with 1 and 0, but takes a block whose corners agree to be all the same. */
  mask(test: (x: number, y: number) => boolean): this {
    const { values, columns, rows } = this;
    const sample = (column: number, row: number) => (test(this.position(column), this.position(row)) ? 1 : 0);
    const corners = (row: number) =>
      Array.from({ length: Math.ceil(columns / BLOCK) + 1 }, (_, block) => sample(block * BLOCK, row));
    let lower = corners(0);
    for (let top = 0; top < rows; top += BLOCK) {
      const upper = lower;
      lower = corners(top + BLOCK);
      for (let block = 0; block * BLOCK < columns; block++) {
        const sum =
          (upper[block] ?? 0) + (upper[block + 1] ?? 0) + (lower[block] ?? 0) + (lower[block + 1] ?? 0);
        if (sum === 0) continue;
        for (let row = top; row < top + BLOCK && row < rows; row++) {
          for (let column = block * BLOCK; column < (block + 1) * BLOCK && column < columns; column++) {
            values[row * columns + column] = sum === 4 ? 1 : sample(column, row);
          }
        }
      }
    }
    return this;
  }

  /** Sets the points within a square. */
  change(centre: Point, reach: number, value: (x: number, y: number, old: number) => number): this {
    const { values, columns, cell } = this;
    const first = (middle: number) => Math.max(0, Math.ceil((middle - reach + BLEED) / cell));
    const end = (middle: number, count: number) => Math.min(count, (middle + reach + BLEED) / cell);
    const [left, right, bottom] = [first(centre.x), end(centre.x, columns), end(centre.y, this.rows)];
    for (let row = first(centre.y); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const index = row * columns + column;
        values[index] = value(this.position(column), this.position(row), values[index] ?? 0);
      }
    }
    return this;
  }

  /** Raises the field to at least a cone that is 1 at the centre and 0 at the radius. */
  raise(centre: Point, radius: number): void {
    this.change(centre, radius, (x, y, old) => Math.max(old, 1 - norm(x - centre.x, y - centre.y) / radius));
  }

  /** Each pass mixes every point with its neighbours. */
  blur(passes: number): this {
    let spare: Float64Array = new Float64Array(this.values.length);
    for (let pass = 0; pass < 2 * passes; pass++) {
      const { values } = this;
      const step = pass % 2 ? this.columns : 1;
      spare.set(values);
      for (let n = step; n < values.length - step; n++) {
        spare[n] = ((values[n - step] ?? 0) + 2 * (values[n] ?? 0) + (values[n + step] ?? 0)) / 4;
      }
      this.values = spare;
      spare = values;
    }
    return this;
  }
}

/** Smooth hills and hollows from -1 to 1, about `size` units across. */
export function noise(x: number, y: number, size: number, seed = 0): number {
  // Askew, so that the lattice does not show.
  const across = (0.8 * x + 0.6 * y) / size;
  const down = (0.8 * y - 0.6 * x) / size;
  const column = Math.floor(across);
  const row = Math.floor(down);
  const share = ease(across - column);
  const salt = row + 7919 * (seed + size);
  const upper = mix(scatter(column, salt), scatter(column + 1, salt), share);
  const lower = mix(scatter(column, salt + 1), scatter(column + 1, salt + 1), share);
  return 2 * mix(upper, lower, ease(down - row)) - 1;
}

export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
