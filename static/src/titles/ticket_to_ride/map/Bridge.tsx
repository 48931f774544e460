import { pathData, sidestep } from "./geometry/curve";
import type { Pose } from "./geometry/shapes";
import { ARCH_REACH, type Track } from "./geometry/track";

const DECK = 8;
const HANGERS = [-0.66, -0.33, 0, 0.33, 0.66];

/** A deck on stone piers with an iron arch over each car, all of which shows around a train. */
export function Bridge({ track: { cars, span } }: { track: Track }) {
  const halfArch = Math.max(...cars.map(({ width }) => width)) / 2 + 1.5;
  // One side for the whole bridge, whichever is nearer to up, so the arches never swap over on a bend.
  const up = cars.reduce((sum, { angle }) => sum + Math.cos(angle), 0) > 0 ? -1 : 1;
  const at = (car: Pose, along: number, height: number) => {
    const { x, y } = sidestep(car, up * height);
    return { x: x + along * Math.cos(car.angle), y: y + along * Math.sin(car.angle) };
  };
  const rib = (car: Pose, share: number) =>
    at(car, share * halfArch, ARCH_REACH - (ARCH_REACH - DECK) * share ** 2);
  const arches = cars.map((car) => pathData(Array.from({ length: 9 }, (_, step) => rib(car, step / 4 - 1))));
  const hangers = cars.flatMap((car) =>
    HANGERS.map((share) => pathData([at(car, share * halfArch, DECK), rib(car, share)])),
  );
  const joints = [
    ...cars.slice(0, 1).map((car) => ({ ...car, ...at(car, -halfArch, 0) })),
    ...cars.map((car, index) => {
      const next = cars[index + 1] ?? { ...car, ...at(car, 2 * halfArch, 0) };
      return { x: (car.x + next.x) / 2, y: (car.y + next.y) / 2, angle: (car.angle + next.angle) / 2 };
    }),
  ];
  const piers = joints.map(
    (joint) =>
      `${pathData([at(joint, -2, 11), at(joint, 2, 11), at(joint, 3.6, -14), at(joint, -3.6, -14)])}Z`,
  );
  const deck = pathData([...joints.slice(0, 1), ...span, ...joints.slice(-1)]);
  return (
    <g class="map-bridge">
      <path class="map-piers" d={piers.join("")} />
      <path class="map-girders" d={deck} />
      <path class="map-deck" d={deck} />
      <path class="map-hangers" d={hangers.join("")} />
      <path class="map-arches" d={arches.join("")} />
    </g>
  );
}
