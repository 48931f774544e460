import type { BoardFile } from "../types";
import type { Sketch } from "./types";

/** Whether anything that the map draws is missing. Only this much is in the table's first download. */
export function needsLayout(board: Sketch): boolean {
  return !board.scenery || board.cities.some(({ x, y }) => x == null || y == null);
}

/** Completes a board's drawing. Cities and routes that are well drawn already stay as they are. */
export async function layOut<Board extends Sketch>(board: Board): Promise<Board & BoardFile> {
  if (!needsLayout(board)) return board as Board & BoardFile;
  return (await import("./run-in-worker")).runInWorker(board, "complete");
}

/** Draws a board afresh, starting from where its cities are. */
export async function tidy<Board extends Sketch>(board: Board): Promise<Board & BoardFile> {
  return (await import("./run-in-worker")).runInWorker(board, "tidy");
}
