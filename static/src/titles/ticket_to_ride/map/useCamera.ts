import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type Bounds, boundsOf } from "../../../table/plane";
import { onChange, useMapCamera } from "../../../table/useMapCamera";
import type { InView } from "../../../table/view";
import { type Camera, createCamera } from "./camera";
import { contentOf, type Layout } from "./geometry/layout";
import { extremes, within } from "./geometry/shapes";
import type { BoardMapProps, MapTarget } from "./types";

const REVEAL_MARGIN = 24;

/** Runs the camera, and moves it to whatever the rest of the page points at. */
export function useCamera(
  layout: ReadonlySignal<Layout>,
  { marks, selected, openClaim, claimable, focusing, litRoutes, trace, whole }: BoardMapProps,
) {
  const { bounds } = layout.peek();

  function mount(frame: HTMLElement, sheet: HTMLElement) {
    const goals = layout.peek().cities.filter(({ id }) => marks.peek().get(id) === "goal");
    const interest = goals.length > 0 ? boundsOf(goals, REVEAL_MARGIN) : undefined;
    return createCamera(frame, sheet, bounds, () => contentOf(layout.peek()), interest);
  }

  const { frame, sheet, camera } = useMapCamera(mount, [bounds, layout, marks]);

  useLayoutEffect(() => whole?.subscribe((wanted) => wanted && camera.current?.fit()), [whole]);

  /** The pick, or the ends of the tickets on offer, or the routes that a picked card can go on. */
  function decision(): InView {
    const offering = [...marks.value.values()].includes("offered");
    const cities = offering ? [...marks.value.keys()].map((city) => ({ city })) : [];
    const pick = selected.value ?? openClaim?.value;
    const routes = focusing?.value ? [...claimable.value] : [];
    return {
      pick: areaOf(layout.peek(), pick ? [pick] : cities),
      choices: routes.flatMap((route) => areaOf(layout.peek(), [{ route }]) ?? []),
    };
  }

  useEffect(() => {
    const sources: (() => (MapTarget & { run?: string })[])[] = [
      () => [...marks.value].filter(([, mark]) => mark === "lit").map(([city]) => ({ city })),
      () => [...litRoutes.value].map((route) => ({ route })),
      () => trace?.value?.routes.map((route) => ({ route, run: trace.value?.key })) ?? [],
    ];
    const stops = sources.map((source) =>
      onChange(source, (targets) => reveal(camera.current, layout.peek(), targets), true),
    );
    stops.push(onChange(decision, (wanted) => camera.current?.keepInView(wanted), true));
    return () => {
      for (const stop of stops) stop();
    };
  }, [layout, marks, selected, openClaim, claimable, focusing, litRoutes, trace]);

  return { frame, sheet, camera };
}

export function reveal(camera: Camera | null, layout: Layout, targets: readonly MapTarget[]): void {
  const area = areaOf(layout, targets);
  if (area) camera?.reveal(area);
}

function areaOf(layout: Layout, targets: readonly MapTarget[]): Bounds | undefined {
  const points = [
    ...layout.routes
      .filter(({ id }) => targets.some(({ route }) => route === id))
      .flatMap(({ line }) => line),
    ...layout.cities
      .filter(({ id }) => targets.some(({ city }) => city === id))
      .flatMap((city) => [city, ...extremes(city.label)]),
  ];
  return points.length > 0 ? within(contentOf(layout), boundsOf(points, REVEAL_MARGIN)) : undefined;
}
