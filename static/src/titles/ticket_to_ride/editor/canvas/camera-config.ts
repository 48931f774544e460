import type { ReadonlySignal } from "@preact/signals";
import type { CameraConfig } from "../../../../table/camera";
import type { Bounds } from "../../../../table/plane";
import { fitted, middleOver } from "../../../../table/view";
import { opening } from "../../map/geometry/view";

/** What the camera takes for the sheet. The real one changes size, and is drawn overflowing this. */
export const PLANE: Bounds = { left: 0, top: 0, right: 1000, bottom: 1000 };
export const VIEW_BOX = "0 0 1000 1000";

/** Any corner of the sheet can be brought to the middle of the window, where it is easy to work on. */
export function cameraConfig(sheet: ReadonlySignal<Bounds>): CameraConfig {
  return {
    sheet: PLANE,
    scaleLimits: () => [0.08, 3.2],
    confined: (view, size) => middleOver(view, sheet.peek(), size),
    opening: (size) => opening(sheet.peek(), size),
    whole: (size) => fitted(sheet.peek(), size),
  };
}
