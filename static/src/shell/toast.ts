import { signal } from "@preact/signals";
import { reasonOf } from "../api/http";
import type { Reason } from "../api/types";
import { explain } from "../i18n";

const SHOWN_MS = 6_000;

export const toast = signal<{ text: string; mood: "good" | "bad" } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function say(text: string, mood: "good" | "bad" = "bad"): void {
  toast.value = { text, mood };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
}

export function dismissToast(): void {
  toast.value = null;
}

export function showError(reason: Reason): void {
  say(explain(reason));
}

/** Runs requests to the server, and tells the player if one fails. */
export async function attempt(requests: () => Promise<unknown>): Promise<void> {
  try {
    await requests();
  } catch (error) {
    showError(reasonOf(error));
  }
}

/** A finger cannot hover, so a tap on a bare figure or mark says what it is. */
export function sayTooltipsOnTap(): () => void {
  function onClick({ target }: MouseEvent) {
    const titled = (target as Element).closest("[title]");
    if (titled && !titled.closest("button, a, label, summary"))
      say(titled.getAttribute("title") ?? "", "good");
  }
  addEventListener("click", onClick);
  return () => removeEventListener("click", onClick);
}
