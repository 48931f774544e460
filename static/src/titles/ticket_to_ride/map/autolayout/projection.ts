import { clamp, type Point } from "../../../../table/plane";
import type { Place } from "./types";

/** Between the globe and a plane whose unit is the Earth's radius, with y running south. */
export interface Projection {
  toPlane(place: Place): Point;
  /** Longitudes run on past the date line, and latitudes past the poles. */
  toGlobe(point: Point): Place;
  /** Round a pole, north is not the top of the sheet. */
  polar: boolean;
}

const RADIANS = Math.PI / 180;

export function hasPlace<T extends Partial<Place>>(city: T): city is T & Place {
  return Number.isFinite(city.lat) && Number.isFinite(city.lon);
}

/** A conic projection: flat for the tropics or the whole world, a disc for places round a pole. */
export function projectionFor(places: readonly Place[]): Projection {
  const lats = places.map(({ lat }) => lat);
  const lat0 = (Math.min(...lats) + Math.max(...lats)) / 2;
  const { middle: lon0, span } = meridians(places);
  const polar = span > 170 && lats.every((lat) => lat * Math.sign(lat0) > 45);
  // Flatter than a true cone, so that north stays near the top at the board's edges.
  const lean = 0.68 * Math.sin(lat0 * RADIANS) * clamp((240 - span) / 120, 0, 1);
  const cone = polar ? Math.sign(lat0) : Math.abs(lean) < 1e-3 ? 1e-3 : lean;
  const parallel = Math.min(Math.cos(lat0 * RADIANS), span > 200 ? 0.82 : 1);
  const apex = polar ? (90 * cone - lat0) * RADIANS : Math.max(parallel, 0.02) / cone;
  const side = Math.sign(cone);
  return {
    polar,
    toPlane({ lat, lon }) {
      const radius = apex - (lat - lat0) * RADIANS;
      const angle = cone * eastOf(lon0, lon) * RADIANS;
      return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) - apex };
    },
    toGlobe({ x, y }) {
      const radius = side * Math.sqrt(x * x + (y + apex) * (y + apex));
      const angle = Math.atan2(side * x, side * (y + apex));
      return { lat: lat0 + (apex - radius) / RADIANS, lon: lon0 + angle / cone / RADIANS };
    },
  };
}

/** Degrees from one meridian to another, the short way round. */
export function eastOf(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** The map is cut at the widest gap between its places, or at the date line if that is nearly as wide. */
function meridians(places: readonly Place[]): { middle: number; span: number } {
  const lons = places.map(({ lon }) => eastOf(0, lon)).sort((a, b) => a - b);
  let west = lons[0] ?? 0;
  let gap = west + 360 - (lons.at(-1) ?? 0);
  let toBeat = 1.5 * gap;
  lons.forEach((lon, index) => {
    const width = lon - (lons[index - 1] ?? lon);
    if (width > toBeat) [west, gap, toBeat] = [lon, width, width];
  });
  return { middle: west + (360 - gap) / 2, span: 360 - gap };
}
