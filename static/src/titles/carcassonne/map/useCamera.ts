import { type Camera, mountCamera } from "../../../table/camera";
import type { Point } from "../../../table/plane";
import { onChange, useMapCamera } from "../../../table/useMapCamera";
import { showing } from "../../../table/view";
import { areaOf, squareOf } from "../land";
import type { TableModel } from "../model";
import { cameraConfig, closeUp } from "./camera-config";

/** For this long after the player has moved the map, a rival's tile does not. */
const HANDS_OFF_MS = 4_000;

/** Runs the camera. It frames the growing map until the player takes over, and then only keeps new tiles in sight. */
export function useCamera(table: TableModel) {
  const { land, turn, view, session, tileSet, pointed } = table;

  function mount(frame: HTMLElement, sheet: HTMLElement) {
    const finished = () => view.peek().result !== null;
    // Whoever lays no tile has nothing to tap, and is better served by the whole map.
    const config = cameraConfig(() => land.peek(), {
      finished,
      whole: () => session.past || finished() || view.peek().you === null,
    });
    return mountCamera(frame, sheet, config, tileSet.viewpoint.chosen);
  }

  function follow(camera: Camera) {
    let comeBack: (() => void) | undefined;
    return [
      onChange(
        () => turn.site.value && { x: turn.site.value.x, y: turn.site.value.y },
        (square) => {
          comeBack?.();
          comeBack = square && camera.detour((view) => closeUp(square, view));
        },
        true,
      ),
      onChange(
        () => land.value.tiles.length,
        () => {
          const busy = performance.now() - camera.handledAt() < HANDS_OFF_MS;
          if (!camera.reframe() && !busy) reveal(camera, land.peek().tiles.slice(-1));
        },
      ),
      onChange(
        () => view.value.result !== null,
        (over) => over && camera.fit(),
      ),
      onChange(
        () =>
          turn.city.value
            ? squareOf(turn.city.value)
            : turn.square.value && [turn.square.value.x, turn.square.value.y],
        () => {
          const [city, square] = [turn.city.peek(), turn.square.peek()];
          reveal(camera, city ? [squareOf(city)] : square ? [square] : [], 0.1);
        },
        true,
      ),
      onChange(
        () => pointed.value,
        (target) => reveal(camera, target?.square ? [target.square] : (target?.segments ?? []).map(squareOf)),
      ),
      () => {
        comeBack?.();
        tileSet.viewpoint.chosen = camera.chosen();
      },
    ];
  }

  return useMapCamera(mount, [table], follow);
}

export function reveal(camera: Camera | null, squares: readonly Point[], margin = 0.2): void {
  if (squares.length > 0) camera?.move((view, size) => showing(view, areaOf(squares, margin), size));
}
