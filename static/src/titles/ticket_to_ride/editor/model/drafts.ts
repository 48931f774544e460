/** Drafts in this browser's storage. Each has a key of its own, so that tabs never overwrite each other's. */
import { signal } from "@preact/signals";
import type { Draft } from "./draft";

const PREFIX = "board-draft:";

/** The saved board that "Save" replaces, and its revision when the draft left it or was last saved. */
export interface Origin {
  id: string;
  revision: string;
}

/** For a draft that was kept without one. No board has it, so the player is asked before any is replaced. */
export const UNKNOWN_REVISION = "unknown";

export interface Kept {
  id: string;
  board: Draft;
  saved: Origin | null;
  at: number;
}

export function newDraftId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}

function textOf(id: string): string | null {
  try {
    return localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

export function readDraft(id: string): Kept | null {
  try {
    const { board, saved, revision = UNKNOWN_REVISION, at } = JSON.parse(textOf(id) ?? "");
    const whole = [board.cities, board.routes, board.tickets].every(Array.isArray) && Number.isFinite(at);
    return whole ? { id, board, saved: saved ? { id: saved, revision } : null, at } : null;
  } catch {
    return null;
  }
}

/** The latest first. */
export function listDrafts(): Kept[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? "")
      .flatMap((key) => (key.startsWith(PREFIX) && readDraft(key.slice(PREFIX.length))) || [])
      .sort((one, other) => other.at - one.at);
  } catch {
    return [];
  }
}

export function deleteDraft(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** Saves one draft to localStorage as it changes. */
export class DraftStore {
  /** Null until there is something to keep. */
  readonly id;
  /** Storage is full or refused, so the latest change is in this tab alone. */
  readonly failing = signal(false);
  private lastSeen: string | null;

  constructor(id: string | null) {
    this.id = signal(id);
    this.lastSeen = id && textOf(id);
  }

  keep(board: Draft, saved: Origin | null): void {
    // A change that this tab has not seen is not overwritten: this tab goes on with a draft of its own.
    const id = (!this.changedElsewhere() && this.id.peek()) || newDraftId();
    const text = JSON.stringify({
      board,
      saved: saved?.id ?? null,
      revision: saved?.revision,
      at: Date.now(),
    });
    try {
      localStorage.setItem(PREFIX + id, text);
    } catch {
      this.failing.value = true;
      return;
    }
    this.lastSeen = text;
    this.id.value = id;
    this.failing.value = false;
  }

  /** The draft as another tab has left it, if one has changed it, and this tab has nothing to lose. */
  news(): Kept | null {
    const id = this.id.peek();
    if (!id || this.failing.peek() || !this.changedElsewhere()) return null;
    this.lastSeen = textOf(id);
    return readDraft(id);
  }

  private changedElsewhere(): boolean {
    const id = this.id.peek();
    const text = id && textOf(id);
    return text !== null && text !== this.lastSeen;
  }
}
