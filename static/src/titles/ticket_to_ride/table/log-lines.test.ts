import { expect, test } from "vitest";
import { logLines } from "./log-lines";

test("one turn's draws make one line, and dealing makes none", () => {
  const lines = logLines([
    { type: "cards_dealt", seat: 0, count: 4, version: 0 },
    { type: "card_taken", seat: 0, slot: 1, card: "red", version: 1 },
    { type: "display_filled", seat: null, display: [], version: 1 },
    { type: "card_drawn", seat: 0, version: 2 },
    { type: "card_drawn", seat: 1, card: "blue", version: 3 },
  ]);
  expect(lines).toMatchObject([
    { seat: 0, shown: ["red"], blind: [null] },
    { seat: 1, shown: [], blind: ["blue"] },
  ]);
});

test("a draw that was taken back has a line of its own", () => {
  const lines = logLines(
    [
      { type: "card_drawn", seat: 0, version: 1 },
      { type: "card_taken", seat: 0, slot: 1, card: "red", version: 2 },
      { type: "taken_back", seat: 0, undone: 2, version: 3 },
    ],
    new Set([2]),
  );
  expect(lines.map(({ version, undone }) => [version, undone])).toEqual([
    [1, false],
    [2, true],
    [3, false],
  ]);
});
