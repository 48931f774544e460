import type { ComponentChildren, JSX } from "preact";

// Inks. They are fixed rather than themed: each picture brings its own background.
export const INK = "#26201a";
export const WHITE = "#fdf8ea";
export const RED = "#c5321f";
export const WINE = "#82200f";
export const ORANGE = "#ee7f22";
export const YELLOW = "#f9d03c";
export const GREEN = "#3f8a48";
export const BLUE = "#2a64b8";
export const BROWN = "#8a5632";
export const STONE = "#d2b98a";
export const GREY = "#85898c";
export const PINK = "#f2a3b3";
export const SKIN = "#f3c6a0";

// Backgrounds, all dark enough to hold an edge on a cream card.
export const SKY = "#8fc5d8";
export const SAND = "#eebd55";
export const ROSE = "#e8a088";
export const MINT = "#a0c8a0";
export const NAVY = "#1f3557";
export const TEAL = "#21504a";

/** Pictures by card id. Each paints the whole of a 96 by 56 box. */
export type Pictures = Record<string, () => JSX.Element>;

/** A flat shape in colour `c`. */
export const Fill = ({ c, d, opacity }: { c: string; d: string; opacity?: number }) => (
  <path d={d} fill={c} opacity={opacity} />
);

/** A round-ended line in colour `c`, `w` units wide. */
export const Line = ({ c, d, w = 2 }: { c: string; d: string; w?: number }) => (
  <path d={d} fill="none" stroke={c} stroke-width={w} stroke-linecap="round" stroke-linejoin="round" />
);

export interface Place {
  x: number;
  y: number;
  size?: number;
  /** Degrees clockwise. */
  turn?: number;
  flip?: boolean;
}

/** Puts a part, drawn around its own origin, into a picture. */
export function At({ x, y, size = 1, turn = 0, flip, children }: Place & { children: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y})rotate(${turn})scale(${flip ? -size : size} ${size})`}>{children}</g>
  );
}

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

/** Path data that repeats a shape, written in relative commands, around a circle. */
export function ring(count: number, x: number, y: number, radius: number, shape: string): string {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return `M${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}${shape}`;
  }).join("");
}

export const STAR = "m0-3 .8 2.1h2.2l-1.8 1.4.7 2.2-1.9-1.3-1.9 1.3.7-2.2-1.8-1.4h2.2Z";
