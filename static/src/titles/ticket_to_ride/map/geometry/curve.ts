import { distance, type Point } from "../../../../table/plane";
import type { Pose } from "./shapes";

/** A line through space, measured by distance travelled. */
export interface Curve {
  length: number;
  at(travelled: number): Pose;
}

const SPLINE_STEPS = 32;

/** The circular arc whose midpoint lies `bend` units along the normal (-dy, dx) of a to b. */
export function arc(a: Point, b: Point, bend: number): Curve {
  // Two cities may share a spot.
  const chord = distance(a, b) || 0.01;
  const heading = Math.atan2(b.y - a.y, b.x - a.x);
  const halfTurn = 2 * Math.atan2(2 * bend, chord);
  const length = chord / sinc(halfTurn);
  return {
    length,
    at(travelled) {
      const turned = (halfTurn * travelled) / length;
      const reach = travelled * sinc(turned);
      const bearing = heading + halfTurn - turned;
      return {
        x: a.x + reach * Math.cos(bearing),
        y: a.y + reach * Math.sin(bearing),
        angle: bearing - turned,
      };
    },
  };
}

/** A Catmull-Rom spline through every point. */
export function spline(points: readonly Point[]): Curve {
  const steps: (Pose & { start: number })[] = [];
  let length = 0;
  points.slice(1).forEach((to, index) => {
    const from = points[index] ?? to;
    const before = points[index - 1] ?? from;
    const after = points[index + 2] ?? to;
    let last = from;
    for (let step = 1; step <= SPLINE_STEPS; step++) {
      const t = step / SPLINE_STEPS;
      const next = {
        x: catmullRom(before.x, from.x, to.x, after.x, t),
        y: catmullRom(before.y, from.y, to.y, after.y, t),
      };
      steps.push({ ...last, angle: Math.atan2(next.y - last.y, next.x - last.x), start: length });
      length += distance(last, next);
      last = next;
    }
  });
  return {
    length,
    at(travelled) {
      const step = steps.findLast(({ start }) => start <= Math.max(travelled, 0));
      if (!step) throw new Error("A spline needs two points");
      const rest = travelled - step.start;
      const { x, y, angle } = step;
      return { x: x + rest * Math.cos(angle), y: y + rest * Math.sin(angle), angle };
    },
  };
}

/** The same heading, moved along its normal. */
export function sidestep({ x, y, angle }: Pose, offset: number): Pose {
  return { x: x - offset * Math.sin(angle), y: y + offset * Math.cos(angle), angle };
}

/** Points along part of a curve, close enough together to draw as straight lines. */
export function trace(curve: Curve, from: number, to: number, offset = 0): Point[] {
  const steps = Math.max(1, Math.ceil((to - from) / 9));
  return Array.from({ length: steps + 1 }, (_, step) =>
    sidestep(curve.at(from + ((to - from) * step) / steps), offset),
  );
}

export function pathData(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
}

/** SVG path data for a closed line at a distance from a line of points, or a circle around one point. */
export function outline(line: readonly Point[], reach: number): string {
  const poses = line.map((point, index) => {
    const before = line[index - 1] ?? point;
    const after = line[index + 1] ?? point;
    return { x: point.x, y: point.y, angle: Math.atan2(after.y - before.y, after.x - before.x) };
  });
  const out = poses.map((pose) => sidestep(pose, -reach));
  const back = poses.map((pose) => sidestep(pose, reach)).reverse();
  const turnTo = (points: Point[]) => `A${reach} ${reach} 0 0 1 ${pathData(points.slice(0, 1)).slice(1)}`;
  return `${pathData(out)}${turnTo(back)}L${pathData(back).slice(1)}${turnTo(out)}Z`;
}

function sinc(angle: number): number {
  return angle === 0 ? 1 : Math.sin(angle) / angle;
}

function catmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
