import { type Bounds, boundsOf, clamp, type Point } from "../../../../table/plane";
import type { Draft } from "./draft";

const BLANK_SHEET = { width: 840, height: 630 };
/** A plain sheet grows by the second when a city comes within the first of its edge. */
const [NEAR_EDGE, MARGIN] = [45, 160];
const FRAME = 20;

/** The scenery's sheet, or else a plain one that grows from `before` to leave room around the cities. */
export function sheetFor({ scenery, cities }: Draft, before?: Bounds): Bounds {
  if (scenery) return { left: 0, top: 0, right: scenery.width, bottom: scenery.height };
  const { width, height } = BLANK_SHEET;
  if (cities.length === 0) return before ?? { left: 0, top: 0, right: width, bottom: height };
  const near = boundsOf(cities, NEAR_EDGE);
  const roomy = boundsOf(cities, before ? MARGIN : 2 * NEAR_EDGE);
  if (before)
    return {
      left: near.left < before.left ? roomy.left : before.left,
      top: near.top < before.top ? roomy.top : before.top,
      right: near.right > before.right ? roomy.right : before.right,
      bottom: near.bottom > before.bottom ? roomy.bottom : before.bottom,
    };
  const wider = Math.max(0, width - roomy.right + roomy.left) / 2;
  const taller = Math.max(0, height - roomy.bottom + roomy.top) / 2;
  const { left, top, right, bottom } = roomy;
  return { left: left - wider, top: top - taller, right: right + wider, bottom: bottom + taller };
}

export function onSheet({ x, y }: Point, { left, top, right, bottom }: Bounds): Point {
  return { x: clamp(x, left + FRAME, right - FRAME), y: clamp(y, top + FRAME, bottom - FRAME) };
}
