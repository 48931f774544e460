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
const GENEROUS = 1.4;
const CLOSEST = 3.2;
/** Below the `needed` scale, the camera closes in to the `given` one for a step of the turn. */
const CLOSE_UPS = {
  square: { finger: { needed: 0.44, given: 0.6 }, mouse: { needed: 0.3, given: 0.44 } },
  meeple: { finger: { needed: 1.1, given: 1.5 }, mouse: { needed: 0.7, given: 1 } },
};
/** In squares: room for the next tile on every side. */
const MARGIN = 1.08;

/** The map has no edge, so the sheet is the start square and all else overflows it. */
export const SHEET = areaOf([{ x: 0, y: 0 }]);

export function cameraConfig(land: () => Land, finished: () => boolean): CameraConfig {
  const content = () => areaOf(land().tiles, finished() ? 0.25 : MARGIN);
  const fit = (size: Size) => Math.min(GENEROUS, scaleToFit(content(), size));
  const whole: Framing = (size) => centred(content(), size, fit(size));
  return {
    sheet: SHEET,
    scaleLimits: (size) => [Math.min(FURTHEST, fit(size)), CLOSEST],
    confined: (view, size) => middleOver(view, content(), size),
    opening: whole,
    whole,
  };
}

/** Close enough to match a tile's edges or tell its spots apart, or nothing if the view already is. */
export function closeUp(step: keyof typeof CLOSE_UPS, square: Point, view: View): Framing | undefined {
  const { needed, given } = CLOSE_UPS[step][matchMedia("(pointer: coarse)").matches ? "finger" : "mouse"];
  if (view.k >= needed) return;
  const { x, y } = centreOf(square);
  // The tile stays under the finger, which may be about to tap it again.
  const closer = { x: view.x + x * (view.k - given), y: view.y + y * (view.k - given), k: given };
  return (size) => showing(closer, areaOf([square], 0.3), size);
}
