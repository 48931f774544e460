import { expect, test } from "vitest";
import type { Result } from "../types";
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

test("Busing gets a line from the result, whether it helped or not", () => {
  const workings = [{ spare_track: { ticket: "a:c", route: "a:b" } }, {}, { spare_track: null }];
  const ended = { type: "game_ended", seat: null, reason: "last_round", seed: "", version: 9 } as const;
  expect(logLines([ended], undefined, { workings } as Result)).toMatchObject([
    { type: "spare_track", seat: 0, ticket: "a:c", route: "a:b" },
    { type: "spare_track", seat: 2 },
    { type: "game_ended" },
  ]);
});

test("a card that names a track says who held it then", () => {
  const paper = {
    type: "event_played",
    seat: 0,
    card: "",
    player: null,
    route: "a:b",
    counters: null,
  } as const;
  const lines = logLines([
    { type: "route_claimed", seat: 1, route: "a:b", cards: {}, points: 1, version: 1 },
    { ...paper, version: 2 },
    { type: "route_lost", seat: 1, route: "a:b", points: 1, version: 3 },
    { ...paper, version: 4 },
  ]);
  expect([lines[1]?.holder, lines[3]?.holder]).toEqual([1, undefined]);
});
