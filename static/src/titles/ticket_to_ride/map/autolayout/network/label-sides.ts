import type { Point } from "../../../../../table/plane";
import { cheapest, directions, norm } from "../numbers";
import type { Disc } from "./collisions";
import type { Stop } from "./network";

const SPOTS = [13, 20].flatMap((reach) => directions(24).map((direction) => ({ ...direction, reach })));

/** Picks the side of each city where its name needs the least room made for it. */
export function chooseNameSides(stops: readonly Stop[], cars: readonly Disc[]): void {
  for (const stop of stops) {
    const { width, height } = stop.name;
    const near = (point: Point, more: number) =>
      Math.abs(point.x - stop.x) < width + more && Math.abs(point.y - stop.y) < height + 70;
    const discs = cars.filter((disc) => near(disc, 32));
    const rivals = stops.filter((other) => other !== stop && near(other, other.name.width + 45));
    const side = (direction: number) => Math.max(-1, Math.min(1, direction * 2)) / 2;
    const spots = SPOTS.map(({ x, y, reach }) => ({
      x: x * reach + side(x) * width,
      y: y * reach + side(y) * height,
      reach,
    }));
    stop.nameAt = cheapest(spots, ({ x, y, reach }) => {
      const depth = (point: Point, room: number, wide = 0, high = 0) => {
        const dx = Math.max(0, Math.abs(point.x - stop.x - x) - (width + wide) / 2);
        const dy = Math.max(0, Math.abs(point.y - stop.y - y) - (height + high) / 2);
        return Math.max(0, room - norm(dx, dy));
      };
      let sum = reach / 4;
      for (const disc of discs) sum += depth(disc, disc.radius + 1);
      for (const other of rivals) {
        sum += 2 * depth(other, reach + 10);
        if (!other.nameAt) continue;
        const name = { x: other.x + other.nameAt.x, y: other.y + other.nameAt.y };
        sum += 4 * depth(name, 6, other.name.width, other.name.height);
      }
      return sum;
    });
  }
}
