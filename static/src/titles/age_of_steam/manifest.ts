import type { TitleManifest } from "..";
import picture from "./art/sun.svg";

export default {
  rank: 3,
  boxes: [{ preset: "age-of-steam-sun", picture, color: "#5a1a12" }],
} satisfies TitleManifest;
