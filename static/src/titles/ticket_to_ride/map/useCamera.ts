import { computed, type ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Camera, createCamera } from "./camera";
import { contentOf, type Layout } from "./geometry/layout";
import { boundsOf, extremes } from "./geometry/shapes";
import type { BoardMapProps, MapTarget } from "./types";

const REVEAL_MARGIN = 24;

/** Runs the camera, and moves it to whatever the rest of the page points at. */
export function useCamera(
  layout: ReadonlySignal<Layout>,
  { marks, selected, litRoutes, trace, whole }: BoardMapProps,
) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const { bounds } = layout.peek();

  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return;
    const goals = layout.peek().cities.filter(({ id }) => marks.peek().get(id) === "goal");
    const interest = goals.length > 0 ? boundsOf(goals, REVEAL_MARGIN) : undefined;
    camera.current = createCamera(
      frame.current,
      sheet.current,
      bounds,
      () => contentOf(layout.peek()),
      interest,
    );
    return camera.current.dispose;
  }, [bounds, layout, marks]);

  useLayoutEffect(() => whole?.subscribe((wanted) => wanted && camera.current?.fit()), [whole]);

  useEffect(() => {
    const sources: (() => (MapTarget & { run?: string })[])[] = [
      () => [...marks.value].filter(([, mark]) => mark === "lit").map(([city]) => ({ city })),
      () => [...litRoutes.value].map((route) => ({ route })),
      () => (selected.value ? [selected.value] : []),
      () => trace?.value?.routes.map((route) => ({ route, run: trace.value?.key })) ?? [],
    ];
    // Compared as text, so that a new collection with the same contents does not undo the player's pan.
    const stops = sources.map((source) =>
      computed(() => JSON.stringify(source())).subscribe(() =>
        reveal(camera.current, layout.peek(), source()),
      ),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [layout, marks, selected, litRoutes, trace]);

  return { frame, sheet, camera };
}

export function reveal(camera: Camera | null, layout: Layout, targets: readonly MapTarget[]): void {
  const points = [
    ...layout.routes
      .filter(({ id }) => targets.some(({ route }) => route === id))
      .flatMap(({ line }) => line),
    ...layout.cities
      .filter(({ id }) => targets.some(({ city }) => city === id))
      .flatMap((city) => [city, ...extremes(city.label)]),
  ];
  if (points.length > 0) camera?.reveal(boundsOf(points, REVEAL_MARGIN));
}
