/** A city's cubes lie in a tray beside it, large enough to read at any zoom, and where they hide least. */
import { type Cell, keyOf } from "../../../table/grid/grid";
import type { Bounds, Point } from "../../../table/plane";
import { citySize, cubesOf } from "../art/City";
import { GRID, RADIUS, towards } from "../art/curves";
import type { Network } from "./network";

export interface Tray {
  hex: Cell;
  area: Bounds;
  /** One for each of `cubesOf` the city. */
  places: Point[];
}

/** Something that a tray should not cover, and how much that matters. */
interface Obstacle {
  area: Bounds;
  weight: number;
}

const BEARINGS = Array.from({ length: 12 }, (_, index) => (index * Math.PI) / 6);
/** In cubes. */
const SPACING = 1.06;
const RIM = 0.17;

export function cubeSize(scale: number): number {
  return Math.max(0.35 * GRID.pitch, 10 / scale);
}

/** By the key of each city that has cubes. They keep off a drafted route too, and inside the `board`. */
export function layTrays(
  network: Network,
  route: readonly Cell[],
  board: Bounds,
  scale: number,
): Map<string, Tray> {
  const [size, radius] = [cubeSize(scale), RADIUS * citySize(scale)];
  const along = (hexes: readonly Cell[], weight: number) =>
    hexes.slice(1).flatMap((hex, index) =>
      [GRID.centre(hex), towards(hex, hexes[index] as Cell)].map((point) => ({
        area: around(point, 18),
        weight,
      })),
    );
  const obstacles: Obstacle[] = [
    ...network.links.flatMap(({ hexes }) => along(hexes, 1)),
    ...along(route, 2),
    ...network.towns.map(({ hex }) => ({ area: around(GRID.centre(hex), 25), weight: 5 })),
    ...network.cities.map(({ hex }) => ({ area: around(GRID.centre(hex), 0.7 * radius), weight: 8 })),
  ];
  const trays = new Map<string, Tray>();
  for (const { hex, cubes } of network.cities) {
    const [centre, count] = [GRID.centre(hex), cubesOf(cubes).length];
    if (count === 0) continue;
    function cost({ area }: Tray): number {
      const hidden = obstacles.reduce((sum, other) => sum + other.weight * overlap(area, other.area), 0);
      const [x, y] = [area.left + area.right, area.top + area.bottom];
      // Among equals it lies outwards, as most track will be built inwards.
      return hidden + 8 * (overlap(area, area) - overlap(area, board)) - Math.hypot(x, y);
    }
    const [best] = BEARINGS.map((bearing) => ({
      hex,
      ...trayAt(centre, bearing, 0.98 * radius, count, size),
    }))
      .map((tray) => ({ tray, cost: cost(tray) }))
      .sort((a, b) => a.cost - b.cost);
    if (!best) continue;
    trays.set(keyOf(hex), best.tray);
    obstacles.push({ area: best.tray.area, weight: 12 });
  }
  return trays;
}

/** For a tag of this half size: the side of a city where it covers least, and is not taken for another city's. */
export function tagBeside(hex: Cell, half: Point, network: Network, taken: Bounds[], scale: number): Bounds {
  const [{ x, y }, radius] = [GRID.centre(hex), RADIUS * citySize(scale)];
  const others = network.cities.filter((city) => keyOf(city.hex) !== keyOf(hex));
  const avoided = [...taken, ...others.map((city) => around(GRID.centre(city.hex), 1.5 * radius))];
  const cost = (area: Bounds) => avoided.reduce((sum, other) => sum + overlap(area, other), 0);
  const [across, down] = [0.75 * radius + half.x, 0.7 * radius + half.y];
  return [
    { x, y: y + down },
    { x, y: y - down },
    { x: x + across, y },
    { x: x - across, y },
  ]
    .map((at) => ({ left: at.x - half.x, top: at.y - half.y, right: at.x + half.x, bottom: at.y + half.y }))
    .reduce((best, area) => (cost(area) < cost(best) ? area : best));
}

/** It touches a circle round the city, with its long side to it. */
function trayAt(centre: Point, bearing: number, radius: number, count: number, size: number) {
  const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
  const deep = count > 3 ? 2 : 1;
  const upright = Math.abs(dx) > 0.8;
  const columns = upright ? deep : Math.ceil(count / deep);
  const [width, height] = [columns, Math.ceil(count / columns)].map(
    (n) => (n * SPACING + 2 * RIM) * size,
  ) as [number, number];
  const left = centre.x + dx * radius + ((upright ? Math.sign(dx) : dx) - 1) * (width / 2);
  const top = centre.y + dy * radius * 0.9 + ((upright ? dy : Math.sign(dy)) - 1) * (height / 2);
  const places = Array.from({ length: count }, (_, index) => ({
    x: left + (RIM + ((index % columns) + 0.5) * SPACING) * size,
    y: top + (RIM + (Math.floor(index / columns) + 0.5) * SPACING) * size,
  }));
  return { area: { left, top, right: left + width, bottom: top + height }, places };
}

function around({ x, y }: Point, reach: number): Bounds {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

function overlap(a: Bounds, b: Bounds): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(0, across) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}
