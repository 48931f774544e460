import { afterChanges } from "./page-changes";

/** Where lost focus goes on a table, best first. */
const HOMES = [".decision[data-asks=true]", ".score-sheet", ".status"];

const shown = (element: Element) => element.getClientRects().length > 0;
const usable = (element: Element) => shown(element) && !element.matches(":disabled");

/** Whether moving the focus would interrupt someone who is typing, or in a dialog. */
export function focusIsBusy(): boolean {
  return Boolean(document.activeElement?.closest("dialog, .chat, select"));
}

/** When the focused element is removed, hidden or disabled, gives the focus to the nearest thing that is left. */
export function keepFocus(): () => void {
  let trail: HTMLElement[] = [];
  function note(event: FocusEvent) {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    trail = path.slice(0, path.indexOf(document.body) - 1);
  }
  function rescue() {
    const active = document.activeElement;
    if (active && active !== document.body && usable(active)) return;
    const homes = HOMES.flatMap((home) => [...document.querySelectorAll<HTMLElement>(home)]);
    // Either nothing has had the focus yet, or a click on the background took it away.
    if (trail[0] ? usable(trail[0]) : homes.length === 0) return;
    const dialog = [...document.querySelectorAll<HTMLElement>("dialog[open]")].pop();
    const candidates = dialog
      ? [...trail.filter((element) => dialog.contains(element)), dialog]
      : [...homes, ...trail, ...document.querySelectorAll<HTMLElement>("main")];
    const target = candidates.find(usable);
    if (!target) return;
    if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }
  const stop = afterChanges(rescue);
  addEventListener("focusin", note);
  return () => {
    stop();
    removeEventListener("focusin", note);
  };
}
