import type { Line, Network, Stop } from "./network";

/** A city, and a line that it is kept on one side of: 1 for the side of the line's normal, or -1. */
export interface SideConstraint {
  stop: Stop;
  line: Line;
  side: number;
}

const NOTICE = 110;
const ROOM = 30;
const STIFFNESS = 2;

/**
 * While the board finds its overall shape there are no discs, which would be too slow for such long steps.
 * These stop cities from drifting over routes meanwhile, which would tangle a board that was not tangled.
 */
export function sideConstraintsOf({ stops, lines }: Network): SideConstraint[] {
  const constraints: SideConstraint[] = [];
  for (const line of lines) {
    line.trace();
    const { left, top, right, bottom } = line.bounds;
    for (const stop of stops) {
      if (
        stop.x < left - NOTICE ||
        stop.x > right + NOTICE ||
        stop.y < top - NOTICE ||
        stop.y > bottom + NOTICE
      )
        continue;
      if (stop === line.a || stop === line.b) continue;
      const { share, away } = standing(stop, line);
      if (share > -0.2 && share < 1.2 && Math.abs(away) < NOTICE)
        constraints.push({ stop, line, side: away < 0 ? -1 : 1 });
    }
  }
  return constraints;
}

export function applySideConstraints(constraints: readonly SideConstraint[]): void {
  for (const { stop, line, side } of constraints) {
    const { share, away, east, south } = standing(stop, line);
    const depth = ROOM + line.halfWidth - side * away;
    if (depth <= 0 || share <= 0 || share >= 1) continue;
    const force = side * STIFFNESS * Math.min(depth, 2 * ROOM);
    stop.pushX.force -= force * south;
    stop.pushY.force += force * east;
    line.a.pushX.force += force * south * (1 - share);
    line.a.pushY.force -= force * east * (1 - share);
    line.b.pushX.force += force * south * share;
    line.b.pushY.force -= force * east * share;
    line.push.force -= force * 4 * share * (1 - share);
  }
}

/** How far along the chord a city stands and how far from the arc, taken as a parabola. */
function standing({ x, y }: Stop, { a, b, bow, chord }: Line) {
  const east = (b.x - a.x) / chord;
  const south = (b.y - a.y) / chord;
  const share = ((x - a.x) * east + (y - a.y) * south) / chord;
  const away = (y - a.y) * east - (x - a.x) * south - bow * chord * Math.max(0, 4 * share * (1 - share));
  return { share, away, east, south };
}
