import { type Camera, mountCamera } from "../../../table/camera";
import type { Point } from "../../../table/plane";
import { onChange, useMapCamera } from "../../../table/useMapCamera";
import type { InView } from "../../../table/view";
import { areaOf, squareOf } from "../land";
import type { TableModel } from "../model";
import { cameraConfig, closeUp } from "./camera-config";

/** For this long after the player has moved the map, a rival's tile does not. */
const HANDS_OFF_MS = 4_000;

/** Runs the camera. It frames the growing map until the player takes over, and closes in on a pick. */
export function useCamera(table: TableModel) {
  const { land, turn, view, tileSet, pointed } = table;

  function mount(frame: HTMLElement, sheet: HTMLElement) {
    const config = cameraConfig(
      () => land.peek(),
      () => view.peek().result !== null,
    );
    return mountCamera(frame, sheet, config, tileSet.viewpoint.chosen);
  }

  function follow(camera: Camera) {
    /** The ways back from the close-ups, the nearest last. */
    const comeBack: (() => void)[] = [];
    function closeIn(steps: readonly ("square" | "meeple")[]) {
      while (comeBack.length > steps.length) comeBack.pop()?.();
      const square = turn.focus.peek() as Point;
      for (const step of steps.slice(comeBack.length))
        comeBack.push(camera.detour((view) => closeUp(step, square, view)));
    }
    return [
      onChange(
        () => ({ decision: inView(table), depth: turn.site.value ? 2 : turn.focus.value ? 1 : 0 }),
        ({ decision, depth }) => {
          camera.keepInView(decision);
          closeIn((["square", "meeple"] as const).slice(0, depth));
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
        () => pointed.value,
        (target) => reveal(camera, target?.square ? [target.square] : (target?.segments ?? []).map(squareOf)),
      ),
      () => {
        closeIn([]);
        tileSet.viewpoint.chosen = camera.chosen();
      },
    ];
  }

  return useMapCamera(mount, [table], follow);
}

function inView({ turn }: TableModel): InView {
  const [focus, cities] = [turn.focus.value, turn.relocation.value?.cities];
  if (focus) return { pick: areaOf([focus], 0.08) };
  return { choices: (cities?.map(squareOf) ?? turn.squares.value).map((square) => areaOf([square])) };
}

export function reveal(camera: Camera | null, squares: readonly Point[]): void {
  if (squares.length > 0) camera?.reveal(areaOf(squares, 0.2));
}
