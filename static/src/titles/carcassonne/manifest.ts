import type { TitleManifest } from "..";
import picture from "./art/carcassonne.svg";

export default {
  rank: 2,
  boxes: [{ preset: "carcassonne", picture, color: "#4d2c1a" }],
} satisfies TitleManifest;
