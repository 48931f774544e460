import type { Ledger, SpecialAction, View } from "../types";

export const ACTIONS: readonly SpecialAction[] = [
  "first_move",
  "first_build",
  "turn_order",
  "locomotive",
  "engineer",
  "restation",
];

/** The stages of a turn, as the track shows them. Nobody is asked anything in the last. */
export const STAGES = ["shares", "auction", "actions", "build", "move_1", "move_2", "bills"] as const;

export function stageOf({ phase, round }: View): (typeof STAGES)[number] {
  if (phase === "move" || phase === "restock") return round === 1 ? "move_1" : "move_2";
  return phase === "restation" ? "build" : phase === "finished" ? "bills" : phase;
}

/** How bad the coming bill looks. */
export function dangerOf({ shortfall, certain, income_after }: Ledger) {
  if (shortfall === 0) return "none";
  return income_after < 0 ? "out" : certain ? "certain" : "short";
}
