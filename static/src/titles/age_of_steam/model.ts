import { computed, effect, signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { read } from "../../game/requests";
import { BaseTableModel, TableContext } from "../../table/model";
import { Network } from "./map/network";
import { Turn } from "./turn/turn";
import type { Advice, AnyEvent, Board, Step, SunFeed, View } from "./types";

/** Long enough that dragging the history's slider asks about none of the moments on the way. */
const SETTLE_MS = 150;

/** What is highlighted on the map from outside it. */
export interface Pointed {
  hexes?: number[][];
  seat?: number;
}

/** The state of Age of Steam's table. */
export class TableModel extends BaseTableModel<View, AnyEvent, Step, Pointed> {
  private readonly recalled = signal<Advice | undefined>(undefined);

  private readonly cities = computed(() => this.view.value.cities);
  private readonly tiles = computed(() => this.view.value.tiles);
  readonly network = computed(() => new Network(this.cities.value, this.tiles.value));
  readonly turn: Turn;

  readonly advice = computed(() => {
    const { past, live } = this.session;
    return past ? this.recalled.value : (live.advice.value as Advice | undefined);
  });

  constructor(
    session: SunFeed,
    readonly board: Board,
  ) {
    super(session);
    this.turn = new Turn(this);
  }

  start() {
    return this.session.past ? [effect(() => this.recall())] : this.turn.run();
  }

  override cancel(): void {
    this.turn.draft.clear();
    super.cancel();
  }

  /** Whether several people take turns at this device. */
  passedRound(): boolean {
    return this.game.value.your_seats.length > 1;
  }

  /** If it cannot be had, the history goes without. */
  private recall(): () => void {
    const { id, version } = this.session;
    const wanted = version.value;
    this.recalled.value = undefined;
    const timer = setTimeout(async () => {
      const advice = await read<Advice>(id, "/advice", { version: wanted }).catch(() => undefined);
      if (version.peek() === wanted) this.recalled.value = advice;
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }
}

export function useTable(): TableModel {
  return useContext(TableContext) as TableModel;
}
