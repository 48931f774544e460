/** Finds the titles by listing this folder. Each has a subfolder, named by its id. */
import type { FunctionComponent, VNode } from "preact";
import { api } from "../api/http";
import type { Game } from "../api/types";
import type { Feed } from "../game/feed";
import { titleMessages } from "../i18n";
import { type Messages, translationsLoaded } from "../i18n/catalogue";
import type { ReviewProps } from "../review/lazy";
import { byTitle, TITLE_IDS } from "./names";

/** A title's side of a game in play: what `client`, in its `index.tsx`, returns. */
export interface TitleClient {
  /** Players hold things that the others may not see, so a shared device is covered between turns. */
  readonly hands: boolean;
  /** `aside` goes where a seated player's own things would be. */
  table(feed: Feed, aside?: VNode): VNode;
  /** From `lazyReview`. */
  Review: FunctionComponent<ReviewProps>;
}

interface TitleModule {
  client(board: unknown, reference: unknown): TitleClient | Promise<TitleClient>;
}

/** The default export of a title's optional `manifest.ts`. It always loads, so it imports all else lazily. */
export interface TitleManifest {
  /** Its place where the titles are named together. Those without one come last. */
  rank?: number;
  /** What it puts on the home page. Without any, it has one plain box. */
  boxes?: Box[];
  /** For boards of one's own. In the lobby, the picker takes the place of that option. */
  boardPicker?: { option: string; load(): Promise<FunctionComponent<BoardPickerProps>> };
  /** Pages of its own. The home page links to each, by the message `label` of `locales/names`. */
  pages?: { path: string; label: string; load(): Promise<FunctionComponent> }[];
}

/** One game on the home page's shelf. A preset without a box of its own is a version in its title's first. */
export interface Box {
  /** The preset that it starts with. */
  preset: string;
  /** The address of an imported picture, 16 by 9. A banner may crop its top and bottom quarters. */
  picture?: string;
  /** The colour of its lobbies, dark enough for white text. */
  color?: string;
}

export interface BoardPickerProps {
  game: Game;
  /** The names of the options that the host has set. */
  rules: string[];
  /** Puts the lobby on a board, or fails with the reason. It keeps all rules but `reset`, and adds `options`. */
  choose(id: string, reset?: string[], options?: Record<string, unknown>): Promise<unknown>;
}

const MANIFESTS = byTitle(
  import.meta.glob<TitleManifest>("./*/manifest.ts", { eager: true, import: "default" }),
);
const CLIENTS = byTitle(import.meta.glob<TitleModule>("./*/index.tsx"));
const OPTION_MESSAGES = byTitle(
  import.meta.glob<Messages>("./*/locales/options/en.json", { import: "default" }),
);
const LAST = Number.MAX_SAFE_INTEGER;

export const TITLES = TITLE_IDS.map((id) => ({ id, ...MANIFESTS.get(id) })).sort(
  (a, b) => (a.rank ?? LAST) - (b.rank ?? LAST),
);

export const TITLE_PAGES = TITLES.flatMap(({ id, pages = [] }) =>
  pages.map((page) => ({ title: id, ...page })),
);

/** A title's code, styles and messages load only when it is played. */
export async function loadTitle(title: string, gameId: string): Promise<TitleClient> {
  const code = CLIENTS.get(title)?.() ?? Promise.reject(title);
  const [{ client }, board, reference] = await Promise.all([code, api.board(gameId), api.reference(gameId)]);
  await translationsLoaded();
  return client(board, reference);
}

/** The messages for a title's options, and for the cards that they list, whose English is in their schema. */
export async function loadOptionMessages(title: string): Promise<void> {
  titleMessages(title, { options: (await OPTION_MESSAGES.get(title)?.()) ?? {}, cards: {} });
  await translationsLoaded();
}
