/**
 * The message catalogues: one for the shell, and one for each title. A catalogue is split into parts, each a
 * folder of `<language>.json` files. A part's English is bundled with the code that imports it, and its
 * translation is fetched when that code loads.
 */
import { PSEUDO_LOCALE } from "./pseudo";

export type Messages = Record<string, string>;

/** The owner of the shell's catalogue. Any other owner is a title's id. */
export const SHELL = "";

const TRANSLATIONS = import.meta.glob<Messages>(["../**/locales/**/*.json", "!../**/en.json"], {
  import: "default",
});

const english = new Map<string, string>();
const translated = new Map<string, string>();
/** By folder. */
const parts = new Map<string, { owner: string; loading: Promise<void> }>();

export let locale = "en";

/** Takes the first of the browser's languages that the shell has a file for, and returns its tag. */
export async function loadLanguage(wanted: readonly string[]): Promise<string> {
  const known = (tag: string) =>
    tag === "en" || tag === PSEUDO_LOCALE || TRANSLATIONS[`../locales/${tag}.json`];
  locale = wanted.flatMap((tag) => [tag, tag.split("-")[0] as string]).find(known) ?? "en";
  translated.clear();
  for (const [folder, part] of parts) part.loading = loadTranslation(part.owner, folder);
  await translationsLoaded();
  return locale;
}

/** The part called `main` is the `locales` folder itself. */
export function addPart(owner: string, name: string, messages: Messages): void {
  const root = owner === SHELL ? "../locales" : `../titles/${owner}/locales`;
  const folder = name === "main" ? root : `${root}/${name}`;
  store(english, owner, messages);
  if (!parts.has(folder)) parts.set(folder, { owner, loading: loadTranslation(owner, folder) });
}

/** Await this after a lazy import, before showing what it brought. */
export async function translationsLoaded(): Promise<void> {
  await Promise.all([...parts.values()].map(({ loading }) => loading));
}

/** Looks in the title's catalogue, and then in the shell's. What is not translated is given in English. */
export function findMessage(title: string, key: string): string | undefined {
  const find = (owner: string) => translated.get(`${owner}/${key}`) || english.get(`${owner}/${key}`);
  return find(title) ?? find(SHELL);
}

/** A file that cannot be fetched leaves its part in English. */
async function loadTranslation(owner: string, folder: string): Promise<void> {
  const messages = await TRANSLATIONS[`${folder}/${locale}.json`]?.().catch(() => undefined);
  store(translated, owner, messages ?? {});
}

function store(into: Map<string, string>, owner: string, messages: Messages): void {
  for (const [key, text] of Object.entries(messages)) into.set(`${owner}/${key}`, text);
}
