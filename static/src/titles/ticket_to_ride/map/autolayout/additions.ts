import type { BoardFile } from "../types";
import type { Additions, Sketch } from "./types";

/** The board with a new drawing, and everything else as it was. */
export function withAdditions<Board extends Sketch>(board: Board, added: Additions): Board & BoardFile {
  return {
    ...board,
    cities: board.cities.map((city, index) => ({ ...city, ...added.cities[index] })),
    routes: board.routes.map(({ bend: _, via: __, ...route }, index) => ({
      ...route,
      ...added.routes[index],
    })),
    scenery: added.scenery,
  } as Board & BoardFile;
}
