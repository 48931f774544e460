/** Where things go along the chart, and on the map. */
import type { Framing } from "../table/camera";
import { type Bounds, boundsOf, distance, type Point } from "../table/plane";
import { centred, filling, scaleToFit, shows, type View } from "../table/view";

/** A press this many pixels to the side of a costly move's mark means that move. */
const REACH = 16;
/** Marks that are closer than this, in percent of the chart's width, would hide each other on a phone. */
const CROWDED = 6;
/** Room on each side of the moves for their labels, in pixels. */
const PADDING = { x: 46, y: 34 };
/** As shares of the sheet's height on a phone: what a label needs, and what leaves room for two. */
const LABEL = 0.12;
const FAR_OFF = 0.45;
/** The least scale, for a window with no room at all. */
const FURTHEST = 0.05;

/** Which of the marks a press means, or -1. */
export function markMeant(press: Point, marks: readonly Point[]): number {
  const near = marks.filter(({ x }) => Math.abs(x - press.x) <= REACH);
  return marks.indexOf(near.sort((a, b) => distance(a, press) - distance(b, press))[0] as Point);
}

/** Marks from left to right, in percent. One that would hide the last goes to the chart's far edge. */
export function apart(marks: readonly Point[]): Point[] {
  const placed: Point[] = [];
  for (const { x, y } of marks) {
    const last = placed.at(-1);
    const hides = last && x - last.x < CROWDED && Math.abs(y - last.y) < 50;
    placed.push({ x, y: hides ? (last.y > 50 ? 0 : 100) : y });
  }
  return placed;
}

/**
 * Where a move's label hangs: on its side that faces away from the other move, so that the two keep apart.
 * At the edge of a `sheet` it would cover a small move, so it changes sides if the other is far off.
 */
export function labelPlace(
  own: readonly Point[],
  other: readonly Point[],
  overIfLevel: boolean,
  sheet?: Bounds,
) {
  const middle = ({ top, bottom }: Bounds) => (top + bottom) / 2;
  const area = boundsOf(own);
  const lower = other.length > 0 ? middle(boundsOf(other)) - middle(area) : 0;
  const away = Math.abs(lower) < 1 ? overIfLevel : lower > 0;
  const alone = sheet && (other.length === 0 || Math.abs(lower) > FAR_OFF * (sheet.bottom - sheet.top));
  const over = alone && cramped(area, sheet, away) ? !away : away;
  const edge = over ? area.top : area.bottom;
  // A way that runs askew has its label at its end, and a square has it in the middle.
  const near = own.filter(({ y }) => Math.abs(y - edge) < 1);
  return { x: near.reduce((sum, { x }) => sum + x, 0) / near.length, y: edge, over };
}

function cramped(area: Bounds, sheet: Bounds, over: boolean): boolean {
  const room = over ? area.top - sheet.top : sheet.bottom - area.bottom;
  const label = LABEL * (sheet.bottom - sheet.top);
  return room < label && area.bottom - area.top < 2 * label;
}

/** Whether an area lies on the sheet, and does not fill it. A map that grows overflows its sheet. */
export function within(area: Bounds, sheet: Bounds): boolean {
  const across = area.left >= sheet.left && area.right <= sheet.right;
  const down = area.top >= sheet.top && area.bottom <= sheet.bottom;
  return across && down && area.right - area.left < sheet.right - sheet.left;
}

/** Shows an area at the `closeUp` scale, or as near as fits. A map that already does so stays where it is. */
export function framing(area: Bounds, sheet: Bounds, before: View, closeUp: number): Framing {
  return (size) => {
    const room = { width: size.width - 2 * PADDING.x, height: size.height - 2 * PADDING.y };
    const k = Math.min(Math.max(before.k, closeUp), Math.max(FURTHEST, scaleToFit(area, room)));
    const inset = { ...before, x: before.x - PADDING.x, y: before.y - PADDING.y };
    if (k === before.k && shows(inset, area, room)) return before;
    const view = centred(area, size, k);
    return within(area, sheet) ? filling(view, sheet, size) : view;
  };
}
