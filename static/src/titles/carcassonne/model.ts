import { computed, signal } from "@preact/signals";
import { createRef } from "preact";
import { useContext } from "preact/hooks";
import { setting } from "../../shell/settings";
import { DECISION } from "../../table/dock/dock";
import { BaseTableModel, TableContext } from "../../table/model";
import type { Point } from "../../table/plane";
import { Adviser } from "./adviser";
import { Land } from "./land";
import type { Viewpoint } from "./map/camera-config";
import { Turn } from "./turn";
import type { AnyEvent, Choice, Kind, TileFeed, View } from "./types";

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

/** The state of Carcassonne's table. */
export class TableModel extends BaseTableModel<View, AnyEvent, Choice, Pointed> {
  readonly turn: Turn;
  readonly adviser: Adviser;
  readonly inspected = signal<Inspected | null>(null);
  readonly mainButton = createRef<HTMLButtonElement>();

  private readonly laid = computed(() => this.view.value.tiles);
  readonly land = computed(() => new Land(this.tileSet.kinds, this.laid.value));
  /** The land with the tile that the player is trying out. */
  readonly landToBe = computed(() => {
    const trial = this.turn.trial.value;
    return trial ? new Land(this.tileSet.kinds, [...this.laid.value, trial]) : this.land.value;
  });

  constructor(
    session: TileFeed,
    readonly tileSet: TileSet,
  ) {
    super(session);
    this.turn = new Turn(this);
    this.adviser = new Adviser(this);
  }

  start() {
    return [this.turn.run(), this.adviser.run()];
  }

  /** Whether several people take turns at this device. */
  passedRound(): boolean {
    return this.game.value.your_seats.length > 1;
  }

  /** Whether the turn is that of someone at this device, whichever seat it shows just now. */
  deciding(): boolean {
    const { turn } = this.view.value;
    return (
      this.awaited() || (this.playing() && this.game.value.your_seats.includes(turn) && !this.seat(turn).bot)
    );
  }

  /** Whether "your" can only mean the player whose turn it is. */
  addressed(): boolean {
    return this.awaited() && !this.passedRound();
  }

  /** What is being looked at goes first, and then one step of the move. */
  override cancel(): void {
    if (!this.inspected.value && this.turn.step.value) this.turn.goBack();
    this.inspected.value = null;
    super.cancel();
  }

  /** Presses the panel's main button, or shows it if it is folded away. A key is then guarded as a tap is. */
  pressMainButton(): void {
    const button = this.mainButton.current;
    if (button?.offsetParent) button.click();
    else this.dock.show(DECISION);
  }

  kind(id: string): Kind {
    return this.tileSet.kinds.get(id) as Kind;
  }

  /** It replaces any highlight that was set from outside the map. */
  inspect(target: Inspected | null): void {
    if (target) this.pointed.value = null;
    this.inspected.value = target;
  }
}

export function useTable(): TableModel {
  return useContext(TableContext) as TableModel;
}
