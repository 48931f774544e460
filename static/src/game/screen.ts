import { batch, effect, signal } from "@preact/signals";
import type { Schemas } from "../api/types";
import { setting } from "../shell/settings";

/** What the game's page has open around the table. A title draws the `orders` dialog and the hint. */
export const dialog = signal<
  "menu" | "shuffle" | "link" | "orders" | "settings" | "notes" | "days_off" | null
>(null);
export const chatOpen = signal(false);
export const hint = signal<Schemas["Hint"] | null>(null);
/** The version that is looked back at, or null for the game as it is. */
export const lookingAt = signal<number | null>(null);
/** While looking back: the seat whose review is shown. */
export const reviewing = signal<number | null>(null);
/** A title shows its own summary of what the player has missed. */
export const summaryShown = signal(false);
/** While a shared device shows a seat's hand: covers it. */
export const hideHand = signal<(() => void) | null>(null);

/** A move that a shared device may still take back, though it has turned to the next seat. */
export const leftTakeable = setting<{ game: string; seat: number; version: number } | null>("takeable", null);

/** The game that this device plays in front of a TV, and so without its board. */
export const handOnly = setting<string | null>("hand-only", null);

/** Ends the link that a TV shows. */
export const HAND_ONLY_HASH = "#hand";

export function show(wanted: typeof dialog.value): void {
  dialog.value = wanted;
}

export function showChat(open: boolean): void {
  chatOpen.value = open;
}

export function lookAt(version: number | null): void {
  if (version === null) showReview(null, null);
  else lookingAt.value = version;
}

export function showReview(seat: number | null, version: number | null): void {
  batch(() => {
    reviewing.value = seat;
    lookingAt.value = version;
  });
}

export function moveHash(version: number): string {
  return `#move=${version}`;
}

/** Keeps the screen and the address in step, until the returned function is called and clears the screen. */
export function followAddress(gameId: string): () => void {
  const { pathname } = location;
  function readAddress() {
    const [, move, seat] = /^#move=(\d{1,9})(?:&review=(\d))?$/.exec(location.hash) ?? [];
    if (location.hash === HAND_ONLY_HASH) {
      handOnly.value = gameId;
      history.replaceState(history.state, "", pathname);
    }
    showReview(seat ? Number(seat) : null, move ? Number(move) : null);
  }
  readAddress();
  addEventListener("hashchange", readAddress);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = effect(() => {
    const version = lookingAt.value;
    const review = reviewing.value === null ? "" : `&review=${reviewing.value}`;
    clearTimeout(timer);
    if (version === null && !location.hash.startsWith("#move=")) return;
    const address = pathname + (version === null ? "" : moveHash(version) + review);
    // Browsers refuse as many changes of address as a dragged slider would make.
    timer = setTimeout(() => history.replaceState(history.state, "", address), 150);
  });
  return () => {
    stop();
    clearTimeout(timer);
    removeEventListener("hashchange", readAddress);
    dialog.value = hint.value = lookingAt.value = reviewing.value = null;
    chatOpen.value = false;
  };
}
