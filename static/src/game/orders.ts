import { signal } from "@preact/signals";
import { reasonOf } from "../api/http";
import type { Reason } from "../api/types";
import { showError } from "../shell/toast";
import { read, requests } from "./requests";

/** A seat's standing orders. The server keeps them, and drops those that it has carried out. */
export class Orders<Order> {
  readonly current = signal<readonly Order[] | null>(null);
  /** Why the last change was not saved. */
  readonly failure = signal<Reason | null>(null);
  /** The versions that orders have led to. */
  readonly carriedOut = signal<readonly number[]>([]);
  /** The server's list, when it last answered. */
  private stored: readonly Order[] | null = null;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly gameId: string) {}

  refresh(): Promise<void> {
    // A failure means that the connection is down, and its return asks again.
    return this.inTurn(() => this.fetch().catch(() => null));
  }

  /** It shows at once, and is then made to the server's list, which may have changed from elsewhere. */
  change(edit: (orders: readonly Order[]) => readonly Order[]): Promise<void> {
    this.current.value = edit(this.current.peek() ?? []);
    this.failure.value = null;
    return this.inTurn(async () => {
      try {
        this.stored = (await requests.leaveOrders(this.gameId, edit(await this.fetch()))).orders;
      } catch (error) {
        this.failure.value = reasonOf(error);
        showError(this.failure.value);
        // It may be only the answer that was lost.
        await this.fetch().catch(() => null);
      }
    });
  }

  private async fetch(): Promise<readonly Order[]> {
    const answer = await read<{ orders: Order[]; carried_out?: number[] }>(this.gameId, "/orders");
    this.carriedOut.value = answer.carried_out ?? [];
    this.stored = answer.orders;
    return this.stored;
  }

  private inTurn(work: () => Promise<unknown>): Promise<void> {
    this.waiting++;
    this.queue = this.queue.then(work).then(() => {
      if (--this.waiting === 0) this.current.value = this.stored;
    });
    return this.queue;
  }
}
