import { useSignal } from "@preact/signals";
import type { CardColor } from "../colors";
import { useTableEvents } from "./useTableEvents";

const SHOWN_MS = 1_500;

/** For a moment after a wipe, the cards that were swept away: the view has only those that followed. */
export function useWipe(): readonly CardColor[] | null {
  const wiped = useSignal<readonly CardColor[] | null>(null);
  useTableEvents((events, later) => {
    const wipe = events.find((event) => event.type === "display_wiped");
    if (!wipe) return;
    wiped.value = wipe.cards;
    later(SHOWN_MS, () => {
      if (wiped.value === wipe.cards) wiped.value = null;
    });
  });
  return wiped.value;
}
