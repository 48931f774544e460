/** Where a keyboard's cursor goes on a grid, and what its places are called. */
import { boundsOf, type Point } from "../plane";
import { type Cell, type Grid, hasCell, neighbours } from "./grid";

/** Both count from 1, at the left and the top of the board. Every other column of hexes lies half a row lower. */
export function columnAndRow(
  grid: Grid,
  board: readonly Cell[],
  cell: Cell,
): { column: number; row: number } {
  const centres = board.map(grid.centre);
  const { x, y } = grid.centre(cell);
  const column = new Set(centres.map((centre) => centre.x).filter((other) => other <= x)).size;
  return { column, row: 1 + Math.floor((y - boundsOf(centres).top) / grid.pitch + 0.25) };
}

/** The neighbour that an arrow key leads to. It keeps to its row if it can, and stays put at the board's edge. */
export function walk(grid: Grid, board: readonly Cell[], from: Cell, arrow: Point): Cell {
  const start = grid.centre(from);
  const onward = neighbours(grid, from).filter((cell) => {
    const { x, y } = grid.centre(cell);
    const ahead = Math.sign(x - start.x) === arrow.x && (arrow.x !== 0 || Math.sign(y - start.y) === arrow.y);
    return ahead && hasCell(board, cell);
  });
  const rowOf = (cell: Cell) => columnAndRow(grid, board, cell).row;
  return onward.find((cell) => rowOf(cell) === rowOf(from)) ?? onward[0] ?? from;
}

/** The next of some cells in reading order, or the one before. It goes round. */
export function browse(grid: Grid, cells: readonly Cell[], from: Cell, by: 1 | -1): Cell {
  function order(a: Cell, b: Cell) {
    const [one, other] = [grid.centre(a), grid.centre(b)];
    return by * (Math.round(one.y - other.y) || one.x - other.x);
  }
  const sorted = [...cells].sort(order);
  return sorted.find((cell) => order(cell, from) > 0) ?? sorted[0] ?? from;
}
