import type { CardColor } from "../colors";

export type PlainColor = Exclude<CardColor, "locomotive">;

/** The inks a card is printed in, besides its own colour. All stay in its hue, so it reads at any size. */
export interface Tones {
  deep: string;
  shade: string;
  glow: string;
  pale: string;
  /** Contrasts with the card's colour. */
  symbol: string;
}

export const TONES: Record<PlainColor, Tones> = {
  red: { deep: "#57120f", shade: "#a3241c", glow: "#e8604a", pale: "#ffe2c8", symbol: "#fff" },
  orange: { deep: "#57260a", shade: "#c66212", glow: "#f9ae52", pale: "#ffeccb", symbol: "#3d1a06" },
  yellow: { deep: "#533a0a", shade: "#d6a81c", glow: "#fdeb8e", pale: "#fffbe2", symbol: "#3d2a06" },
  green: { deep: "#12391a", shade: "#2d742f", glow: "#7abd5e", pale: "#f0efc4", symbol: "#fff" },
  blue: { deep: "#0e2a55", shade: "#1e5ba6", glow: "#65a9e6", pale: "#e0f0fc", symbol: "#fff" },
  pink: { deep: "#571a49", shade: "#b8559b", glow: "#f1b0d8", pale: "#fff0ee", symbol: "#451239" },
  white: { deep: "#4b525b", shade: "#cfd2d2", glow: "#ebebe6", pale: "#fff", symbol: "#33383f" },
  black: { deep: "#0d0c10", shade: "#232228", glow: "#615e69", pale: "#bdbac4", symbol: "#fff" },
};

/** The locomotive's colours, in rainbow order. */
export const RAINBOW = ["red", "orange", "yellow", "green", "blue", "locomotive", "pink"].map(
  (color) => `var(--card-${color})`,
);
