import type { Point } from "../../../table/plane";
import { short } from "./lines";

/** In the order in which one sprite's paints go on. Each is a class in paints.css. */
const PAINTS = [
  "meadow",
  "pasture",
  "paving",
  "street",
  "wheat",
  "soil",
  "lavender",
  "crop",
  "furrow",
  "hedge",
  "water",
  "ripple",
  "verge",
  "road",
  "rut",
  "tuft",
  "poppy",
  "daisy",
  "glow",
  "shadow",
  "trunk",
  "leaf",
  "autumn",
  "cypress",
  "sunlit",
  "wool",
  "hay",
  "plaster",
  "stone",
  "rampart",
  "battlement",
  "tile",
  "clay",
  "slate",
  "thatch",
  "shade",
  "timber",
  "door",
  "window",
  "pole",
  "shield",
  "europe",
  "gold",
] as const;

export type Paint = (typeof PAINTS)[number];
export type Marks = Partial<Record<Paint, string>>;
export type Stroke = readonly [Paint, string];

/** Something upright, which hides what stands behind it. Its foot is at x and y. */
export interface Sprite extends Point {
  width: number;
  height: number;
  marks: Marks;
}

/** One path for each paint. */
export function merged(all: readonly Marks[]): Stroke[] {
  return PAINTS.flatMap((paint) => {
    const path = all.map((marks) => marks[paint] ?? "").join("");
    return path ? [[paint, path] as const] : [];
  });
}

/** Back to front. Sprites that do not overlap share their paths, which keeps a whole map to a few thousand. */
export function layered(sprites: readonly Sprite[]): Stroke[] {
  const layers: Sprite[][] = [];
  for (const sprite of [...sprites].sort((a, b) => a.y - b.y)) {
    const hidden = (behind: Sprite) =>
      Math.abs(behind.x - sprite.x) < (behind.width + sprite.width) / 2 &&
      behind.y > sprite.y - sprite.height;
    const depth = layers.findLastIndex((layer) => layer.some(hidden)) + 1;
    layers[depth] = [...(layers[depth] ?? []), sprite];
  }
  return layers.flatMap((layer) => merged(layer.map(({ marks }) => marks)));
}

/** Draws about a foot, with y upwards, as one would describe a building. */
export function pen(foot: Point, scale = 1) {
  const at = (x: number, y: number) => `${short(foot.x + x * scale)} ${short(foot.y - y * scale)}`;
  const line = (...xy: number[]) =>
    `M${xy.flatMap((x, index) => (index % 2 ? [] : at(x, xy[index + 1] as number))).join(" ")}`;
  const shape = (...xy: number[]) => `${line(...xy)}Z`;
  const arc = (rx: number, ry: number) => `A${short(rx * scale)} ${short(ry * scale)} 0 0 1 `;
  return {
    at,
    line,
    shape,
    tileSet: (x: number, y: number, width: number, height: number) =>
      shape(x, y, x, y + height, x + width, y + height, x + width, y),
    oval: (x: number, y: number, rx: number, ry = rx) =>
      `M${at(x - rx, y)}${arc(rx, ry)}${at(x + rx, y)}${arc(rx, ry)}${at(x - rx, y)}Z`,
    /** A round-headed opening, centred on x. */
    arch: (x: number, y: number, width: number, height: number) => {
      const half = width / 2;
      return `${line(x - half, y, x - half, y + height - half)}${arc(half, half)}${at(x + half, y + height - half)}L${at(x + half, y)}Z`;
    },
  };
}

export interface Dice {
  between(low: number, high: number): number;
  chance(odds: number): boolean;
  pick<T>(...choices: T[]): T;
}

/** The same text always gives the same throws, so that every player sees the same map. */
export function dice(seed: string): Dice {
  let state = [...seed].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
    2166136261,
  );
  function next() {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 2246822507) >>> 0) / 2 ** 32;
  }
  return {
    between: (low, high) => low + (high - low) * next(),
    chance: (odds) => next() < odds,
    pick: (...choices) => choices[Math.floor(next() * choices.length)] as (typeof choices)[number],
  };
}
