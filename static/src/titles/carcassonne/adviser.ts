import { computed, effect, signal } from "@preact/signals";
import { read } from "../../game/requests";
import { AdviceQuery } from "../../table/advice-query";
import { nameOf, type Piece } from "./land";
import type { TableModel } from "./model";
import type { Advice } from "./types";

/** Long enough that dragging the history's slider asks about none of the moments on the way. */
const SETTLE_MS = 150;

/** The server's advice on features, squares and the drafted move. */
export class Adviser {
  private readonly recalled = signal<Advice | undefined>(undefined);
  private readonly query: AdviceQuery;

  readonly advice = computed(() => {
    const { past, live } = this.table.session;
    return past ? this.recalled.value : (live.advice.value as Advice | undefined);
  });
  readonly features = computed(() => this.advice.value?.features ?? {});
  private readonly featureBySegment = computed(
    () =>
      new Map(
        Object.entries(this.features.value).flatMap(([id, { segments }]) =>
          segments.map((name) => [name, id]),
        ),
      ),
  );

  /** What the move as it stands would bring. */
  readonly preview = computed(() => (this.query.answered.value && this.advice.value?.preview) || null);
  /** The features of the tile in hand. Another choice of meeple leaves them as they are. */
  readonly spots = computed(() => {
    const [asked, now] = [this.table.session.live.advice.value?.about, this.table.turn.action.value];
    const placing = (action: unknown) => JSON.stringify(action, ["type", "x", "y", "rotation"]);
    return (now && placing(asked) === placing(now) && this.advice.value?.preview?.spots) || [];
  });

  constructor(private readonly table: TableModel) {
    this.query = new AdviceQuery(table.session, () => {
      const action = table.turn.action.value;
      return action?.type === "place_tile" || action?.type === "place_meeple" ? action : null;
    });
  }

  run(): () => void {
    return this.table.session.past ? effect(() => this.recall()) : this.query.run();
  }

  /** The id of the feature that a piece belongs to. */
  featureOf({ tile, part }: Piece): string | undefined {
    return part.spots.map((spot) => this.featureBySegment.value.get(nameOf(tile, spot))).find(Boolean);
  }

  /** If it cannot be had, the history goes without. */
  private recall(): () => void {
    const { id, version } = this.table.session;
    const wanted = version.value;
    this.recalled.value = undefined;
    const timer = setTimeout(async () => {
      const advice = await read<Advice>(id, "/advice", { version: wanted }).catch(() => undefined);
      if (version.peek() === wanted) this.recalled.value = advice;
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }
}
