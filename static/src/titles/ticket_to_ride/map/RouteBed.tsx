import { useComputed } from "@preact/signals";
import { pathData } from "./geometry/curve";
import type { RouteShape } from "./geometry/layout";
import { isBorrowed, type PieceProps, useFaded, useTrackState } from "./piece";
import { hasWorks } from "./RouteWorks";

/** The rail and any highlight. Beds lie under all routes, so a highlight never covers a neighbour. */
export function RouteBed({ shape, map, hovered }: PieceProps<RouteShape>) {
  const { id, route } = shape;
  const { owner, closed } = useTrackState(map, id);
  const glow = useComputed(() => {
    if (map.selected.value?.route === id) return "selected";
    if (map.litRoutes.value.has(id)) return "lit";
    if (map.claimable.value.has(id)) return hovered.value?.route === id ? "hovered" : "claimable";
    return undefined;
  }).value;
  const planned = useComputed(() => map.planned?.value.has(id)).value;
  const borrowed = useComputed(() => isBorrowed(map, id)).value;
  const faded = useFaded(map, id);
  const span = pathData(shape.span);
  const rail = route.ferry ? "map-rail map-sea-lane" : "map-rail";
  return (
    <g
      class="map-bed"
      data-glow={glow}
      data-faded={faded}
      data-works={hasWorks(shape) || undefined}
      data-occupied={owner !== undefined || closed || undefined}
    >
      <path class={rail} d={pathData(shape.line)} />
      {(planned || borrowed) && <Guide shape={shape} broken={!planned} />}
      {glow && <path class="map-glow-edge" d={span} />}
      {glow && <path class="map-glow" d={span} />}
    </g>
  );
}

/** The planner's outline: whole for a route to claim, broken for one to borrow with a station. */
function Guide({ shape, broken }: { shape: RouteShape; broken: boolean }) {
  const line = pathData(shape.line);
  const span = pathData(shape.span);
  return (
    <g class="map-guide" data-broken={broken || undefined}>
      <path class="map-guide-link" d={line} />
      <path class="map-guide-band" d={span} />
      <path class="map-guide-lining" d={span} />
    </g>
  );
}
