import { describe, expect, it } from "vitest";
import { ARROWS } from "../map-keys";
import type { Point } from "../plane";
import { browse, columnAndRow, walk } from "./cursor";
import { type Cell, cellMeant, edgeTo, hexGrid, neighbours, squareGrid } from "./grid";

const range = [-2, -1, 0, 1, 2];
const cells: Cell[] = range.flatMap((a) => range.map((b) => [a, b]));
const arrow = (name: string) => ARROWS[`Arrow${name}`] as Point;

describe.each([
  ["hexes", hexGrid(10)],
  ["squares", squareGrid(10)],
])("a grid of %s", (_, grid) => {
  it("finds a cell from just inside each of its corners", () => {
    for (const cell of cells)
      for (const corner of grid.corners) {
        const { x, y } = grid.centre(cell);
        expect(grid.cellAt({ x: x + 0.98 * corner.x, y: y + 0.98 * corner.y })).toEqual(cell);
      }
  });

  it("has each edge between the corners that face its neighbour", () => {
    neighbours(grid, [0, 0]).forEach((cell, edge) => {
      const [from, to] = [grid.corners[edge], grid.corners[(edge + 1) % grid.corners.length]] as [
        Point,
        Point,
      ];
      expect(from.x + to.x).toBeCloseTo(grid.centre(cell).x);
      expect(from.y + to.y).toBeCloseTo(grid.centre(cell).y);
      expect(edgeTo(grid, [0, 0], cell)).toBe(edge);
    });
  });

  it("gives each cell a name of its own", () => {
    const names = cells.map((cell) => JSON.stringify(columnAndRow(grid, cells, cell)));
    expect(new Set(names).size).toBe(cells.length);
  });

  it("keeps the cursor in its row, and on the board", () => {
    const right = walk(grid, cells, walk(grid, cells, [0, 0], arrow("Right")), arrow("Right"));
    expect(grid.centre(right).y).toBeCloseTo(0);
    expect(walk(grid, cells, right, arrow("Right"))).toEqual(right);
    expect(walk(grid, cells, walk(grid, cells, right, arrow("Left")), arrow("Left"))).toEqual([0, 0]);
    expect(walk(grid, cells, [0, 0], arrow("Up"))).toEqual([0, -1]);
  });

  it("browses round the targets in reading order", () => {
    const targets = [
      [0, 2],
      [0, -2],
      [0, 1],
    ];
    expect(browse(grid, targets, [0, 0], 1)).toEqual([0, 1]);
    expect(browse(grid, targets, [0, 2], 1)).toEqual([0, -2]);
    expect(browse(grid, targets, [0, 1], -1)).toEqual([0, -2]);
  });

  it("takes a finger's near miss for a target only on a small map, and a landmark first", () => {
    const aim = (pitch: number) => ({ point: grid.centre([0, 1]), scale: pitch / grid.pitch });
    expect(cellMeant(grid, aim(14), [[0, 0]])).toEqual([0, 0]);
    expect(cellMeant(grid, aim(40), [[0, 0]])).toEqual([0, 1]);
    expect(cellMeant(grid, aim(14), [[0, 1]], [[0, 0]])).toEqual([0, 0]);
  });
});
