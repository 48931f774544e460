import { useSettled } from "../../ui/useSettled";
import { useTable } from "./model";

const DOUBLE_CLICK_MS = 350;

/** One button places the tile and then ends the turn, so a double click must not skip the meeple. */
export function useCanContinue(): boolean {
  const { turn, session } = useTable();
  const step = turn.step.value;
  const settled = useSettled(step, DOUBLE_CLICK_MS) || step !== "meeple" || turn.spot.value !== null;
  return settled && turn.action.value !== undefined && session.ready.value;
}
