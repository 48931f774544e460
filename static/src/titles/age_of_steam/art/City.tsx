import { outline } from "../../../table/grid/grid";
import type { Point } from "../../../table/plane";
import type { CityView, Color } from "../types";
import { CUBE_SYMBOLS } from "./Cube";
import { boost, GRID, RADIUS } from "./curves";
import "./pieces.css";

type Named = Pick<CityView, "name" | "color">;

const FACE = outline(GRID, [[0, 0]], 0.97);
const CUBE = 27;

/** A city on the hex at the origin, with the symbol of the cubes that it wants. From afar its letter is larger. */
export function CityShape({ city: { name, color }, brief = false }: { city: Named; brief?: boolean }) {
  return (
    <g class="city-hex" data-color={color ?? "blank"}>
      <path d={FACE} />
      {!color && <circle r="17" />}
      {color && (
        <>
          <text y={brief ? 11 : 5} font-size={brief ? 62 : 40}>
            {name}
          </text>
          <path
            d={CUBE_SYMBOLS[color]}
            transform={brief ? "translate(0 28) scale(3.4)" : "translate(0 19) scale(2.7)"}
          />
        </>
      )}
    </g>
  );
}

/** Beside words that name it. */
export function CityIcon({ city }: { city: Named }) {
  return (
    <svg class="city-icon" viewBox="-52 -46 104 92" aria-hidden="true">
      <CityShape city={city} brief />
    </svg>
  );
}

/** One entry for each cube, with those of a colour together. */
export function cubesOf(counts: CityView["cubes"]): Color[] {
  return (Object.keys(CUBE_SYMBOLS) as Color[]).flatMap((color) =>
    Array<Color>(counts[color] ?? 0).fill(color),
  );
}

export function citySize(scale: number): number {
  return boost(2 * RADIUS, 21, scale);
}

/**
 * Where a city's cubes lie, from its centre, and how large they are. They take its corners, which no track
 * crosses, and move out round it as they grow to stay legible on a small map.
 */
export function cubeRing(count: number, scale: number): { size: number; places: Point[] } {
  const size = CUBE * boost(CUBE, 10, scale);
  const around = Math.max(6, count);
  const clear = size > CUBE * 1.3 ? RADIUS * citySize(scale) * 0.8 + size * 0.42 : RADIUS * 0.84;
  const radius = Math.max(clear, (size * around * 1.12) / (2 * Math.PI));
  const places = Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index - 0.5)) / around;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  return { size, places };
}
