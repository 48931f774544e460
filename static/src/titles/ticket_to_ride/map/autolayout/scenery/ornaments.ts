import type { Point } from "../../../../../table/plane";
import { BUTTONS, FRAME_WIDTH } from "../../geometry/layout";
import type { Box } from "../../geometry/shapes";
import type { Pair } from "../../types";
import { norm } from "../numbers";
import type { Field, Sheet } from "./field";
import { densify } from "./outline";
import type { Room } from "./room";
import { isDry } from "./shores";

const PEAK_RADIUS = 9;
const PEAK_SPACING = 11;
const MOST_PEAKS = 500;
const INSET = FRAME_WIDTH + 10;
const MARGIN = 9;
/** How far in from the edge an ornament looks best, and within which the fitted view cuts a compass off. */
const IN_VIEW = 50;
const CROPPED = 36;

export const COMPASS: Box = { x: 0, y: 0, width: 76, height: 98, angle: 0 };

/** Where an ornament of this size covers nothing: if it can, at sea, near a corner and away from the `other`. */
export function spotFor(size: Box, room: Room, sheet: Sheet, land?: Field, other?: Point): Box | undefined {
  const { width, height } = sheet;
  const stops = (length: number, own: number) => {
    const play = length - own - 2 * INSET;
    const count = Math.min(48, Math.ceil(play / 16));
    return Array.from({ length: count + 1 }, (_, n) => Math.round(INSET + own / 2 + (play * n) / count));
  };
  let best: Box | undefined;
  let least = Number.POSITIVE_INFINITY;
  const xs = stops(width, size.width);
  for (const y of stops(height, size.height)) {
    for (const x of xs) {
      const side = Math.min(x, width - x) - size.width / 2;
      const end = Math.min(y, height - y) - size.height / 2;
      const crowding = other ? Math.max(0, 320 - norm(x - other.x, y - other.y)) : 0;
      let cost = norm(side - IN_VIEW, end - IN_VIEW) + crowding + 30 * (x / width + y / height);
      if (size === COMPASS && Math.min(side, end) < CROPPED) cost += 500;
      if (x - size.width / 2 < BUTTONS.across * width && y - size.height / 2 < BUTTONS.down * height)
        cost += 500;
      if (cost >= least || room.at({ x, y }) < MARGIN) continue;
      for (const across of [-0.5, 0, 0.5]) {
        for (const down of [-0.5, 0.5]) {
          if (land && isDry(land, { x: x + across * size.width, y: y + down * size.height })) cost += 45;
        }
      }
      const box = { ...size, x, y };
      if (cost < least && room.fits(box, MARGIN)) [best, least] = [box, cost];
    }
  }
  return best;
}

/** Peaks scattered along each range, on land that nothing else needs. North to south. */
export function mountains(ranges: readonly Point[][], land: Field, room: Room): Pair[] {
  const peaks: Point[] = [];
  const free = (peak: Point) =>
    room.at(peak) > PEAK_RADIUS &&
    [-1, 1].every((dx) =>
      [-0.7, 0.7].every((dy) => isDry(land, { x: peak.x + dx * PEAK_RADIUS, y: peak.y + dy * PEAK_RADIUS })),
    ) &&
    peaks.every((other) => norm(peak.x - other.x, peak.y - other.y) > PEAK_SPACING);
  for (const range of ranges) {
    if (peaks.length > MOST_PEAKS) break;
    densify(range, 3).forEach(({ x, y }, index) => {
      // Turning by the golden angle scatters evenly and gives the same result on every run.
      const peak = {
        x: Math.round(x + 8 * Math.cos(index * 2.4)),
        y: Math.round(y + 8 * Math.sin(index * 2.4)),
      };
      if (free(peak)) peaks.push(peak);
    });
  }
  return peaks.sort((a, b) => a.y - b.y).map(({ x, y }) => [x, y]);
}
