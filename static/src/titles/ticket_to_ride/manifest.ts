import type { TitleManifest } from "..";

export default {
  rank: 1,
  boardPicker: { option: "board", load: async () => (await import("./workshop/BoardPicker")).BoardPicker },
  pages: [
    {
      path: "/editor",
      label: "page.editor",
      load: async () => (await import("./editor/EditorPage")).EditorPage,
    },
  ],
} satisfies TitleManifest;
