import { type Camera as BareCamera, mountCamera } from "../../../table/camera";
import type { Bounds, Point } from "../../../table/plane";
import { fitted } from "../../../table/view";
import { within } from "./geometry/shapes";
import { centredOn, confined, opening, scaleLimits } from "./geometry/view";

export interface Camera extends BareCamera {
  centreOn(point: Point): void;
}

/**
 * It frames the `content`, and may be panned over the rest of the `board`. Where only a part fits, it
 * starts at the `interest`.
 */
export function createCamera(
  frame: HTMLElement,
  sheet: HTMLElement,
  board: Bounds,
  content: () => Bounds,
  interest?: Bounds,
): Camera {
  const camera = mountCamera(frame, sheet, {
    sheet: board,
    scaleLimits: (size) => scaleLimits(board, size),
    confined: (view, size) => confined(view, board, size),
    opening: (size) => opening(content(), size, interest),
    whole: (size) => fitted(content(), size),
  });
  return {
    ...camera,
    reveal: (area) => camera.reveal(within(content(), area)),
    centreOn: (point) => camera.move((view, size) => centredOn(view, point, size)),
  };
}
