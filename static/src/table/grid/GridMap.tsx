import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { ReviewMarks } from "../../review/slots";
import { MapControls } from "../MapControls";
import { ARROWS, BRACKETS, CAMERA_KEYS, isBrowserShortcut, isConfirmKey } from "../map-keys";
import { type Followed, type GridBoard, useGridCamera } from "./camera";
import { browse, walk } from "./cursor";
import { type Aim, areaOf, type Cell, cellMeant, hasCell, nearest, outline, sameCell } from "./grid";
import "./grid.css";

/** What a title does with its cells. It must stay the same object. */
export interface GridPlay extends Followed {
  /** The targets that a finger most likely means, where several are under it. */
  landmarks(): readonly Cell[];
  /** The cell that owns a piece which is drawn over its neighbours, if the pointer is on one. */
  pieceAt?(aim: Aim): Cell | undefined;
  /** Any cell of the board may be pressed, so that the title can say why not. A key has no aim. */
  press(cell: Cell, aim?: Aim): void;
  /** What a screen reader says of the cell under the cursor. */
  describe(cell: Cell): string;
  /** The title's own keys. It returns a cell for the cursor to go to, or whether it has used the key. */
  onKey(key: string): Cell | boolean;
}

interface Props {
  board: GridBoard;
  play: GridPlay;
  class: string;
  /** The board has corners, so its buttons keep beside it on any screen. */
  railed?: boolean;
  /** How to use the keys. */
  help: string;
  /** What the picks have come to, for a screen reader. */
  status: ReadonlySignal<string>;
  /** `GridLayer`s, from the bottom up. */
  children: ComponentChildren;
}

/** A map of cells, which pans and zooms. It is one tab stop, with a cursor that goes from cell to cell. */
export function GridMap({ board, play, help, status, children, ...props }: Props) {
  const { grid, cells } = board;
  const { frame, sheet, camera } = useGridCamera(board, play);
  const helpId = useId();
  const cursor = useSignal(nearest(grid, cells, { x: 0, y: 0 }));
  const hovered = useSignal<Cell | undefined>(undefined);
  const told = useSignal("");
  const finger = useRef(false);

  function cellUnder(aim: Aim): Cell {
    const piece = play.pieceAt?.(aim);
    return (
      piece ??
      (finger.current ? cellMeant(grid, aim, play.targets(), play.landmarks()) : grid.cellAt(aim.point))
    );
  }

  function onClick(event: MouseEvent) {
    const aim = camera.current?.locate(event);
    const cell = aim && cellUnder(aim);
    if (!cell || !hasCell(cells, cell)) return;
    cursor.value = cell;
    play.press(cell, aim);
  }

  function hover(event: PointerEvent) {
    finger.current = event.pointerType === "touch";
    if (finger.current || event.buttons || !camera.current) return;
    const cell = cellUnder(camera.current.locate(event));
    const target = event.type !== "pointerleave" && hasCell(play.targets(), cell);
    frame.current?.toggleAttribute("data-pointing", target);
    if (!target || !sameCell(cell, hovered.peek())) hovered.value = target ? cell : undefined;
  }

  function moveCursor(cell: Cell) {
    cursor.value = cell;
    told.value = play.describe(cell);
    camera.current?.reveal(areaOf(grid, [cell], 0.6));
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (isBrowserShortcut(event) || (event.repeat && isConfirmKey(key))) return;
    const [arrow, by, cameraKey, at] = [ARROWS[key], BRACKETS[key], CAMERA_KEYS[key], cursor.value as Cell];
    if (arrow) moveCursor(walk(grid, cells, at, arrow));
    else if (by) moveCursor(browse(grid, play.targets(), at, by));
    else if (cameraKey) cameraKey(camera.current);
    else if (isConfirmKey(key)) play.press(at);
    else {
      const result = play.onKey(key);
      if (!result) return;
      if (result !== true) moveCursor(result);
    }
    event.preventDefault();
  }

  return (
    <section
      class={`board-map grid-map ${props.class}`}
      data-railed={props.railed}
      aria-label={t("map.label")}
    >
      <p id={helpId} hidden>
        {help}
      </p>
      {/* As an application, it gets the arrow keys that a screen reader would otherwise keep. */}
      <div
        class="map-window"
        role="application"
        aria-label={t("map.label")}
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys play and explore from here
        tabIndex={0}
        ref={frame}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onPointerDown={hover}
        onPointerMove={hover}
        onPointerLeave={hover}
      >
        <div class="map-sheet" ref={sheet}>
          {children}
          <ReviewMarks camera={camera} sheet={board.sheet} />
          <GridLayer board={board}>
            <Ring board={board} cell={hovered} name="grid-hover" />
            <Ring board={board} cell={cursor} name="grid-cursor" />
          </GridLayer>
        </div>
      </div>
      <p class="visually-hidden grid-told" aria-live="polite">
        {told}
      </p>
      <p class="visually-hidden grid-status" aria-live="polite">
        {status}
      </p>
      <MapControls camera={camera} />
    </section>
  );
}

/** A drawing as large as the sheet, in the grid's units. A change in one does not repaint another. */
export function GridLayer({ board, children }: { board: GridBoard; children: ComponentChildren }) {
  const { left, top, right, bottom } = board.sheet;
  return (
    <svg class="grid-layer" viewBox={`${left} ${top} ${right - left} ${bottom - top}`} aria-hidden="true">
      {children}
    </svg>
  );
}

function Ring({
  board,
  cell,
  name,
}: {
  board: GridBoard;
  cell: ReadonlySignal<Cell | undefined>;
  name: string;
}) {
  const around = outline(board.grid, cell.value ? [cell.value] : []);
  return (
    <g class={name} data-cell={cell.value?.join()}>
      <path d={around} />
      <path d={around} />
    </g>
  );
}
