import { expect, test } from "vitest";
import type { GameEvent } from "../types";
import { incomesByTurn } from "./incomes";

function bill(seat: number, received: number, shortfall = 0, reduction = 0): GameEvent {
  const out = shortfall > received;
  return { type: "bill_settled", seat, received, bill: 9, shortfall, reduction, out, version: 1 };
}

test("an income is what the shortfall and the reduction leave, until its player is out", () => {
  const events: GameEvent[] = [
    bill(0, 4, 1),
    bill(1, 1, 2),
    { type: "turn_began", seat: null, turn: 2, version: 1 },
    bill(0, 12, 0, 2),
  ];
  const lines = incomesByTurn(events, 2, 2).map((line) =>
    line.map(({ turn, income }) => `${turn}:${income}`),
  );
  expect(lines).toEqual([
    ["0:0", "1:3", "2:10"],
    ["0:0", "1:-1"],
  ]);
});
