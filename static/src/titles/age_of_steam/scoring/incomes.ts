import type { GameEvent } from "../types";

export interface Income {
  turn: number;
  income: number;
}

/** Each seat's income as each turn ended, until it went out. `lastTurn` is the one that the log ends in. */
export function incomesByTurn(events: readonly GameEvent[], seats: number, lastTurn: number): Income[][] {
  let turn = lastTurn - events.filter(({ type }) => type === "turn_began").length;
  const incomes: Income[][] = Array.from({ length: seats }, () => [{ turn: 0, income: 0 }]);
  for (const event of events) {
    if (event.type === "turn_began") turn = event.turn;
    if (event.type === "bill_settled")
      incomes[event.seat]?.push({ turn, income: event.received - event.shortfall - event.reduction });
  }
  return incomes;
}
