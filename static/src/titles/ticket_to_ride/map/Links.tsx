import { distance } from "../../../table/plane";
import { arc, pathData, trace } from "./geometry/curve";
import type { CityShape } from "./geometry/layout";
import type { BoardMapProps } from "./types";

const CLEAR_OF_CITY = 15;

/** A dashed arc between the cities of each ticket pointed at. */
export function Links({ cities, links }: { cities: readonly CityShape[]; links: BoardMapProps["links"] }) {
  const paths = links.value.flatMap((ends) => {
    const [west, east] = cities.filter(({ id }) => ends.includes(id)).sort((a, b) => a.x - b.x);
    if (!west || !east) return [];
    const curve = arc(west, east, -0.09 * distance(west, east));
    return pathData(trace(curve, CLEAR_OF_CITY, curve.length - CLEAR_OF_CITY));
  });
  if (paths.length === 0) return null;
  return (
    <g class="map-links">
      <path class="map-link-edge" d={paths.join("")} />
      <path class="map-link" d={paths.join("")} />
    </g>
  );
}
