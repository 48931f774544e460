import { expect, test } from "vitest";
import type { GameEvent } from "../types";
import { cityThen, logLines } from "./log-lines";

test("a draft's steps make no lines, and a move that was taken back is marked", () => {
  const events: GameEvent[] = [
    { type: "draft_changed", seat: 0, version: 1 },
    { type: "passed", seat: 0, phase: "build", version: 2 },
  ];
  expect(logLines(events, new Set([2]))).toMatchObject([{ type: "passed", undone: true }]);
});

test("a line names the city that stood there at the time", () => {
  const [home, town] = [
    [0, -4],
    [2, -4],
  ] as [number[], number[]];
  const events: GameEvent[] = [
    { type: "restationed", seat: 0, city: "A", left: home, hex: town, version: 5 },
  ];
  const cities = [
    { hex: town, name: "A" },
    { hex: home, name: null },
  ];
  const names = (version: number) => [home, town].map((hex) => cityThen(hex, version, events, cities));
  expect(names(4)).toEqual(["A", null]);
  expect(names(6)).toEqual([null, "A"]);
});
