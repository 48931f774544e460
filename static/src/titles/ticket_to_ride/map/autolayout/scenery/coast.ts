import type { Point } from "../../../../../table/plane";
import { eastOf } from "../projection";
import type { Place } from "../types";

/** Natural Earth's scales: 1:50 million suits a continent and 1:10 million a country. */
export type Scale = "50m" | "10m";

/** The world's shores. Each ring is its count of points, then the steps between them, as zigzag varints. */
export interface Coast {
  scale: Scale;
  bytes: Uint8Array;
}

/** The degrees in one step. */
export const STEP: Record<Scale, number> = { "50m": 0.0125, "10m": 0.005 };

const ROWS = 700;

/** Rings have longitude as x and latitude as y. */
export function pack(rings: readonly (readonly Point[])[], scale: Scale): Uint8Array {
  const bytes: number[] = [];
  const write = (value: number) => {
    let rest = (value << 1) ^ (value >> 31);
    for (; rest > 127; rest >>= 7) bytes.push((rest & 127) | 128);
    bytes.push(rest);
  };
  let last = { x: 0, y: 0 };
  for (const ring of rings) {
    write(ring.length);
    for (const { x, y } of ring) {
      const next = { x: Math.round(x / STEP[scale]), y: Math.round(y / STEP[scale]) };
      write(next.x - last.x);
      write(next.y - last.y);
      last = next;
    }
  }
  return Uint8Array.from(bytes);
}

/**
 * Tells land from sea between two latitudes. Each of many parallels lists where it crosses a shore,
 * so a place is on land if an odd number of crossings lie between it and the sea.
 */
export function landBetween(coast: Coast, south: number, north: number): (place: Place) => boolean {
  const height = (north - south) / ROWS;
  const rows = Array.from({ length: ROWS }, (): number[] => []);
  const rowOf = (lat: number) => Math.max(0, Math.min(ROWS, Math.ceil((lat - south) / height - 0.5)));
  /** Where shores cross the date line. The North Pole is at sea, so these say where that line is dry. */
  const gates: number[] = [];
  eachShore(coast, (lon0, lat0, lon1, lat1) => {
    if (lat0 < south && lat1 < south) return;
    if (lat0 > north && lat1 > north && Math.abs(lon1 - lon0) <= 180) return;
    const east = eastOf(lon0, lon1);
    if (Math.abs(lon1 - lon0) > 180)
      gates.push(lat0 + ((lat1 - lat0) * (180 - Math.abs(lon0))) / Math.abs(east));
    for (let row = rowOf(Math.min(lat0, lat1)), end = rowOf(Math.max(lat0, lat1)); row < end; row++) {
      const lat = south + (row + 0.5) * height;
      rows[row]?.push(eastOf(0, lon0 + (east * (lat - lat0)) / (lat1 - lat0)));
    }
  });
  const sorted = rows.map((lons, row) => {
    const dry = gates.filter((lat) => row < rowOf(lat)).length % 2 === 1;
    return Float64Array.from(dry ? [-181, ...lons] : lons).sort();
  });
  return ({ lat, lon }) => {
    const lons = sorted[Math.max(0, Math.min(ROWS - 1, Math.floor((lat - south) / height)))];
    if (!lons) return false;
    const wanted = eastOf(0, lon);
    let low = 0;
    for (let high = lons.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((lons[middle] ?? 0) < wanted) low = middle + 1;
      else high = middle;
    }
    return low % 2 === 1;
  };
}

function eachShore(
  { bytes, scale }: Coast,
  visit: (lon0: number, lat0: number, lon1: number, lat1: number) => void,
): void {
  let at = 0;
  const read = () => {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = bytes[at++] ?? 0;
      value |= (byte & 127) << shift;
    }
    return (value >>> 1) ^ -(value & 1);
  };
  const step = STEP[scale];
  // Just short of the date line, so that every point is plainly on one side of it.
  const lon = (x: number) => Math.max(-179.9999, Math.min(179.9999, x * step));
  for (let x = 0, y = 0; at < bytes.length; ) {
    const count = read();
    x += read();
    y += read();
    const [firstX, firstY] = [x, y];
    for (let point = 1; point < count; point++) {
      const dx = read();
      const dy = read();
      visit(lon(x), y * step, lon(x + dx), (y + dy) * step);
      x += dx;
      y += dy;
    }
    visit(lon(x), y * step, lon(firstX), firstY * step);
  }
}
