import { titleMessages } from "../../../i18n";
import type { TitleReview } from "../../../review/title-review";
import { cornersAt, squareGrid } from "../../../table/grid/grid";
import { Meeple } from "../art/Meeple";
import { HALF, SIDE } from "../art/plan";
import { Ground, Strokes } from "../art/Tile";
import { centreOf, Land, nameOf, type Piece, squareOf, type Tile } from "../land";
import main from "../locales/en.json";
import review from "../locales/review/en.json";
import { sceneAt, squaresPath } from "../map/Landscape";
import { at, on } from "../map/Layer";
import { placeName, squareName } from "../messages";
import type { TableModel } from "../model";
import type { Action } from "../types";

const t = titleMessages("carcassonne", { main, review });
const SQUARES = squareGrid(SIDE);

/** The tile that a move lays or puts a meeple on, and where that meeple goes. */
function placing(table: TableModel, steps: readonly Action[]): { tile: Tile; piece?: Piece } | undefined {
  const { tile: drawn, tiles } = table.view.value;
  const placed = steps.find((step) => step.type === "place_tile");
  const last = steps.find((step) => step.type === "place_meeple") ?? placed;
  const laid = placed && drawn ? { ...placed, tile: drawn, seat: null } : tiles.at(-1);
  if (!last || !laid) return;
  const land = new Land(table.tileSet.kinds, [laid]);
  const [piece] = last.meeple ? land.pieces([nameOf(laid, last.meeple)]) : [];
  return { tile: land.tiles[0] as Tile, piece };
}

function sentence(table: TableModel, step: Action, steps: readonly Action[]): string {
  if (step.type === "draw_tile") return t("review.move.draw_tile");
  if (step.type === "relocate")
    return t("review.move.relocate", {
      name: table.seat(step.owner).name,
      place: placeName(table.land.value, step.city),
    });
  const kind = placing(table, steps)?.piece?.part.kind ?? "none";
  if (step.type === "place_tile") return t("review.move.place_tile", { square: squareName(step), kind });
  return steps.some(({ type }) => type === "place_tile") ? "" : t("review.move.place_meeple", { kind });
}

function Placed({ table, tile, piece }: { table: TableModel; tile: Tile; piece?: Piece }) {
  const scene = sceneAt(tile);
  return (
    <g class="land">
      <g transform={on(tile)}>
        <Ground scene={scene} />
        <Strokes strokes={scene.upright} />
      </g>
      {piece && (
        <g transform={`${at(piece.anchor)} scale(1.25)`}>
          <Meeple color={table.seat(table.view.value.turn).color} lying={piece.part.kind === "field"} />
        </g>
      )}
    </g>
  );
}

export default {
  closeUp: 0.56,

  words: (table, steps) => steps.map((step) => sentence(table, step, steps)).join(" "),

  icon(table, steps) {
    const placed = placing(table, steps);
    if (!placed) return;
    const { x, y } = centreOf(placed.tile);
    return (
      <svg viewBox={`${x - HALF} ${y - HALF} ${SIDE} ${SIDE}`} aria-hidden="true">
        <Placed table={table} {...placed} />
      </svg>
    );
  },

  sketch(table, steps) {
    const placed = placing(table, steps);
    const cities = steps.flatMap((step) => (step.type === "relocate" ? squareOf(step.city) : []));
    const squares = placed ? [placed.tile, ...cities] : cities;
    return {
      ring: squaresPath(squares),
      points: squares.flatMap(({ x, y }) => cornersAt(SQUARES, [x, y])),
      picture: placed && <Placed table={table} {...placed} />,
    };
  },
} satisfies TitleReview<TableModel, Action>;
