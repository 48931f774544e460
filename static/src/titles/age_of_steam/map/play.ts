import { signal } from "@preact/signals";
import { say } from "../../../shell/toast";
import type { GridBoard } from "../../../table/grid/camera";
import type { GridPlay } from "../../../table/grid/GridMap";
import type { Aim, Cell } from "../../../table/grid/grid";
import { boundsOf } from "../../../table/plane";
import { cubeRing, cubesOf } from "../art/City";
import { GRID } from "../art/curves";
import { CORONA, discRadius } from "../art/SunDisc";
import type { TableModel } from "../model";
import type { Board } from "../types";
import { contents, describe } from "./describe";

/** A finger on a smaller cube means its city. */
const TAPPABLE_PIXELS = 18;

const boards = new WeakMap<Board, GridBoard>();

/** Every table of one game gets the same. */
export function gridBoard(board: Board): GridBoard {
  const sheet = boundsOf([{ x: 0, y: 0 }], discRadius(board.hexes) * CORONA);
  const own = boards.get(board) ?? { grid: GRID, cells: board.hexes, sheet, scale: signal(0.5) };
  boards.set(board, own);
  return own;
}

/** Hands the map's presses to whatever the player is doing. With nothing to do, a press says what is there. */
export function gridPlay(table: TableModel): GridPlay {
  const { turn, network } = table;
  const targets = () => turn.task.value?.targets() ?? [];
  return {
    targets,
    picked: () => turn.task.value?.picked() ?? [],
    closeUp: () => (turn.route.drawn.value?.hexes.length ?? 0) > 1 || turn.delivery.way.value !== undefined,
    pointed: () => table.pointed.value?.hexes ?? [],
    landmarks: () => targets().filter((hex) => network.value.city(hex)),
    // A route's hexes must not be lost under the cubes of a city beside them.
    pieceAt: (aim) => (turn.route.drawn.value ? undefined : cubeAt(table, aim)?.hex),
    describe: (hex) => describe(table, hex),
    press(hex, aim) {
      table.pointed.value = null;
      const cube = aim && cubeAt(table, aim);
      const told = contents(table, hex).join(" ");
      if (turn.task.value) turn.task.value.press(hex, cube?.meant ? cube.index : undefined);
      else if (told) say(told, "good");
    },
    onKey(key) {
      if (key !== "Backspace")
        return network.value.cities.find(({ name }) => name === key.toUpperCase())?.hex ?? false;
      turn.draft.undo();
      return true;
    },
  };
}

function cubeAt(
  { network }: TableModel,
  { point, scale }: Aim,
): { hex: Cell; index: number; meant: boolean } | undefined {
  for (const { hex, cubes } of network.value.cities) {
    const centre = GRID.centre(hex);
    const { size, places } = cubeRing(cubesOf(cubes).length, scale);
    const index = places.findIndex(
      ({ x, y }) => Math.max(Math.abs(centre.x + x - point.x), Math.abs(centre.y + y - point.y)) <= size / 2,
    );
    const meant = size * scale >= TAPPABLE_PIXELS || !matchMedia("(pointer: coarse)").matches;
    if (index >= 0) return { hex, index, meant };
  }
}
