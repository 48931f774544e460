import { computed, type ReadonlySignal, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Camera, mountCamera } from "../../../table/camera";
import type { Point } from "../../../table/plane";
import { showing } from "../../../table/view";
import { areaOf, squareOf } from "../land";
import type { TableModel } from "../model";
import { cameraConfig, closeUp } from "./camera-config";

/** For this long after the player has moved the map, a rival's tile does not. */
const HANDS_OFF_MS = 4_000;

/** Runs the camera. It frames the growing map until the player takes over, and then only keeps new tiles in sight. */
export function useCamera(table: TableModel) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);

  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return;
    const { land, turn, view, session, tileSet, pointed } = table;
    const finished = () => view.peek().result !== null;
    // Whoever lays no tile has nothing to tap, and is better served by the whole map.
    const config = cameraConfig(() => land.peek(), {
      finished,
      whole: () => session.past || finished() || view.peek().you === null,
    });
    const own = mountCamera(frame.current, sheet.current, config, tileSet.viewpoint.chosen);
    camera.current = own;
    let comeBack: (() => void) | undefined;

    const stops = [
      onChange(
        () => turn.site.value && { x: turn.site.value.x, y: turn.site.value.y },
        (square) => {
          comeBack?.();
          comeBack = square && own.detour((view) => closeUp(square, view));
        },
        true,
      ),
      onChange(
        () => land.value.tiles.length,
        () => {
          const busy = performance.now() - own.handledAt() < HANDS_OFF_MS;
          if (!own.reframe() && !busy) reveal(own, land.peek().tiles.slice(-1));
        },
      ),
      onChange(
        () => view.value.result !== null,
        (over) => over && own.fit(),
      ),
      onChange(
        () =>
          turn.city.value
            ? squareOf(turn.city.value)
            : turn.square.value && [turn.square.value.x, turn.square.value.y],
        () => {
          const [city, square] = [turn.city.peek(), turn.square.peek()];
          reveal(own, city ? [squareOf(city)] : square ? [square] : [], 0.1);
        },
        true,
      ),
      onChange(
        () => pointed.value,
        (target) => reveal(own, target?.square ? [target.square] : (target?.segments ?? []).map(squareOf)),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      comeBack?.();
      tileSet.viewpoint.chosen = own.chosen();
      own.dispose();
    };
  }, [table]);

  return { frame, sheet, camera };
}

export function reveal(camera: Camera | null, squares: readonly Point[], margin = 0.2): void {
  if (squares.length > 0) camera?.move((view, size) => showing(view, areaOf(squares, margin), size));
}

/** Values are compared as text, so that a new object with the same contents does not undo the player's pan. */
function onChange<T>(source: () => T, act: (value: T) => void, atOnce = false): () => void {
  const text: ReadonlySignal<string> = computed(() => JSON.stringify(source() ?? null));
  let first = !atOnce;
  return text.subscribe(() => {
    if (!first) act(untracked(source));
    first = false;
  });
}
