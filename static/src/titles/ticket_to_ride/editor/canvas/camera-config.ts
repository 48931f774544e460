import type { ReadonlySignal } from "@preact/signals";
import type { CameraConfig } from "../../../../table/camera";
import { fitted } from "../../../../table/view";
import { type Bounds, clamp } from "../../map/geometry/shapes";
import { opening } from "../../map/geometry/view";

/** What the camera takes for the sheet. The real one changes size, and is drawn overflowing this. */
export const PLANE: Bounds = { left: 0, top: 0, right: 1000, bottom: 1000 };
export const VIEW_BOX = "0 0 1000 1000";

/** Any corner of the sheet can be brought to the middle of the window, where it is easy to work on. */
export function cameraConfig(sheet: ReadonlySignal<Bounds>): CameraConfig {
  return {
    sheet: PLANE,
    scaleLimits: () => [0.08, 3.2],
    confined({ x, y, k }, { width, height }) {
      const { left, top, right, bottom } = sheet.peek();
      return {
        x: clamp(x, width / 2 - right * k, width / 2 - left * k),
        y: clamp(y, height / 2 - bottom * k, height / 2 - top * k),
        k,
      };
    },
    opening: (size) => opening(sheet.peek(), size),
    whole: (size) => fitted(sheet.peek(), size),
  };
}
