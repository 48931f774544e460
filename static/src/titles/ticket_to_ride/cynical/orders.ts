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

  private readonly passOrder = computed(() =>
    this.orders.current.value?.find((order) => order.type === "pass"),
  );
  /** When this seat passes unasked, whether an order or this browser sees to it. */
  readonly passing = computed(
    (): Passing =>
      this.passOrder.value?.when ?? (!this.unattended && this.passesHere.value ? "nothing_playable" : null),
  );

  /** A window waits for this player's own answer: nothing is about to pass for them. */
  readonly asks = computed(() => {
    const { table } = this;
    if (table.view.value.phase !== "window" || !table.awaited()) return false;
    const passing = this.passing.value;
    return passing === null || (passing === "nothing_playable" && table.events.canAnswer.value);
  });

  constructor(private readonly table: TableModel) {
    const { id, seats, your_seats, settings } = table.game.peek();
    this.orders = new Orders(id);
    this.ordersOnly = Boolean(settings.orders_only);
    this.unattended = this.ordersOnly || settings.clock === "days";
    const onlyBots = seats.every(({ seat, bot, away }) => (bot && !away) || your_seats.includes(seat));
    this.passesHere = signal(recall<boolean>(this.key()) ?? onlyBots);
  }

  run(): () => void {
    const stops = [this.followOrders(), effect(() => this.passIfHelpless())];
    return () => {
      for (const stop of stops) stop();
    };
  }

  setAutoPass(on: boolean): void {
    if (this.unattended || this.passOrder.peek()) this.setPassing(on ? "nothing_playable" : null);
    else this.passHere(on);
  }

  setPassing(when: Passing): void {
    this.passHere(false);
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

  /** Once a choice has been made, the default is never put back. */
  private passHere(on: boolean): void {
    this.passesHere.value = on;
    remember(this.key(), on);
  }

  private passIfHelpless(): void {
    const { table } = this;
    if (this.unattended) return;
    const [pass] = table.choices("pass");
    const helpless = table.view.value.phase === "window" && !table.events.canAnswer.value;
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
      // Most quick games have no orders, and need not be asked again.
      if (!due || (!this.unattended && this.orders.current.peek()?.length === 0)) return;
      await this.orders.refresh();
      const byDefault = this.unattended && !this.ordersOnly && this.passesHere.peek();
      if (byDefault && recall(this.key()) === null && this.orders.current.peek()?.length === 0)
        this.setAutoPass(true);
    });
  }

  private key(): string {
    return `auto-pass:${this.table.session.id}`;
  }
}
