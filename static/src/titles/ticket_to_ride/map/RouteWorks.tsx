import { Bridge } from "./Bridge";
import { pathData } from "./geometry/curve";
import type { RouteShape } from "./geometry/layout";
import { type PieceProps, useFaded } from "./piece";

/** A track's bridge or new sleepers. They lie over all beds, so that no neighbour's highlight hides them. */
export function RouteWorks({ shape, map }: PieceProps<RouteShape>) {
  const { route, added } = shape;
  const faded = useFaded(map, shape.id);
  const span = pathData(shape.span);
  return (
    <g data-faded={faded}>
      {route.bridge && <Bridge track={shape} />}
      {added && <path class="map-ballast" d={span} />}
      {added && <path class="map-sleepers" d={span} />}
    </g>
  );
}

export function hasWorks({ route, added }: RouteShape): boolean {
  return Boolean(route.bridge || added);
}
