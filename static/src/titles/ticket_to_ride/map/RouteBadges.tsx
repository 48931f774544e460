import { useComputed } from "@preact/signals";
import type { RouteShape } from "./geometry/layout";
import { middleOf } from "./geometry/shapes";
import { isBorrowed, type PieceProps } from "./piece";

/** The badges on a route. They lie over all routes, so that a double's other track never hides one. */
export function RouteBadges({ shape, map }: PieceProps<RouteShape>) {
  const { id, cars, span } = shape;
  const recent = useComputed(() => map.recent?.value.has(id)).value;
  const borrowed = useComputed(() => isBorrowed(map, id)).value;
  // Between two cars, where they hide no symbol.
  const joint = (index: number) => (cars.length > 1 ? middleOf(cars.slice(index, index + 2)) : undefined);
  const spark = recent && (joint(Math.floor((cars.length - 2) / 2)) ?? span[0]);
  const ghost = borrowed && (joint(Math.ceil((cars.length - 2) / 2)) ?? span.at(-1));
  return (
    <>
      {ghost && <use href="#map-borrowed" x={ghost.x} y={ghost.y} />}
      {spark && <use href="#map-spark" x={spark.x} y={spark.y - (ghost ? 19 : 0)} />}
    </>
  );
}
