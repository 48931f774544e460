import { type Cell, outline } from "../../../table/grid/grid";
import { distance } from "../../../table/plane";
import { pure } from "../../../ui/pure";
import type { Board } from "../types";
import { GRID, on, RADIUS } from "./curves";
import "./sun.css";

/** The corona's radius, as a multiple of the disc's. */
export const CORONA = 1.24;

/** The disc just holds every hex. */
export function discRadius(hexes: readonly Cell[]): number {
  return Math.max(...hexes.map((hex) => distance(GRID.centre(hex), { x: 0, y: 0 }))) + 1.15 * RADIUS;
}

/** A closed curve whose radius wavers by so much. The same seed gives the same shape. */
function blot(radius: number, waver: number, points: number, seed: number): string {
  const corners = Array.from({ length: points }, (_, index) => {
    const reach = radius * (1 + waver * Math.sin(index * index * 12.9898 + seed * 78.233));
    const angle = (2 * Math.PI * index) / points;
    return [reach * Math.cos(angle), reach * Math.sin(angle)] as const;
  });
  const curves = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % points] ?? [x, y];
    return {
      bend: `${x.toFixed()} ${y.toFixed()}`,
      end: `${((x + nextX) / 2).toFixed()} ${((y + nextY) / 2).toFixed()}`,
    };
  });
  return `M${curves.at(-1)?.end}${curves.map(({ bend, end }) => `Q${bend} ${end}`).join("")}Z`;
}

/** Loops of plasma on the limb: each one's bearing, and its size. */
const PROMINENCES = [
  [24, 1],
  [52, 0.6],
  [117, 0.8],
  [168, 0.55],
  [208, 1.1],
  [236, 0.6],
  [292, 0.9],
  [338, 0.65],
] as const;

/** The Sun, with a sunspot in each dark region, under the grid. It has only gradients, as filters make a pan slow. */
export const SunDisc = pure(({ board }: { board: Board }) => {
  const radius = discRadius(board.hexes);
  return (
    <g class="sun">
      <defs>
        <radialGradient id="sun-corona">
          <stop offset={0.97 / CORONA} stop-color="var(--sun-flare)" stop-opacity="0.8" />
          <stop offset={1.07 / CORONA} stop-color="var(--sun-flare)" stop-opacity="0.3" />
          <stop offset="1" stop-color="var(--sun-flare)" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="sun-face">
          <stop offset="0" stop-color="var(--sun-core)" />
          <stop offset="0.62" stop-color="var(--sun-middle)" />
          <stop offset="0.92" stop-color="var(--sun-outer)" />
          <stop offset="1" stop-color="var(--sun-limb)" />
        </radialGradient>
        <radialGradient id="sun-spot">
          <stop offset="0.2" stop-color="var(--sun-spot)" stop-opacity="0.42" />
          <stop offset="1" stop-color="var(--sun-spot)" stop-opacity="0.1" />
        </radialGradient>
      </defs>
      <circle r={radius * CORONA} fill="url(#sun-corona)" />
      <path class="sun-flames" d={blot(radius * 1.035, 0.045, 150, 1)} />
      <path class="sun-flames" d={blot(radius * 1.015, 0.025, 190, 2)} />
      {PROMINENCES.map(([bearing, size]) => (
        <path
          key={bearing}
          class="sun-prominence"
          transform={`rotate(${bearing}) translate(0 ${8 - radius}) scale(${size})`}
          d="M-46 0C-84-120 70-150 48 0H34C52-116-62-104-30 0ZM-18 0C-34-66 36-80 24 0H16C24-60-22-54-10 0Z"
        />
      ))}
      <circle class="sun-face" r={radius} fill="url(#sun-face)" />
      {board.dark_regions.map(([centre], index) => (
        <g key={index} transform={on(centre as Cell)} fill="url(#sun-spot)">
          <path d={blot(2.5 * RADIUS, 0.13, 26, index)} />
          <path d={blot(1.35 * RADIUS, 0.25, 11, index + 9)} opacity="0.6" />
        </g>
      ))}
      <path class="sun-hexes" d={outline(GRID, board.hexes, 0.965)} />
    </g>
  );
});
