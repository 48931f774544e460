import { computed } from "@preact/signals";
import { Draft } from "../../game/draft";
import { hint } from "../../game/screen";
import { DECISION } from "../../table/dock/dock";
import type { Point } from "../../table/plane";
import { nameOf, squareOf } from "./land";
import type { TableModel } from "./model";
import type { Action, Laid, Spot } from "./types";

const MOVE_FIELDS = ["type", "x", "y", "rotation", "meeple", "owner", "city"];

/** What the player has picked, and not yet confirmed. */
interface Picks {
  square: string;
  rotation: number;
  /** The tile is as the player wants it, and the meeple is next. */
  settled: boolean;
  spot: Spot | null;
  /** Whose displaced thief goes to which city. */
  owner: number;
  city: string;
}

/** A turn as it is put together. The tile and its meeple go to the server as one move, so both can be undone. */
export class Turn {
  readonly draft: Draft<Picks>;

  readonly squares = computed(() => this.table.choices("place_tile"));
  readonly relocation = computed(() => this.table.choices("relocate")[0]);
  readonly square = computed(() => this.squares.value.find((square) => nameOf(square) === this.picks.square));
  readonly fit = computed(() => {
    const fits = this.square.value?.fits ?? [];
    const turned = (wanted: number) => fits.find(({ rotation }) => rotation === wanted);
    // Of two rotations that look alike, only the first is listed.
    const { rotation = 0 } = this.picks;
    return turned(rotation) ?? turned(rotation % 2) ?? fits[0];
  });

  /** The drawn tile, where it is being tried. */
  readonly trial = computed((): Laid | undefined => {
    const [square, fit] = [this.square.value, this.fit.value];
    const { tile, you } = this.table.view.value;
    if (square && fit && tile) return { tile, x: square.x, y: square.y, rotation: fit.rotation, seat: you };
  });

  readonly step = computed(() => {
    if (this.table.choices("draw_tile").length > 0) return "draw";
    if (this.relocation.value) return "relocate";
    if (this.table.choices("place_meeple").length > 0) return "meeple";
    if (this.squares.value.length === 0) return null;
    if (!this.fit.value) return "square";
    return this.picks.settled && this.fit.value.spots?.length ? "meeple" : "rotation";
  });

  /** The tile that a meeple is being chosen for. */
  readonly site = computed(() =>
    this.step.value === "meeple" ? (this.trial.value ?? this.table.view.value.tiles.at(-1)) : undefined,
  );
  readonly spots = computed((): readonly Spot[] => {
    if (!this.site.value) return [];
    return this.fit.value?.spots ?? this.table.choices("place_meeple").flatMap(({ meeple }) => meeple ?? []);
  });
  readonly spot = computed(() => this.spots.value.find((spot) => spot === this.picks.spot) ?? null);

  readonly owner = computed(() => {
    const owners = this.relocation.value?.owners ?? [];
    const find = (wanted?: number | null) => owners.find((owner) => owner === wanted);
    return find(this.picks.owner) ?? find(this.table.view.value.you) ?? owners[0];
  });
  readonly city = computed(() => this.relocation.value?.cities.find((city) => city === this.picks.city));

  /** The square that the move is about, once there is one. */
  readonly focus = computed(
    (): Point | undefined =>
      this.site.value ?? this.trial.value ?? (this.city.value ? squareOf(this.city.value) : undefined),
  );

  /** The move as it stands. */
  readonly action = computed((): Action | undefined => {
    const [step, trial, meeple] = [this.step.value, this.trial.value, this.spot.value];
    const [owner, city] = [this.owner.value, this.city.value];
    if (step === "draw") return { type: "draw_tile" };
    if (owner !== undefined && city) return { type: "relocate", owner, city };
    if (!trial) return step === "meeple" ? { type: "place_meeple", meeple } : undefined;
    const laying = { type: "place_tile", x: trial.x, y: trial.y, rotation: trial.rotation } as const;
    return this.fit.value?.spots ? { ...laying, meeple } : laying;
  });
  /** The hint, for as long as its move is the one on show. */
  readonly hint = computed(() => {
    const [given, action] = [hint.value, this.action.value];
    const current = given?.prompt === this.table.view.value.prompt;
    return given && current && action && spelt(given.action) === spelt(action) ? given : null;
  });
  /** Going on would open the choice of a meeple, and send nothing yet. */
  readonly meepleIsNext = computed(
    () => this.step.value === "rotation" && Boolean(this.fit.value?.spots?.length),
  );

  constructor(private readonly table: TableModel) {
    const { id, past } = table.session;
    // Nothing can be picked ahead of a prompt, and no rival's move changes one. It also names the seat.
    this.draft = new Draft(`draft:${id}:${past ? "past" : "live"}`, () => table.view.value.prompt);
  }

  run(): () => void {
    return this.draft.run();
  }

  /** A square that is picked again turns the tile or, if it fits one way only, goes on to the meeple. */
  pickSquare(square: Point): void {
    if (nameOf(square) !== this.picks.square)
      this.pick({ square: nameOf(square), rotation: this.fit.value?.rotation });
    else if (this.square.value?.fits.length !== 1) this.rotate(1);
    else if (this.meepleIsNext.value) this.goOn();
  }

  rotate(by: 1 | -1): void {
    const fits = this.square.value?.fits ?? [];
    const next = after(fits, this.fit.value, by);
    if (next && fits.length > 1) this.pick({ square: this.picks.square, rotation: next.rotation });
  }

  amend(changes: Partial<Picks>): void {
    this.pick({ ...this.picks, ...changes });
  }

  /** Steps through whatever is being chosen: squares, meeple spots or cities. */
  browse(by: 1 | -1): void {
    const cities = this.relocation.value?.cities;
    const square = after(this.squares.value, this.square.value, by);
    if (cities) this.amend({ city: after(cities, this.city.value, by) });
    else if (this.site.value) this.amend({ spot: after([null, ...this.spots.value], this.spot.value, by) });
    else if (square && square !== this.square.value) this.pickSquare(square);
  }

  goOn(): void {
    const action = this.action.value;
    if (this.meepleIsNext.value) this.amend({ settled: true });
    else if (action) this.table.session.act(action);
  }

  /** Undoes the last step. Whose thief moves is not a step: somebody's always does. */
  goBack(): void {
    const { settled, square, rotation, owner } = this.picks;
    this.pick(settled && this.site.value ? { square, rotation } : { owner });
  }

  /** Sets a move up as if the player had picked it. */
  propose(action: Action): void {
    if (action.type === "relocate") this.pick({ owner: action.owner, city: action.city });
    if (action.type === "place_meeple") this.pick({ spot: action.meeple });
    if (action.type === "place_tile")
      this.pick({
        square: nameOf(action),
        rotation: action.rotation,
        settled: true,
        spot: action.meeple,
      });
  }

  private get picks(): Partial<Picks> {
    return this.draft.current.value;
  }

  /** A move that has been sent stays on show until it is answered. */
  private pick(picks: Partial<Picks>): void {
    if (this.table.session.sent.value) return;
    this.table.pointed.value = this.table.inspected.value = null;
    this.draft.set(picks);
    if (!this.hint.value) hint.value = null;
    if (this.focus.value) this.table.dock.show(DECISION);
  }
}

/** A move as text to compare. "No meeple" may be null or left out. */
function spelt(action: object): string {
  return JSON.stringify({ meeple: null, ...action }, MOVE_FIELDS);
}

/** The next of a ring. With no current one, it is the first or the last. */
export function after<T>(all: readonly T[], current: T | undefined, by: 1 | -1): T | undefined {
  const index = all.indexOf(current as T);
  return all.at(index < 0 ? Math.min(by, 0) : (index + by) % all.length);
}
