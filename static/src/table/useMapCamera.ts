import { computed, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera";

/**
 * Runs a camera while a map is shown. Put `frame` on the map's window and `sheet` on what moves in it.
 * `follow` ties the new camera to the game, and returns the functions that stop that.
 */
export function useMapCamera<Own extends Camera>(
  mount: (frame: HTMLElement, sheet: HTMLElement) => Own,
  inputs: readonly unknown[],
  follow?: (camera: Own) => (() => void)[],
) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Own | null>(null);
  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return;
    // Safari 15 has no `overflow: clip`, and so scrolls to a focused piece behind the camera's back.
    frame.current.onscroll = () => frame.current?.scrollTo(0, 0);
    const own = mount(frame.current, sheet.current);
    camera.current = own;
    const stops = follow?.(own) ?? [];
    return () => {
      for (const stop of stops) stop();
      own.dispose();
    };
  }, inputs);
  return { frame, sheet, camera };
}

/** Values are compared as JSON, so that a new object with the same contents does not undo the player's pan. */
export function onChange<T>(source: () => T, act: (value: T) => void, atOnce = false): () => void {
  let skip = !atOnce;
  return computed(() => JSON.stringify(source() ?? null)).subscribe(() => {
    if (!skip) act(untracked(source));
    skip = false;
  });
}
