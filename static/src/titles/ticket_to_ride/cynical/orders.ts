import { computed, effect, type Signal, signal } from "@preact/signals";
import { Orders } from "../../../game/orders";
import { recall, remember } from "../../../shell/storage";
import type { TableModel } from "../model";
import type { TitleSchemas } from "../types";

export type Order = TitleSchemas["Order"];
export type Passing = TitleSchemas["PassOrder"]["when"] | null;

/** Answers response windows automatically: by standing orders and, in a quick game, by this browser. */
export class AutoResponder {
  readonly orders: Orders<Order>;
  /** Nobody can be expected at the table when a window opens. */
  readonly unattended: boolean;
  readonly ordersOnly: boolean;
  private readonly passesHere: Signal<boolean>;

  readonly passing = computed(
    (): Passing => this.orders.current.value?.find((order) => order.type === "pass")?.when ?? null,
  );
  readonly autoPass = computed(() => (this.unattended ? this.passing.value !== null : this.passesHere.value));

  constructor(private readonly table: TableModel) {
    const { id, seats, your_seats, settings } = table.game.peek();
    this.orders = new Orders(id);
    this.ordersOnly = Boolean(settings.orders_only);
    this.unattended = this.ordersOnly || settings.clock === "days";
    const onlyBots = seats.every(({ seat, bot, away }) => (bot && !away) || your_seats.includes(seat));
    this.passesHere = signal(recall<boolean>(this.key()) ?? onlyBots);
  }

  run(): () => void {
    return this.unattended ? this.followOrders() : effect(() => this.passIfHelpless());
  }

  setAutoPass(on: boolean): void {
    if (this.unattended) this.setPassing(on ? "nothing_playable" : null);
    else this.passesHere.value = on;
    remember(this.key(), on);
  }

  setPassing(when: Passing): void {
    // Once a choice has been made, the default is never put back.
    if (this.unattended) remember(this.key(), when !== null);
    this.replace(({ type }) => type === "pass", when && { type: "pass", when });
  }

  /** Orders for cards that have left the hand go too: the server would refuse the list. */
  replace(old: (order: Order) => boolean, order: Order | null): void {
    const held = (other: Order) => !("card" in other) || this.table.events.hand.peek().includes(other.card);
    this.orders.change((orders) => [
      ...orders.filter((other) => !old(other) && held(other)),
      ...(order ? [order] : []),
    ]);
  }

  private passIfHelpless(): void {
    const { table } = this;
    const [pass] = table.choices("pass");
    const helpless = table.view.value.phase === "window" && table.choices("play_event").length === 0;
    if (pass && helpless && this.passesHere.value && table.session.ready.value) table.session.act(pass);
  }

  /** An order is used up when its card leaves the hand. */
  private followOrders(): () => void {
    const { session, events, game, view } = this.table;
    const occasion = computed(() => {
      const playing = events.view.value && view.value.you !== null && game.value.status === "playing";
      return playing && !session.past && session.connection.value === "live" ? `${events.hand.value}.` : null;
    });
    return occasion.subscribe(async (due) => {
      if (!due) return;
      await this.orders.refresh();
      const byDefault = this.passesHere.peek() && recall(this.key()) === null && !this.ordersOnly;
      if (byDefault && this.orders.current.peek()?.length === 0) this.setAutoPass(true);
    });
  }

  private key(): string {
    return `auto-pass:${this.table.session.id}`;
  }
}
