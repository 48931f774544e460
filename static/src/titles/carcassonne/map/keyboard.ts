import { computed, signal } from "@preact/signals";
import type { RefObject } from "preact";
import type { Camera } from "../../../table/camera";
import { ARROWS, BRACKETS, CAMERA_KEYS, isBrowserShortcut, isConfirmKey } from "../../../table/map-keys";
import { boundsOf, clamp, type Point } from "../../../table/plane";
import { centreOf, nameOf, pieceOf, squareOf } from "../land";
import { sidesName, squareName, t, tileName } from "../messages";
import type { TableModel } from "../model";
import { after } from "../turn";
import { inspectableAt } from "./picking";
import { reveal } from "./useCamera";

/** The map is one tab stop, with a cursor that goes from square to square. */
export class Keyboard {
  private readonly moved = signal<Point | null>(null);
  /** Describes the square that the arrows have reached. The panel announces what other keys do. */
  readonly announcement = signal("");
  readonly cursor = computed(() => this.moved.value ?? (this.table.landToBe.value.tiles.at(-1) as Point));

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
    const cursor = this.cursor.value;
    const open = turn.squares.value.find((square) => nameOf(square) === nameOf(cursor));
    const city = this.featuresUnderCursor().find((id) => turn.relocation.value?.cities.includes(id));
    if (!turn.step.value) return false;
    if (BRACKETS[key]) turn.browse(BRACKETS[key]);
    else if (key.toLowerCase() === "r") turn.rotate(key === "r" ? 1 : -1);
    else if (key === "Escape") turn.goBack();
    else if (!isConfirmKey(key)) return false;
    else if (open && open !== turn.square.value) turn.pickSquare(open);
    else if (city && this.moved.value && !this.featuresUnderCursor().includes(turn.city.value ?? ""))
      turn.amend({ city });
    else turn.goOn();
    this.moved.value = turn.city.value ? squareOf(turn.city.value) : null;
    return true;
  }

  private walk(step: Point): void {
    const { left, top, right, bottom } = boundsOf(this.table.land.value.tiles, 1);
    const { x, y } = this.cursor.value;
    const square = { x: clamp(x + step.x, left, right), y: clamp(y + step.y, top, bottom) };
    this.moved.value = square;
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
    const { inspected } = this.table;
    const current = inspected.value && "feature" in inspected.value ? inspected.value.feature : undefined;
    const feature = after(this.featuresUnderCursor(), current, by);
    this.table.inspect(feature ? { feature } : null);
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
        .map(({ part }) => t("land.meeple", { name: table.seat(seat).name, kind: part.kind })),
    );
    const sides = sidesName(tile.kind, tile.rotation);
    return [t("land.tile", { square, name: tileName(tile.kind), sides }), ...meeples].join(" ");
  }
}
