import type { Point } from "../../../../../table/plane";
import { CITY_RADIUS, type Layout } from "../../geometry/layout";
import { type Box, distanceToBox } from "../../geometry/shapes";
import { norm } from "../numbers";
import { Field, type Sheet } from "./field";
import { densify } from "./outline";

const REACH = 14;
const TRACK_REACH = 8;

/** How far each point of a sheet is from anything drawn on it, up to a car's width. */
export class Room {
  private readonly clearance: Field;

  constructor(sheet: Sheet) {
    this.clearance = Field.over(sheet, 8, 60_000);
    this.clearance.values.fill(REACH);
  }

  takeDisc(centre: Point, radius: number): void {
    this.clearance.change(centre, radius + REACH, (x, y, old) =>
      Math.min(old, norm(x - centre.x, y - centre.y) - radius),
    );
  }

  takeBox(box: Box): void {
    this.clearance.change(box, Math.max(box.width, box.height) / 2 + REACH, (x, y, old) =>
      Math.min(old, distanceToBox({ x, y }, box)),
    );
  }

  at({ x, y }: Point): number {
    return this.clearance.at(x, y);
  }

  /** Whether an upright box has `margin` free all round. */
  fits({ x, y, width, height }: Box, margin: number): boolean {
    const [columns, rows] = [Math.ceil(width / 10), Math.ceil(height / 10)];
    for (let column = 0; column <= columns; column++) {
      for (let row = 0; row <= rows; row++) {
        const free = this.clearance.at(x + width * (column / columns - 0.5), y + height * (row / rows - 0.5));
        if (free < margin) return false;
      }
    }
    return true;
  }
}

export function occupancy({ routes, cities, title }: Layout, sheet: Sheet): Room {
  const room = new Room(sheet);
  for (const point of routes.flatMap(({ line }) => densify(line, 12))) room.takeDisc(point, TRACK_REACH);
  for (const city of cities) {
    room.takeDisc(city, 2 * CITY_RADIUS);
    room.takeBox(city.label);
  }
  if (title) room.takeBox(title);
  return room;
}
