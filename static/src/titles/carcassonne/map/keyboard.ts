import { computed, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { say } from "../../../shell/toast";
import type { Camera } from "../../../table/camera";
import { ARROWS, BRACKETS, CAMERA_KEYS, isBrowserShortcut, isConfirmKey } from "../../../table/map-keys";
import { boundsOf, clamp, type Point } from "../../../table/plane";
import { centreOf, nameOf, pieceOf } from "../land";
import { sideOf, sidesName, squareName, t, tileName } from "../messages";
import type { TableModel } from "../model";
import { after } from "../turn";
import { inspectableAt } from "./picking";
import { reveal } from "./useCamera";

/** The map is one tab stop, with a cursor that goes from square to square. */
export class Keyboard {
  /** Where the arrows took the cursor. It goes back to the move whenever that changes, by whatever means. */
  private readonly walked = signal<{ square: Point; from: string } | null>(null);
  private readonly move = computed(() =>
    JSON.stringify([this.table.view.value.prompt, this.table.turn.action.value]),
  );
  /** Describes the square that the arrows have reached. The panel announces what other keys do. */
  readonly announcement = signal("");
  readonly cursor = computed((): Point => {
    const { turn, land } = this.table;
    const walked = this.walked.value;
    if (walked?.from === this.move.value) return walked.square;
    return turn.focus.value ?? (land.value.tiles.at(-1) as Point);
  });

  constructor(
    private readonly table: TableModel,
    private readonly camera: RefObject<Camera | null>,
  ) {}

  onKeyDown = (event: KeyboardEvent): void => {
    if (isBrowserShortcut(event) || (event.repeat && isConfirmKey(event.key))) return;
    if (this.steer(event.key) || this.play(event.key)) event.preventDefault();
  };

  private steer(key: string): boolean {
    const [step, cameraKey] = [ARROWS[key], CAMERA_KEYS[key]];
    if (step) this.walk(step);
    else if (cameraKey) cameraKey(this.camera.current);
    else if (key.toLowerCase() === "f") this.nextFeature(key === "f" ? 1 : -1);
    else if (key === "Escape" && this.table.inspected.value) this.table.inspected.value = null;
    else return false;
    return true;
  }

  private play(key: string): boolean {
    const { turn } = this.table;
    if (!turn.step.value) return false;
    if (BRACKETS[key]) turn.browse(BRACKETS[key]);
    else if (key.toLowerCase() === "r") turn.rotate(key === "r" ? 1 : -1);
    else if (isConfirmKey(key)) this.enter();
    else return false;
    return true;
  }

  /** Enter picks what is under the cursor, and goes on only from the pick itself. */
  private enter(): void {
    const { turn, land } = this.table;
    const [cursor, focus, cities] = [this.cursor.value, turn.focus.value, turn.relocation.value?.cities];
    const open = turn.squares.value.find((square) => nameOf(square) === nameOf(cursor));
    const here = this.featuresUnderCursor().filter((id) => cities?.includes(id));
    const among = (wanted?: string) => here.find((id) => id === wanted);
    const city = among(this.inspectedFeature()) ?? among(turn.city.value) ?? here[0];
    const onPick = city ? city === turn.city.value : focus && nameOf(focus) === nameOf(cursor);
    if (onPick || turn.step.value === "draw") this.table.pressMainButton();
    else if (city) turn.amend({ city });
    else if (open) turn.pickSquare(open);
    else if (cities) say(t("land.no_city"));
    else say(t(land.value.at(cursor) ? "error.square_taken" : "land.no_fit"));
  }

  private walk(step: Point): void {
    const { left, top, right, bottom } = boundsOf(this.table.land.value.tiles, 1);
    const { x, y } = this.cursor.value;
    const square = { x: clamp(x + step.x, left, right), y: clamp(y + step.y, top, bottom) };
    this.walked.value = { square, from: this.move.value };
    this.announcement.value = this.describe(square);
    this.table.inspect(
      this.table.landToBe.value.at(square) ? null : inspectableAt(this.table, centreOf(square)),
    );
    reveal(this.camera.current, [square]);
  }

  private featuresUnderCursor(): string[] {
    const tile = this.table.land.value.at(this.cursor.value);
    return [
      ...new Set(tile?.plan.parts.flatMap((part) => this.table.adviser.featureOf(pieceOf(tile, part)) ?? [])),
    ];
  }

  private nextFeature(by: 1 | -1): void {
    const feature = after(this.featuresUnderCursor(), this.inspectedFeature(), by);
    this.table.inspect(feature ? { feature } : null);
  }

  private inspectedFeature(): string | undefined {
    const target = this.table.inspected.value;
    return target && "feature" in target ? target.feature : undefined;
  }

  private describe(at: Point): string {
    const { table } = this;
    const [land, square] = [table.landToBe.value, squareName(at)];
    const tile = land.at(at);
    if (!tile)
      return t("land.empty", {
        square,
        legal: table.turn.squares.value.some((open) => nameOf(open) === nameOf(at)),
      });
    const meeples = Object.entries(table.view.value.meeples).flatMap(([segment, seat]) =>
      land
        .pieces([segment])
        .filter((piece) => piece.tile === tile)
        .map(({ part }) =>
          t("land.meeple", {
            name: table.seat(seat).name,
            kind: part.kind,
            side: sideOf(tile, part) ?? "none",
          }),
        ),
    );
    const sides = sidesName(tile.kind, tile.rotation);
    return [t("land.tile", { square, name: tileName(tile.kind), sides }), ...meeples].join(" ");
  }
}
