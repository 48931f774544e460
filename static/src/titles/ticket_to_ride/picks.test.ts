import { expect, test } from "vitest";
import { basisOf, type Picks } from "./picks";
import type { View } from "./types";

const NOBODY = { routes: [], stations: [] };
const WAITING = {
  you: 0,
  turn: 1,
  phase: "action",
  prompt: "v1s0",
  waiting_for: [1],
  players: [NOBODY, NOBODY],
  hand: { red: 2 },
  event_cards: { hand: ["sofa", "grant"] },
  closed: [],
  claim: null,
  result: null,
};
const ASKED = { phase: "window", waiting_for: [0], claim: { route: "c:d" } };
const OWN_TURN = { turn: 0, waiting_for: [0] };

function left(picks: Partial<Picks>, before: object, change: object) {
  const basis = (part: string, view: object) =>
    JSON.stringify(basisOf(part as keyof Picks, picks, { ...WAITING, ...view } as unknown as View));
  const after = { ...before, prompt: "v2s0", ...change };
  return Object.keys(picks).filter((part) => basis(part, before) === basis(part, after));
}

const CLAIM = { route: "a:b", cards: { red: 2 }, events: ["grant"] };

test.each([
  ["the turn coming", OWN_TURN],
  ["a rival's draw", { phase: "second_card" }],
  ["a response window", ASKED],
  ["a rival's other route", { players: [NOBODY, { ...NOBODY, routes: ["c:d"] }] }],
  ["cards that a take-back returns", { ...OWN_TURN, hand: { red: 2, blue: 3 } }],
])("a claim survives %s", (_, change) => {
  expect(left(CLAIM, {}, change)).toEqual(["route", "cards", "events"]);
});

test.each([
  ["it is declared", { ...OWN_TURN, phase: "window", claim: { route: "a:b" } }],
  ["a rival takes it", { players: [NOBODY, { ...NOBODY, routes: ["a:b"] }] }],
  ["it is closed", { closed: ["a:b"] }],
  ["the game ends", { result: {} }],
])("a claim is dropped when %s", (_, change) => {
  expect(left(CLAIM, {}, change)).toEqual([]);
});

test("a stolen card leaves the claim that it was to go with", () => {
  expect(left(CLAIM, {}, { event_cards: { hand: ["sofa"] } })).toEqual(["route", "cards"]);
});

test("an answer lasts while the player is asked, and the route beneath it longer", () => {
  const picks = { route: "a:b", card: "sofa", track: "e:f", answering: true };
  expect(left(picks, ASKED, {})).toEqual(Object.keys(picks));
  expect(left(picks, ASKED, { waiting_for: [] })).toEqual(["route"]);
  expect(left(picks, ASKED, { event_cards: { hand: ["grant"] } })).toEqual(["route"]);
  expect(left(picks, ASKED, { ...OWN_TURN, phase: "action", claim: null })).toEqual(["route"]);
});
