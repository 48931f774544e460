import type { TitleManifest } from "..";
import europe from "./art/europe.svg";
import ukCynical from "./art/uk-cynical.svg";

export default {
  rank: 1,
  boxes: [
    { preset: "europe", picture: europe },
    { preset: "uk-cynical", picture: ukCynical, color: "#22334f" },
  ],
  boardPicker: { option: "board", load: async () => (await import("./workshop/BoardPicker")).BoardPicker },
  pages: [
    {
      path: "/editor",
      label: "page.editor",
      load: async () => (await import("./editor/EditorPage")).EditorPage,
    },
  ],
} satisfies TitleManifest;
