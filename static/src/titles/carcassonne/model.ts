import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game, Seat } from "../../api/types";
import { setting } from "../../shell/settings";
import type { Point } from "../../table/plane";
import { pointing } from "../../table/pointing";
import { Adviser } from "./adviser";
import { Land } from "./land";
import type { Viewpoint } from "./map/camera-config";
import { Turn } from "./turn";
import type { Kind, TileFeed, View } from "./types";

export const showLastTiles = setting("last-tiles", true);
export const showDeadSquares = setting("dead-squares", true);

/** What is the same for every table of one game. */
export interface TileSet {
  kinds: ReadonlyMap<string, Kind>;
  /** How many of each kind are in play. */
  counts: Readonly<Record<string, number>>;
  meeples: number;
  farmers: boolean;
  /** It outlives a table, so that the map stays put when the device changes hands or the history opens. */
  viewpoint: Viewpoint;
}

/** What is highlighted on the map from outside it. */
export interface Pointed {
  segments?: readonly string[];
  square?: Point;
}

/** What is being inspected: a feature by its id, or an empty square. */
export type Inspected = { feature: string } | { square: Point };

/** The table's state. It knows no rule: what is allowed comes from `legal`, and all worth from `advice`. */
export class TableModel {
  readonly view: ReadonlySignal<View>;
  readonly game: ReadonlySignal<Game>;
  readonly turn: Turn;
  readonly adviser: Adviser;
  readonly pointed = signal<Pointed | null>(null);
  readonly inspected = signal<Inspected | null>(null);
  /** The game was still on when this table was opened. */
  readonly sawItEnd: boolean;

  private readonly laid = computed(() => this.view.value.tiles);
  readonly land = computed(() => new Land(this.tileSet.kinds, this.laid.value));
  /** The land with the tile that the player is trying out. */
  readonly landToBe = computed(() => {
    const trial = this.turn.trial.value;
    return trial ? new Land(this.tileSet.kinds, [...this.laid.value, trial]) : this.land.value;
  });

  /** Whether the game is held up for this player. */
  readonly awaited = computed(() => {
    const { waiting_for, you } = this.view.value;
    return !this.session.past && !this.session.live.halted.value && waiting_for.includes(you as number);
  });

  constructor(
    readonly session: TileFeed,
    readonly tileSet: TileSet,
  ) {
    this.view = session.view as ReadonlySignal<View>;
    this.game = session.game as ReadonlySignal<Game>;
    this.turn = new Turn(this);
    this.adviser = new Adviser(this);
    this.sawItEnd = !session.past && this.view.peek().result === null;
  }

  /** Keeps the draft and the advice in step with the game, until the returned function is called. */
  run(): () => void {
    const stops = [this.turn.run(), this.adviser.run()];
    return () => {
      for (const stop of stops) stop();
    };
  }

  seat(number: number): Seat {
    return this.game.value.seats[number] as Seat;
  }

  kind(id: string): Kind {
    return this.tileSet.kinds.get(id) as Kind;
  }

  /** It takes over from whatever was lit from outside the map. */
  inspect(target: Inspected | null): void {
    if (target) this.pointed.value = null;
    this.inspected.value = target;
  }

  pointing(target: Pointed) {
    return pointing(this.pointed, target);
  }
}

export const TableContext = createContext<TableModel | null>(null);

export function useTable(): TableModel {
  return useContext(TableContext) as TableModel;
}
