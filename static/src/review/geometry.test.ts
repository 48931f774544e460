import { expect, test } from "vitest";
import { shows } from "../table/view";
import { apart, framing, labelPlace, markMeant } from "./geometry";

const SHEET = { left: 0, top: 0, right: 1000, bottom: 600 };
const PHONE = { width: 330, height: 230 };
const WHOLE = { x: 0, y: 16, k: 0.33 };
const at = (...pairs: number[][]) => pairs.map(([x = 0, y = 0]) => ({ x, y }));

test("a press means the nearest mark within a finger's reach, or none", () => {
  const marks = at([50, 30], [53, 9], [200, 30]);
  const presses = at([54, 35], [48, 5], [212, 0], [120, 30]);
  expect(presses.map((press) => markMeant(press, marks))).toEqual([0, 1, 2, -1]);
});

test("a mark that would hide the last one moves to the far edge", () => {
  expect(apart(at([10, 80], [12, 85], [14, 90], [50, 90]))).toEqual(
    at([10, 80], [12, 0], [14, 90], [50, 90]),
  );
});

test("two moves' labels face away from each other, even in one place", () => {
  const [high, low] = [at([0, 0], [10, 10]), at([0, 50], [10, 60])];
  expect(labelPlace(high, low, false)).toEqual({ x: 0, y: 0, over: true });
  expect(labelPlace(low, high, true)).toEqual({ x: 10, y: 60, over: false });
  expect([true, false].map((over) => labelPlace(high, high, over).y)).toEqual([0, 10]);
});

test("a label keeps off a small move at the sheet's edge, unless the other move is in its way", () => {
  const edge = at([0, 10], [10, 50]);
  expect(labelPlace(edge, at([0, 500]), true, SHEET)).toEqual({ x: 10, y: 50, over: false });
  expect(labelPlace(edge, at([0, 90]), true, SHEET).over).toBe(true);
});

test("a small map closes in on a move, and draws back for two that are far apart", () => {
  const corner = { left: 10, top: 10, right: 90, bottom: 60 };
  expect(framing(corner, SHEET, WHOLE, 0.6)(PHONE)).toMatchObject({ k: 0.6, x: -0, y: -0 });
  const far = { left: 100, top: 100, right: 900, bottom: 300 };
  expect(shows(framing(far, SHEET, { ...WHOLE, k: 1 }, 0.6)(PHONE), far, PHONE)).toBe(true);
});

test("a large map stays where it is", () => {
  const view = { x: 0, y: 0, k: 1 };
  const middle = { left: 400, top: 200, right: 500, bottom: 300 };
  expect(framing(middle, SHEET, view, 0.6)({ width: 1000, height: 600 })).toBe(view);
});
