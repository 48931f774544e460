export const CARD_COLORS = [
  "red",
  "orange",
  "yellow",
  "green",
  "blue",
  "pink",
  "white",
  "black",
  "locomotive",
] as const;
export type CardColor = (typeof CARD_COLORS)[number];

/** A shape for each colour, so that colour is never the only signal. Paths fit a box from -5 to 5. */
export const COLOR_SYMBOLS: Record<Exclude<CardColor, "locomotive">, string> = {
  red: "M0 4.5C-7-.5-3.5-6.5 0-2.3 3.5-6.5 7-.5 0 4.5Z",
  orange: "M0-5 4.5 0 0 5-4.5 0Z",
  yellow: "M0-5 1.4-1.6 5-1.3 2.2 1.1 3.1 4.7 0 2.7-3.1 4.7-2.2 1.1-5-1.3-1.4-1.6Z",
  green: "M0-4.5 4.8 4H-4.8Z",
  blue: "M0-5C2-2 3.5-.5 3.5 1.5A3.5 3.5 0 0 1-3.5 1.5C-3.5-.5-2-2 0-5Z",
  pink: "M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3Z",
  white: "M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8Zm0 2a2 2 0 1 1 0 4 2 2 0 0 1 0-4Z",
  black: "M-3.6-3.6h7.2v7.2h-7.2Z",
};
