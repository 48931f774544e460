import { boundsOf, type Point } from "../../../../table/plane";
import { CITY_RADIUS, type RouteShape } from "../geometry/layout";
import { type Box, distanceToBox, gapBetween } from "../geometry/shapes";
import { CAR_LENGTH } from "../geometry/track";
import { cityPair } from "../ids";
import { pathsCross, touch } from "./network/crossings";

/** What is wrong with a drawing, as the ids of the routes and cities concerned. */
export interface Flaws {
  crossings: string[][];
  /** Routes whose cars overlap although they do not cross. */
  overlaps: string[][];
  /** A route, and a city under one of its cars. */
  overruns: string[][];
  /** Routes whose cars are drawn plainly shorter than usual. */
  cramped: string[][];
}

export function flawsOf(routes: readonly RouteShape[], cities: readonly (Point & { id: string })[]): Flaws {
  const flaws: Flaws = { crossings: [], overlaps: [], overruns: [], cramped: [] };
  const areas = routes.map((shape) => ({
    shape,
    pair: cityPair(shape.route),
    bounds: boundsOf(shape.line, 9),
  }));
  areas.forEach(({ shape, pair, bounds }, index) => {
    if (shape.cars.some(({ width }) => width < 0.85 * CAR_LENGTH)) flaws.cramped.push([shape.id]);
    for (const city of cities) {
      if (!touch(bounds, { left: city.x, top: city.y, right: city.x, bottom: city.y }, CITY_RADIUS)) continue;
      if (shape.cars.some((car) => distanceToBox(city, car) < CITY_RADIUS))
        flaws.overruns.push([shape.id, city.id]);
    }
    for (const other of areas.slice(0, index)) {
      if (other.pair === pair || !touch(bounds, other.bounds, 0)) continue;
      if (pathsCross(shape.line, other.shape.line)) flaws.crossings.push([shape.id, other.shape.id]);
      else if (shape.cars.some((car) => covers(car, other.shape)))
        flaws.overlaps.push([shape.id, other.shape.id]);
    }
  });
  return flaws;
}

export function covers(box: Box, { cars }: RouteShape): boolean {
  const reach = box.width / 2 + CAR_LENGTH;
  return cars.some(
    (car) => Math.abs(car.x - box.x) < reach && Math.abs(car.y - box.y) < reach && gapBetween(box, car) < 0,
  );
}
