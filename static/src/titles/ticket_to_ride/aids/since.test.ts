import { expect, test } from "vitest";
import type { GameEvent } from "../types";
import { befallen, sinceLastTurn } from "./since";

const played = (seat: number, card: string, version: number): GameEvent => ({
  type: "event_played",
  seat,
  card,
  player: null,
  route: null,
  counters: null,
  version,
});

test("it starts after my last turn, and a card played in a rival's turn is no turn of mine", () => {
  const events: GameEvent[] = [
    { type: "card_drawn", seat: 2, version: 1 },
    { type: "card_drawn", seat: 0, version: 2 },
    { type: "route_claimed", seat: 1, route: "a:b", cards: {}, points: 1, version: 3 },
    played(0, "sofa", 4),
    { type: "card_drawn", seat: 2, version: 5 },
    { type: "display_filled", seat: null, display: [], version: 5 },
  ];
  expect(sinceLastTurn(events, 0, () => false)).toMatchObject([
    { seat: 1, routes: ["a:b"] },
    { seat: 2, cards: 1 },
  ]);
  expect(sinceLastTurn(events, 0, () => true)).toMatchObject([{ seat: 2 }]);
});

test("a closed track is news of whoever's card closed it", () => {
  const events: GameEvent[] = [
    played(1, "white-paper", 1),
    { type: "event_settled", seat: 1, card: "white-paper", version: 2 },
    { type: "tracks_closed", seat: null, routes: ["a:b"], version: 2 },
  ];
  expect(sinceLastTurn(events, 0, () => true)).toMatchObject([
    { seat: 1, played: ["white-paper"], tracks: ["a:b"] },
  ]);
});

test("what befell me is told from the moment that I declared, and what befell others is not", () => {
  const mine: GameEvent[] = [
    { type: "claim_failed", seat: 0, route: "a:b", version: 3 },
    played(0, "sofa", 4),
    { type: "route_lost", seat: 0, route: "c:d", points: 7, version: 5 },
    { type: "trains_changed", seat: 0, change: -1, version: 6 },
    { type: "event_stolen", seat: 1, victim: 0, card: "busing", version: 7 },
    { type: "late_ban", seat: null, version: 8 },
  ];
  const events: GameEvent[] = [
    { type: "route_lost", seat: 0, route: "e:f", points: 1, version: 1 },
    { type: "claim_declared", seat: 0, route: "a:b", cards: {}, version: 2 },
    ...mine,
    { type: "route_lost", seat: 1, route: "g:h", points: 1, version: 9 },
    { type: "event_stolen", seat: 0, victim: 1, version: 9 },
  ];
  expect(befallen(events, 0, () => false)).toEqual(mine);
});
