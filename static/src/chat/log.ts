import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, Schemas } from "../api/types";
import { read } from "../game/requests";
import { recall, remember } from "../shell/storage";

export type Message = Schemas["ChatMessage"];

const RETRY_MS = 3_000;

/** What has been said at a game, as far as this browser may read it. */
export class ChatLog {
  readonly messages = signal<readonly Message[]>([]);
  /** The last message that the socket brought, for what is shown only as it happens. */
  readonly latest = signal<Message | null>(null);
  /** Where what this browser says goes: null if nowhere, and undefined until that is known. */
  readonly room = signal<Message["room"] | null | undefined>(undefined);
  /** What is typed and not sent. It outlasts the panel, and the lobby. */
  readonly draft = signal("");
  private readonly readUpTo = signal(0);
  private entitlement = "";
  private fetching = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  readonly unread = computed(() => {
    const { seats = [], your_seats = [] } = this.game.value ?? {};
    const me = seats[your_seats[0] ?? -1]?.player_id;
    const isNew = ({ number, notice, player_id }: Message) =>
      number > this.readUpTo.value && !notice && player_id !== me;
    return this.messages.value.filter(isNew).length;
  });

  constructor(
    private readonly gameId: string,
    private readonly game: ReadonlySignal<Game | null>,
  ) {
    this.readUpTo.value = recall(`chat-read:${gameId}`) ?? 0;
  }

  hear(message: Message): void {
    if (this.messages.peek().some(({ number }) => number === message.number)) return;
    this.messages.value = [...this.messages.peek(), message].sort((a, b) => a.number - b.number);
    this.latest.value = message;
  }

  markRead(): void {
    const last = this.messages.peek().at(-1)?.number ?? 0;
    if (last <= this.readUpTo.peek()) return;
    this.readUpTo.value = last;
    remember(`chat-read:${this.gameId}`, last);
  }

  /** Reloads after a gap in the connection, and whenever other rooms become readable or messages are erased. */
  follow(gap: boolean): void {
    const { your_seats, you_host, you_barred, status, chat_erasures } = this.game.peek() as Game;
    const entitlement = [your_seats.length > 0, you_host, you_barred, status, chat_erasures].join();
    if (gap || entitlement !== this.entitlement) this.fetchAll();
    this.entitlement = entitlement;
  }

  async fetchAll(): Promise<void> {
    this.stop();
    const [number, before] = [this.fetching, new Set(this.messages.peek())];
    const found = new Map<number, Message>();
    try {
      for (let since: number | null = 0; since !== null; ) {
        const page: Schemas["ChatPage"] = await read(this.gameId, "/chat", { since });
        if (number !== this.fetching) return;
        for (const message of page.messages) found.set(message.number, message);
        this.room.value = page.room;
        since = page.next;
      }
    } catch {
      if (number === this.fetching) this.retry = setTimeout(() => this.fetchAll(), RETRY_MS);
      return;
    }
    // What the socket brought meanwhile may be newer than the last page.
    for (const message of this.messages.peek()) if (!before.has(message)) found.set(message.number, message);
    this.messages.value = [...found.values()].sort((a, b) => a.number - b.number);
  }

  stop(): void {
    this.fetching++;
    clearTimeout(this.retry);
  }
}
