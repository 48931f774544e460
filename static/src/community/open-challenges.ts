/** The challenges that are open, kept fresh while a page shows them. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Refusal } from "../api/http";
import type { Player } from "../api/types";
import { go } from "../shell/router";
import { say } from "../shell/toast";
import { t } from "./messages";
import { blocks, type Challenge, challenges } from "./requests";

const POLL_MS = 4000;
/** A hidden page that awaits no answer asks on every so many polls. */
const HIDDEN_EVERY = 8;

export const incoming = signal<Challenge[]>([]);
export const outgoing = signal<Challenge[]>([]);
/** It rises with each block or unblock, so that the lists of people load again. */
export const blockChanges = signal(0);
let latest = 0;
let showing = 0;
let polls = 0;
let timer: ReturnType<typeof setInterval> | undefined;

export async function refresh(): Promise<void> {
  const asked = ++latest;
  const found = await challenges.list();
  if (asked !== latest) return;
  const awaited = found.outgoing.filter(({ id }) => outgoing.value.some((known) => known.id === id));
  incoming.value = found.incoming;
  outgoing.value = found.outgoing.filter(({ status }) => status === "open");
  for (const { status, reason, game_id, opponent } of awaited) {
    if (reason) say(t(`challenge.declined.${reason}`, opponent));
    else if (status === "declined" || status === "expired") say(t(`challenge.${status}`, opponent));
    // A page that shows no challenges may be another game, which the player must not be taken from.
    if (game_id && showing > 0) return go(`/games/${game_id}`);
    if (game_id) say(t("challenge.accepted", opponent), "good");
  }
}

/** Someone may accept before the next poll, and the challenger must still be taken to the game. */
export function awaitAnswer(sent: Challenge): void {
  latest++;
  outgoing.value = [sent, ...outgoing.value];
}

export async function setBlocked(player: Player, blocked: boolean): Promise<void> {
  await blocks.set(player.id, blocked);
  say(t(blocked ? "block.done" : "block.undone", player), "good");
  blockChanges.value++;
  await refresh();
}

/** Nobody asked, so a failure is not reported. */
function refreshQuietly(): void {
  refresh().catch((error) => {
    if (error instanceof Refusal && showing === 0) outgoing.value = [];
  });
}

/** It goes on while an answer is awaited, wherever the challenger has gone meanwhile. */
function poll(): void {
  if (showing === 0 && outgoing.value.length === 0) {
    clearInterval(timer);
    timer = undefined;
  } else if (!document.hidden || outgoing.value.length > 0 || ++polls % HIDDEN_EVERY === 0) refreshQuietly();
}

export function usePolling(): void {
  useEffect(() => {
    showing++;
    timer ??= setInterval(poll, POLL_MS);
    addEventListener("focus", refreshQuietly);
    refreshQuietly();
    return () => {
      showing--;
      removeEventListener("focus", refreshQuietly);
      incoming.value = [];
    };
  }, []);
}
