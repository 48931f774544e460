import { type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import type { CommonView, Game, Seat } from "../api/types";
import type { Feed } from "../game/feed";
import { hint } from "../game/screen";
import { Dock } from "./dock/dock";
import { type Pointing, pointing } from "./pointing";

/**
 * The state that every title's table has. A title extends it, and adds no rule: what is allowed comes from
 * `legal`, and why not from `advice`. `Pointed` is what can be highlighted on its map.
 */
export abstract class BaseTableModel<
  View extends CommonView = CommonView,
  Event = unknown,
  Choice extends { type: string } = { type: string },
  Pointed = unknown,
> {
  readonly view: ReadonlySignal<View>;
  readonly game: ReadonlySignal<Game>;
  readonly pointed = signal<Pointed | null>(null);
  readonly dock = new Dock();
  /** The game was still on when this table was opened. */
  readonly sawItEnd: boolean;

  constructor(readonly session: Feed<View, Event, Choice>) {
    this.view = session.view as ReadonlySignal<View>;
    this.game = session.game as ReadonlySignal<Game>;
    this.sawItEnd = !session.past && this.view.peek().result === null;
  }

  /** Starts whatever keeps the model in step with the game, and returns the functions that stop it. */
  abstract start(): (() => void)[];

  /** What Escape does. A title extends it to drop every pick. */
  cancel(): void {
    this.pointed.value = hint.value = null;
  }

  seat(number: number): Seat {
    return this.game.value.seats[number] as Seat;
  }

  /** The legal actions of one type. */
  choices<Type extends Choice["type"]>(type: Type) {
    return this.session.legal.value.filter(
      (choice): choice is Extract<Choice, { type: Type }> => choice.type === type,
    );
  }

  /** Whether this is the live table of someone who may still make moves. */
  playing(): boolean {
    const { you, result } = this.view.value;
    return you !== null && !result && !this.session.past && !this.session.live.halted.value;
  }

  /** Whether the game is waiting for this player, who may otherwise still have optional actions. */
  awaited(): boolean {
    const { waiting_for, you } = this.view.value;
    return this.playing() && waiting_for.includes(you as number);
  }

  pointing(target: Pointed): Pointing {
    return pointing(this.pointed, target);
  }
}

export const TableContext = createContext<BaseTableModel | null>(null);
