import { type Bounds, boundsOf, type Point } from "../../../../table/plane";
import type { Pair } from "../types";

/** A position and a heading in radians. */
export interface Pose extends Point {
  angle: number;
}

/** A rectangle turned about its centre. */
export interface Box extends Pose {
  width: number;
  height: number;
}

export function toPoint([x = 0, y = 0]: Pair): Point {
  return { x, y };
}

/** Zero inside the box. */
export function distanceToBox(point: Point, box: Box): number {
  const dx = point.x - box.x;
  const dy = point.y - box.y;
  const along = Math.abs(dx * Math.cos(box.angle) + dy * Math.sin(box.angle)) - box.width / 2;
  const across = Math.abs(dy * Math.cos(box.angle) - dx * Math.sin(box.angle)) - box.height / 2;
  return Math.hypot(Math.max(along, 0), Math.max(across, 0));
}

/** The widest clearance along any of the boxes' axes. Negative when they overlap. */
export function gapBetween(a: Box, b: Box): number {
  const cos = Math.abs(Math.cos(a.angle - b.angle));
  const sin = Math.abs(Math.sin(a.angle - b.angle));
  return Math.max(gapOnAxes(a, b, cos, sin), gapOnAxes(b, a, cos, sin));
}

/** Along the first box's axes. `cos` and `sin` are of the angle between the two. */
function gapOnAxes(a: Box, b: Box, cos: number, sin: number): number {
  const east = Math.cos(a.angle);
  const south = Math.sin(a.angle);
  return Math.max(
    Math.abs((b.x - a.x) * east + (b.y - a.y) * south) - (a.width + cos * b.width + sin * b.height) / 2,
    Math.abs((b.y - a.y) * east - (b.x - a.x) * south) - (a.height + sin * b.width + cos * b.height) / 2,
  );
}

/** The part of an area that lies inside a limit. */
export function within(limit: Bounds, area: Bounds): Bounds {
  return {
    left: Math.max(area.left, limit.left),
    top: Math.max(area.top, limit.top),
    right: Math.min(area.right, limit.right),
    bottom: Math.min(area.bottom, limit.bottom),
  };
}

/** Two opposite corners of an upright box. */
export function extremes({ x, y, width, height }: Box): Point[] {
  return [
    { x: x - width / 2, y: y - height / 2 },
    { x: x + width / 2, y: y + height / 2 },
  ];
}

/** The middle of a line of evenly spaced points. */
export function middleOf(line: readonly Point[]): Point {
  const half = (line.length - 1) / 2;
  const { left, top, right, bottom } = boundsOf(line.slice(Math.floor(half), Math.ceil(half) + 1));
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}
