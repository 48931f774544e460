import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { boundsOf } from "../../../table/plane";
import { onChange, useMapCamera } from "../../../table/useMapCamera";
import { type Camera, createCamera } from "./camera";
import { contentOf, type Layout } from "./geometry/layout";
import { extremes } from "./geometry/shapes";
import type { BoardMapProps, MapTarget } from "./types";

const REVEAL_MARGIN = 24;

/** Runs the camera, and moves it to whatever the rest of the page points at. */
export function useCamera(
  layout: ReadonlySignal<Layout>,
  { marks, selected, litRoutes, trace, whole }: BoardMapProps,
) {
  const { bounds } = layout.peek();

  function mount(frame: HTMLElement, sheet: HTMLElement) {
    const goals = layout.peek().cities.filter(({ id }) => marks.peek().get(id) === "goal");
    const interest = goals.length > 0 ? boundsOf(goals, REVEAL_MARGIN) : undefined;
    return createCamera(frame, sheet, bounds, () => contentOf(layout.peek()), interest);
  }

  const { frame, sheet, camera } = useMapCamera(mount, [bounds, layout, marks]);

  useLayoutEffect(() => whole?.subscribe((wanted) => wanted && camera.current?.fit()), [whole]);

  useEffect(() => {
    const sources: (() => (MapTarget & { run?: string })[])[] = [
      () => [...marks.value].filter(([, mark]) => mark === "lit").map(([city]) => ({ city })),
      () => [...litRoutes.value].map((route) => ({ route })),
      () => (selected.value ? [selected.value] : []),
      () => trace?.value?.routes.map((route) => ({ route, run: trace.value?.key })) ?? [],
    ];
    const stops = sources.map((source) =>
      onChange(source, (targets) => reveal(camera.current, layout.peek(), targets), true),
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
