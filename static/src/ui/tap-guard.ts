import { afterChanges } from "./page-changes";

/**
 * Stops a press from committing anything that the player has had no time to see. It notes when each button
 * last changed or moved, and whatever commits asks `meant()` first.
 *
 * A button has changed if its label, its prompt or whether it is enabled has. `data-means` stands in for
 * those three, and `data-repeatable` lets it be pressed twice in a row.
 */

/** Their buttons commit nothing, and can be hundreds. */
const UNWATCHED = ".map-sheet, .log-lines, .board-list, .chat";
/** A button that lifts under the pointer has not moved. */
const SLACK_PX = 12;
/** How long a press may have waited for a busy page. */
const LONGEST_QUEUE_MS = 1_000;
const NEVER = Number.NEGATIVE_INFINITY;

interface Sighting {
  meaning: string;
  x: number;
  y: number;
  onTop: boolean;
  changedAt: number;
  movedAt: number;
}

const sightings = new WeakMap<Element, Sighting>();
let press: { event: Event; button: HTMLElement } | undefined;
let start = { at: 0, byKey: false, held: false, typing: false };
let lastCommit: { button?: Element; at: number } = { at: NEVER };

function look(button: HTMLElement, now: number): Sighting {
  const { left, top, width, height } = button.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const meaning = `${width > 0} ${button.dataset.means ?? describe(button)}`;
  const onTop = button.contains(document.elementFromPoint(x, y));
  const seen = sightings.get(button) ?? { meaning, x, y, onTop, changedAt: now, movedAt: now };
  if (meaning !== seen.meaning) Object.assign(seen, { meaning, changedAt: now });
  if (onTop !== seen.onTop || Math.hypot(x - seen.x, y - seen.y) > SLACK_PX)
    Object.assign(seen, { x, y, onTop, movedAt: now });
  sightings.set(button, seen);
  return seen;
}

function describe(button: HTMLElement): string {
  return [
    button.getAttribute("aria-label") ?? button.textContent,
    button.matches(":disabled, [aria-disabled=true]"),
    button.closest<HTMLElement>("[data-prompt]")?.dataset.prompt,
  ].join();
}

/** After a sleep, Safari can stamp events by a clock that is minutes out, which would refuse every press. */
function timeOf({ timeStamp }: Event): number {
  const now = performance.now();
  return timeStamp > now - LONGEST_QUEUE_MS ? Math.min(timeStamp, now) : now;
}

/** False during a press that came too soon. What happens by itself, outside any press, is always meant. */
export function meant(): boolean {
  if (!press || press.event.eventPhase === Event.NONE || start.typing) return true;
  const { button } = press;
  const now = performance.now();
  const { changedAt, movedAt } = look(button, now);
  const again = lastCommit.button === button ? !("repeatable" in button.dataset) : start.byKey;
  // A key goes to the focus wherever that is, so only a pointer can miss a button that moves.
  const since = Math.max(changedAt, start.byKey ? NEVER : movedAt, again ? lastCommit.at : NEVER);
  const wait = Number.parseFloat(getComputedStyle(button).getPropertyValue("--settle-ms"));
  if (start.held || button.getClientRects().length === 0 || Math.max(0, start.at - since) < wait) {
    button.animate({ opacity: [0.4, 1] }, wait);
    return false;
  }
  lastCommit = { button, at: now };
  press = undefined;
  return true;
}

/** Watches the page until the returned function is called. */
export function guardTaps(): () => void {
  const stopLooking = afterChanges(() => {
    const now = performance.now();
    for (const button of document.querySelectorAll("button"))
      if (!button.closest(UNWATCHED)) look(button, now);
  });

  let begun = false;
  function begin(event: Event) {
    const key = event instanceof KeyboardEvent ? event : undefined;
    const inField = (event.target as Element).matches("textarea, input:not([type=radio], [type=checkbox])");
    start = {
      at: timeOf(event),
      byKey: Boolean(key),
      held: Boolean(key?.repeat),
      typing: Boolean(key) && inField,
    };
    begun = true;
  }
  function click(event: MouseEvent) {
    // A screen reader clicks with no pointer or key before it.
    if (!begun) start = { at: timeOf(event), byKey: true, held: false, typing: false };
    begun = false;
    note(event, (event.target as Element).closest("button"));
  }
  function note(event: Event, button: HTMLElement | null) {
    press = button && !button.closest(UNWATCHED) ? { event, button } : undefined;
  }
  function end() {
    // A click comes in the same task as the key's release.
    setTimeout(() => {
      begun = false;
    });
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", begin, options);
  addEventListener("keydown", begin, options);
  addEventListener("keyup", end, options);
  addEventListener("pointercancel", end, options);
  addEventListener("click", click, options);
  addEventListener("submit", (event) => note(event, event.submitter), options);
  return () => {
    stopLooking();
    listening.abort();
  };
}
