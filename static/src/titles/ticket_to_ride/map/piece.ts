import { computed, type ReadonlySignal, useComputed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { BoardMapProps, MapTarget, MapText } from "./types";

export interface PieceProps<Shape> {
  shape: Shape;
  map: BoardMapProps;
  hovered: ReadonlySignal<MapTarget | null>;
  /** The one piece that the Tab key stops at. */
  tabStop: ReadonlySignal<string | undefined>;
}

export function targetOf(event: Event): MapTarget | null {
  const element = (event.target as Element).closest<SVGElement>("[data-route], [data-city]");
  return element && { route: element.dataset.route, city: element.dataset.city };
}

/** A data attribute that is there or not. Passed as a signal, it changes without redrawing the piece. */
export function useFlag(test: () => boolean | undefined): ReadonlySignal<true | undefined> {
  return useComputed(() => test() || undefined);
}

/** Whether an empty route steps back while the viewer looks for somewhere to play a colour or a card. */
export function useFaded(map: BoardMapProps, id: string) {
  return useFlag(
    () =>
      map.focusing?.value &&
      !map.owners.value.has(id) &&
      !map.claimable.value.has(id) &&
      !map.litRoutes.value.has(id) &&
      map.selected.value?.route !== id,
  );
}

export function isBorrowed(map: BoardMapProps, id: string): boolean | undefined {
  return map.plannedStations?.value.some(({ route }) => route === id);
}

/** What is on a track. An owner overrides a closure. */
export function useTrackState(map: BoardMapProps, id: string) {
  const owner = useComputed(() => map.owners.value.get(id)).value;
  const closed = useComputed(() => map.closed?.value.has(id) ?? false).value;
  return { owner, closed: closed && !owner };
}

/** Whether a piece was put down after the first render, and so should be seen to land. */
export function useArrived(present: boolean): boolean {
  const wasAbsent = useRef(false);
  if (!present) wasAbsent.current = true;
  return present && wasAbsent.current;
}

/** A piece's accessible name. Passed as a signal, it changes without redrawing the piece. */
export function useName(text: MapText, kind: "route" | "city", id: string): ReadonlySignal<string> {
  return useMemo(() => computed(() => text[kind](id)), [text, kind, id]);
}
