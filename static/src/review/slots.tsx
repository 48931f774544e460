/** Where a review goes in a title's table. The review itself loads lazily, and fills these. */
import { type ComponentChildren, createContext, type FunctionComponent, type RefObject } from "preact";
import { useContext } from "preact/hooks";
import type { Camera } from "../table/camera";
import type { Pane } from "../table/dock/Tabs";
import type { Bounds } from "../table/plane";

export interface MapSlot {
  camera: RefObject<Camera | null>;
  /** The part of the board that the map's sheet stands for. */
  sheet: Bounds;
}

export interface ReviewSlots {
  /** In place of the status bar. */
  header?: ComponentChildren;
  /** Before the title's own. */
  panes: readonly Pane[];
  /** Under the map. */
  inset: ComponentChildren;
  footer: ComponentChildren;
  Marks: FunctionComponent<MapSlot>;
}

export const ReviewContext = createContext<ReviewSlots | null>(null);

/** Put it on a map's sheet, over the pieces. */
export function ReviewMarks(props: MapSlot) {
  const review = useContext(ReviewContext);
  return review && <review.Marks {...props} />;
}
