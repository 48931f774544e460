/** The names of the titles and their presets. They are in each title's `locales/names`, which always loads. */
import { tIn, titleMessages } from "../i18n";
import type { Messages } from "../i18n/catalogue";

const NAMES = byTitle(
  import.meta.glob<Messages>("./*/locales/names/en.json", { eager: true, import: "default" }),
);

for (const [title, names] of NAMES) titleMessages(title, { names });

export const TITLE_IDS = [...NAMES.keys()];

/** Files of the titles' folders, as `import.meta.glob` lists them from this folder, by the title's id. */
export function byTitle<File>(files: Record<string, File>): Map<string, File> {
  return new Map(Object.entries(files).map(([path, file]) => [path.split("/")[1] as string, file]));
}

export function titleName(title: string): string {
  return tIn(title, "title.name", title);
}

export function presetName(preset: string, fallback = preset): string {
  return tIn(titleOf(preset), `preset.${preset}`, fallback);
}

/** A preset's name where its title's is already shown, or other words about it. */
export function presetText(preset: string, part: string, fallback: string): string {
  return tIn(titleOf(preset), `preset.${preset}.${part}`, fallback);
}

function titleOf(preset: string): string {
  return TITLE_IDS.find((title) => NAMES.get(title)?.[`preset.${preset}`]) ?? "";
}
