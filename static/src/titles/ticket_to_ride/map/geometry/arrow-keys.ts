import { boundsOf, distance, type Point } from "../../../../table/plane";
import type { Layout, RouteShape } from "./layout";
import { middleOf } from "./shapes";

/** A route or a city, at the place that the arrow keys steer by. Their ids never coincide. */
export interface Stop extends Point {
  id: string;
}

export function stopsOf({ cities, routes }: Layout): Stop[] {
  return [...cities, ...routes.map(({ id, span }) => ({ id, ...middleOf(span) }))];
}

/**
 * The nearest stop within 45° of a direction. With distance as |dx| + |dy|, a step into the quarter
 * that holds a goal always ends nearer to it, so every stop of any board can be reached.
 */
export function stopTowards(stops: readonly Stop[], id: string, direction: Point): Stop | undefined {
  const from = stops.find((stop) => stop.id === id);
  if (!from) return undefined;
  let nearest: Stop | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const stop of stops) {
    const ahead = (stop.x - from.x) * direction.x + (stop.y - from.y) * direction.y;
    const aside = Math.abs((stop.x - from.x) * direction.y - (stop.y - from.y) * direction.x);
    if (stop === from || aside > ahead || ahead + aside >= least) continue;
    nearest = stop;
    least = ahead + aside;
  }
  return nearest;
}

/** A city's routes, clockwise from north. */
export function routesAround({ cities, routes }: Layout, id: string): string[] {
  const city = cities.find((shape) => shape.id === id);
  if (!city) return [];
  const bearing = ({ cars }: RouteShape) => {
    const { x, y } = nearestTo(city, cars) ?? city;
    return -Math.atan2(x - city.x, y - city.y);
  };
  return routes
    .filter(({ route }) => route.a === id || route.b === id)
    .sort((a, b) => bearing(a) - bearing(b))
    .map((shape) => shape.id);
}

/** Where the keyboard starts: this city is in view however the map opens. */
export function centralCity({ cities }: Layout): string | undefined {
  const { left, top, right, bottom } = boundsOf(cities);
  return nearestTo({ x: (left + right) / 2, y: (top + bottom) / 2 }, cities)?.id;
}

function nearestTo<Place extends Point>(point: Point, places: readonly Place[]): Place | undefined {
  return [...places].sort((a, b) => distance(point, a) - distance(point, b))[0];
}
