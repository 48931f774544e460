import { expect, test } from "vitest";
import { fitted, showing } from "../../../../table/view";
import { LABEL_SIZE, nameGrowth } from "./labels";
import { confined, opening } from "./view";

const board = { left: 0, top: 0, right: 1200, bottom: 800 };
const laptop = { width: 1000, height: 600 };

test("a laptop opens on the whole board, centred", () => {
  expect(opening(board, laptop)).toEqual({ x: 50, y: 0, k: 0.75 });
});

test("an upright phone opens with the board filling its height", () => {
  expect(opening(board, { width: 390, height: 560 }).k).toBe(0.7);
});

test("a phone opens close enough to read the symbols, whichever way up it is", () => {
  expect(opening(board, { width: 390, height: 300 }).k).toBe(0.7);
  expect(opening(board, { width: 520, height: 330 }).k).toBe(0.7);
});

test.each([
  [320, 230],
  [375, 222],
  [440, 290],
  [760, 430],
])("a phone's map of %i by %i opens with names of 12 pixels", (width, height) => {
  const { k } = opening({ ...board, bottom: 700 }, { width, height });
  expect(LABEL_SIZE * nameGrowth(k) * k).toBeGreaterThan(11.99);
});

test("the board cannot be dragged off the screen", () => {
  expect(confined({ x: 9000, y: -9000, k: 2 }, board, laptop)).toMatchObject({
    x: expect.closeTo(0),
    y: -1000,
  });
  expect(confined({ x: 9000, y: 0, k: 0.75 }, board, laptop)).toEqual(fitted(board, laptop));
});

test("showing an area moves only as far as it must", () => {
  const view = { x: -100, y: -100, k: 2 };
  expect(showing(view, { left: 100, top: 100, right: 200, bottom: 200 }, laptop)).toEqual(view);
  expect(showing(view, { left: 600, top: 100, right: 700, bottom: 200 }, laptop)).toEqual({
    ...view,
    x: -400,
  });
});

test("showing an area too big for the screen zooms out", () => {
  expect(showing({ x: 0, y: 0, k: 2 }, { left: 100, top: 100, right: 1100, bottom: 200 }, laptop).k).toBe(1);
});
