import type { FunctionComponent, VNode } from "preact";
import { api } from "../api/http";
import type { Game } from "../api/types";
import type { Feed } from "../game/feed";

/** A title's side of the client. Its table gives the shell's parts (`game/parts`) their places. */
export interface TitleClient {
  /** Players hold things that the others may not see, so a shared device is covered between turns. */
  readonly hands: boolean;
  /** `aside` goes where a seated player's own things would be. */
  table(feed: Feed, aside?: VNode): VNode;
}

interface TitleModule {
  client(board: unknown, reference: unknown): TitleClient | Promise<TitleClient>;
}

/** Each title's code, styles and words load only when it is played. */
const TITLES: Record<string, () => Promise<TitleModule>> = {
  ticket_to_ride: () => import("./ticket_to_ride"),
  carcassonne: () => import("./carcassonne"),
};

export async function loadTitle(title: string, gameId: string): Promise<TitleClient> {
  const code = TITLES[title]?.() ?? Promise.reject(title);
  const [{ client }, board, reference] = await Promise.all([code, api.board(gameId), api.reference(gameId)]);
  return client(board, reference);
}

export interface BoardPickerProps {
  game: Game;
  /** Puts the lobby on a built-in or saved board, or fails with the reason. */
  choose(id: string): Promise<unknown>;
}

/** For titles with boards of one's own. In the lobby, the picker takes the place of that option. */
export const BOARD_PICKERS: Record<
  string,
  { option: string; load(): Promise<FunctionComponent<BoardPickerProps>> }
> = {
  ticket_to_ride: {
    option: "board",
    load: async () => (await import("./ticket_to_ride/workshop/BoardPicker")).BoardPicker,
  },
};
