import type { CameraConfig, Framing, SavedView } from "../../../table/camera";
import type { Point } from "../../../table/plane";
import { centred, middleOver, type Size, scaleToFit, showing, type View } from "../../../table/view";
import { areaOf, centreOf, type Land } from "../land";

/** A view that the player chose, if they have. */
export interface Viewpoint {
  chosen?: SavedView;
}

/** Scales, in hundreds of pixels to a tile. */
const FURTHEST = 0.2;
const TOUCHABLE = 0.44;
const GENEROUS = 1.4;
const CLOSEST = 3.2;
const FOR_A_FINGER = { needed: 1.1, given: 1.5 };
const FOR_A_MOUSE = { needed: 0.7, given: 1 };
/** In squares: room for the next tile on every side. */
const MARGIN = 1.08;

/** The map has no edge, so the sheet is the start square and all else overflows it. */
export function cameraConfig(
  land: () => Land,
  wanted: { whole(): boolean; finished(): boolean },
): CameraConfig {
  const content = () => areaOf(land().tiles, wanted.finished() ? 0.25 : MARGIN);
  const fit = (size: Size) => Math.min(GENEROUS, scaleToFit(content(), size));
  const whole: Framing = (size) => centred(content(), size, fit(size));
  return {
    sheet: areaOf([{ x: 0, y: 0 }]),
    scaleLimits: (size) => [Math.min(FURTHEST, fit(size)), CLOSEST],
    confined: (view, size) => middleOver(view, content(), size),
    opening(size) {
      if (wanted.whole() || fit(size) >= TOUCHABLE) return whole(size);
      return showing(centred(content(), size, TOUCHABLE), areaOf(land().tiles.slice(-1), 1), size);
    },
    whole,
  };
}

/** Close enough to tell a tile's meeple spots apart, or nothing if the view already is. The tile stays put. */
export function closeUp(square: Point, view: View): Framing | undefined {
  const { needed, given } = matchMedia("(pointer: coarse)").matches ? FOR_A_FINGER : FOR_A_MOUSE;
  if (view.k >= needed) return;
  const { x, y } = centreOf(square);
  const closer = { x: view.x + x * (view.k - given), y: view.y + y * (view.k - given), k: given };
  return (size) => showing(closer, areaOf([square], 0.45), size);
}
