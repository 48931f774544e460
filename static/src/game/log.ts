import { computed, signal } from "@preact/signals";
import type { Logged, Schemas } from "../api/types";
import { read } from "./requests";

const RETRY_MS = 3_000;

/** The events that this viewer has seen: those that patches bring, and the earlier ones fetched. */
export class EventLog<Event> {
  readonly all = signal<readonly Logged<Event>[]>([]);
  /** The last patch's events, for things that are shown only as they happen. */
  readonly latest = signal<readonly Logged<Event>[]>([]);
  /** The versions that were taken back. */
  readonly undone = computed(() => {
    const events = this.all.value as readonly Partial<Schemas["TakenBack"]>[];
    return new Set(events.flatMap(({ type, undone }) => (type === "taken_back" ? [undone] : [])));
  });
  /** The events that still count. */
  readonly standing = computed(() => this.all.value.filter(({ version }) => !this.undone.value.has(version)));

  private byVersion = new Map<number, Logged<Event>[]>();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private fetching = 0;

  constructor(private readonly gameId: string) {}

  hear(events: Logged<Event>[]): void {
    this.merge(events);
    this.latest.value = events;
  }

  async fetchAll(whose: { seat?: number | null; everything?: boolean }): Promise<void> {
    this.stop();
    const number = this.fetching;
    try {
      for (let since: number | null = -1; since !== null; ) {
        const page: { events: Logged<Event>[]; next: number | null } = await read(this.gameId, "/events", {
          since,
          ...whose,
        });
        if (number !== this.fetching) return;
        this.merge(page.events);
        since = page.next;
      }
    } catch {
      if (number === this.fetching) this.retry = setTimeout(() => this.fetchAll(whose), RETRY_MS);
    }
  }

  /** For a change of viewer: the log holds the last one's secrets. */
  forget(): void {
    this.stop();
    this.byVersion = new Map();
    this.all.value = [];
    this.latest.value = [];
  }

  stop(): void {
    this.fetching++;
    clearTimeout(this.retry);
  }

  private merge(events: Logged<Event>[]): void {
    const fresh = events.filter(({ version }) => !this.byVersion.has(version));
    if (fresh.length === 0) return;
    for (const event of fresh)
      this.byVersion.set(event.version, [...(this.byVersion.get(event.version) ?? []), event]);
    this.all.value = [...this.byVersion].sort(([a], [b]) => a - b).flatMap(([, known]) => known);
  }
}
