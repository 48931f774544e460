/** The geometry of boards that are made of equal cells. */
import { type Bounds, boundsOf, distance, type Point } from "../plane";

/** Two coordinates, as the API gives them. */
export type Cell = readonly number[];

export interface Grid {
  /** The distance between the centres of two neighbours. */
  pitch: number;
  /** The step across each edge, clockwise from north. */
  directions: readonly Cell[];
  /** From a cell's centre. Edge `e` runs from corner `e` to the next. */
  corners: readonly Point[];
  centre(cell: Cell): Point;
  cellAt(point: Point): Cell;
}

/** A point of the map under a pointer, and the screen pixels to a map unit. */
export interface Aim {
  point: Point;
  scale: number;
}

/** Flat-topped hexes with axial coordinates. The radius is to a corner. */
export function hexGrid(radius: number): Grid {
  const pitch = Math.sqrt(3) * radius;
  const grid: Grid = {
    pitch,
    directions: [
      [0, -1],
      [1, -1],
      [1, 0],
      [0, 1],
      [-1, 1],
      [-1, 0],
    ],
    corners: cornersOf(6, radius),
    centre: ([q = 0, r = 0]) => ({ x: 1.5 * radius * q, y: pitch * (r + q / 2) }),
    cellAt(point) {
      const q = Math.round(point.x / (1.5 * radius)) + 0;
      const guess = [q, Math.round(point.y / pitch - q / 2) + 0];
      return nearest(grid, [guess, ...neighbours(grid, guess)], point) as Cell;
    },
  };
  return grid;
}

export function squareGrid(side: number): Grid {
  return {
    pitch: side,
    directions: [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ],
    corners: cornersOf(4, side / Math.SQRT2),
    centre: ([x = 0, y = 0]) => ({ x: x * side, y: y * side }),
    cellAt: ({ x, y }) => [Math.round(x / side) + 0, Math.round(y / side) + 0],
  };
}

function cornersOf(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, corner) => {
    const angle = (2 * Math.PI * (corner - 0.5)) / count;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
}

export function keyOf(cell: Cell): string {
  return cell.join();
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && b !== undefined && a[0] === b[0] && a[1] === b[1];
}

export function hasCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** By edge. */
export function neighbours(grid: Grid, [a = 0, b = 0]: Cell): Cell[] {
  return grid.directions.map(([across = 0, down = 0]) => [a + across, b + down]);
}

/** The edge of one cell that leads to the other, or -1 if they do not touch. */
export function edgeTo(grid: Grid, from: Cell, to: Cell): number {
  return neighbours(grid, from).findIndex((cell) => sameCell(cell, to));
}

export function nearest(grid: Grid, cells: readonly Cell[], point: Point): Cell | undefined {
  const away = (cell: Cell) => distance(grid.centre(cell), point);
  return [...cells].sort((a, b) => away(a) - away(b))[0];
}

/** The margin is in cells. */
export function areaOf(grid: Grid, cells: readonly Cell[], margin = 0): Bounds {
  const corners = cells.flatMap((cell) => cornersAt(grid, cell));
  return boundsOf(corners, margin * grid.pitch);
}

/** An SVG path around each of the cells, which may be drawn smaller than they are. */
export function outline(grid: Grid, cells: readonly Cell[], size = 1): string {
  const spelt = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return cells.map((cell) => `M${cornersAt(grid, cell, size).map(spelt).join("L")}Z`).join("");
}

export function cornersAt(grid: Grid, cell: Cell, size = 1): Point[] {
  const { x, y } = grid.centre(cell);
  return grid.corners.map((corner) => ({ x: x + corner.x * size, y: y + corner.y * size }));
}

/** A finger this many pixels from the centre of a landmark, or of another target, is taken to mean it. */
const LANDMARK_REACH = 15;
const TARGET_REACH = 22;

/** The cell that a finger means. On a large map that is the one under it, as no other is within reach. */
export function cellMeant(
  grid: Grid,
  { point, scale }: Aim,
  targets: readonly Cell[],
  landmarks: readonly Cell[] = [],
): Cell {
  const under = grid.cellAt(point);
  function within(cells: readonly Cell[], pixels: number) {
    const cell = nearest(grid, cells, point);
    return cell && distance(grid.centre(cell), point) * scale <= pixels ? cell : undefined;
  }
  return within(landmarks, LANDMARK_REACH) ?? within(targets, TARGET_REACH) ?? under;
}
