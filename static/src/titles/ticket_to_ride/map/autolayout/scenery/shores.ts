import type { Point } from "../../../../../table/plane";
import { norm } from "../numbers";
import { Field, noise, type Sheet } from "./field";
import { area, encode, simplify } from "./outline";

/** A field of land is dry where it is above this. */
export const SHORE = 0.5;

const TOLERANCE = 0.4;
const SMALLEST_ISLAND = 14;
const FOOTING = 11;

export function blankLand(sheet: Sheet): Field {
  return Field.over(sheet, 2.4, 300_000);
}

export function isDry(land: Field, { x, y }: Point): boolean {
  return land.at(x, y) > SHORE;
}

/** Puts a little land under each city that lacks it: a headland, or an island of its own. */
export function beach(land: Field, cities: readonly Point[]): void {
  const radius = 2 * Math.max(FOOTING, 1.5 * land.cell);
  for (const city of cities) {
    const size = isDry(land, city) ? radius : 1.5 * radius;
    land.change(city, size, (x, y, old) => {
      const ragged = 1 + 0.3 * noise(x, y, 11);
      return Math.max(old, 1 - (ragged * norm(x - city.x, y - city.y)) / size);
    });
  }
}

/** The shores as SVG path data, to be filled even-odd. */
export function outlineOf(land: Field): string {
  return contours(land)
    .filter((ring) => area(ring) >= SMALLEST_ISLAND)
    .map((ring) => `${encode(simplify(ring, TOLERANCE))}z`)
    .join("");
}

/** Marching squares. The field's rim counts as sea, so every ring closes. */
function contours(land: Field): Point[][] {
  const { columns, rows } = land;
  const values = land.values.slice().fill(0, 0, columns).fill(0, -columns);
  for (let row = 0; row < rows; row++) values[row * columns] = values[row * columns + columns - 1] = 0;
  const dry = (index: number) => (values[index] ?? 0) > SHORE;

  // An edge is twice its first point's index, plus one if it runs down.
  const next = new Map<number, number>();
  for (let corner = 0; corner < values.length - columns - 1; corner++) {
    const first = (values[corner] ?? 0) > SHORE;
    if (
      first === (values[corner + 1] ?? 0) > SHORE &&
      first === (values[corner + columns] ?? 0) > SHORE &&
      first === (values[corner + columns + 1] ?? 0) > SHORE
    )
      continue;
    const corners = [corner, corner + 1, corner + columns + 1, corner + columns].map(dry);
    const edges = [2 * corner, 2 * corner + 3, 2 * (corner + columns), 2 * corner + 1];
    const crossed = edges.filter((_, side) => corners[side] !== corners[(side + 1) % 4]);
    crossed.forEach((edge, n) => {
      if (corners[edges.indexOf(edge)]) next.set(edge, crossed[(n + 1) % crossed.length] ?? edge);
    });
  }

  const pointOn = (edge: number): Point => {
    const [from, down] = [edge >> 1, edge & 1];
    const start = values[from] ?? 0;
    const share = (SHORE - start) / ((values[from + (down ? columns : 1)] ?? 0) - start);
    return {
      x: land.position((from % columns) + (down ? 0 : share)),
      y: land.position(Math.floor(from / columns) + (down ? share : 0)),
    };
  };
  const rings: Point[][] = [];
  for (const start of next.keys()) {
    const ring: Point[] = [];
    for (let edge = start, onward = next.get(edge); onward !== undefined; onward = next.get(edge)) {
      ring.push(pointOn(edge));
      next.delete(edge);
      edge = onward;
    }
    rings.push(ring);
  }
  return rings;
}
