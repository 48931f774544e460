/** The keys that work alike on every map. */
import { type Camera, ZOOM_STEP } from "./camera";
import type { Point } from "./plane";

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The keys that step back and forth through a list of choices. */
export const BRACKETS: Record<string, 1 | -1 | undefined> = { "[": -1, "]": 1 };

const zoomIn = (camera: Camera | null) => camera?.zoomBy(ZOOM_STEP);

export const CAMERA_KEYS: Record<string, ((camera: Camera | null) => void) | undefined> = {
  "+": zoomIn,
  "=": zoomIn,
  "-": (camera) => camera?.zoomBy(1 / ZOOM_STEP),
  "0": (camera) => camera?.fit(),
};

export function isConfirmKey(key: string): boolean {
  return key === "Enter" || key === " ";
}

/** Any chord is the browser's, but for brackets, which many layouts type with AltGr or Option. */
export function isBrowserShortcut({ key, metaKey, altKey, ctrlKey }: KeyboardEvent): boolean {
  return metaKey || (altKey ? !BRACKETS[key] : ctrlKey);
}
