import { distance, type Point } from "../../../../table/plane";
import type { MapTarget } from "../types";
import { CITY_RADIUS, type Layout } from "./layout";
import { distanceToBox } from "./shapes";

/** The route or city nearest to a point, if any is within reach. A city's name counts as the city. */
export function snap(layout: Layout, point: Point, reach: number): MapTarget | null {
  let nearest: MapTarget | null = null;
  let least = reach;
  const consider = (target: MapTarget, gap: number) => {
    if (gap >= least) return;
    nearest = target;
    least = gap;
  };
  for (const city of layout.cities) {
    consider({ city: city.id }, distance(point, city) - CITY_RADIUS);
    // A name is a big target, so it catches only direct hits and leaves near misses to the routes.
    if (distanceToBox(point, city.label) === 0) consider({ city: city.id }, 0);
  }
  for (const { id, cars } of layout.routes) {
    for (const car of cars) consider({ route: id }, distanceToBox(point, car));
  }
  return nearest;
}
