import { expect, test } from "vitest";
import { journeyAlong } from "./journey";
import { layOut } from "./layout";

const layout = layOut({
  cities: [..."abcd"].map((id, index) => ({ id, name: id, x: 100 * index, y: 0 })),
  routes: ["ab", "cb", "cd", "dc"].map(([a = "", b = ""]) => ({ a, b, length: 2, color: "red" })),
});
const ends = (...ids: string[]) => journeyAlong(layout, ids)?.ends.map(({ x }) => x);

test("each route is walked in the direction that its neighbours give it", () => {
  expect(ends("a:b", "b:c", "c:d:2")).toEqual([0, 300]);
  expect(ends("c:d:2", "b:c", "a:b")).toEqual([300, 0]);
  expect(journeyAlong(layout, ["b:c", "a:b"])?.at(150).x).toBeCloseTo(50);
});

test("a loop at the start is walked so as to join what follows", () => {
  expect(ends("c:d", "c:d:2", "b:c")).toEqual([200, 100]);
  expect(ends("c:d:2", "c:d", "b:c")).toEqual([200, 100]);
});

test("the trail is unbroken, except across a gap", () => {
  const pieces = (...ids: string[]) => journeyAlong(layout, ids)?.trail(999).match(/M/g)?.length;
  expect(pieces("a:b", "b:c", "c:d")).toBe(1);
  expect(pieces("a:b", "c:d")).toBe(2);
});

test("there is no journey without a known route", () => {
  expect(journeyAlong(layout, ["x:y"])).toBeNull();
});
