import type { Point } from "../../../table/plane";
import { area, moved, trace } from "../art/lines";
import { HALF, SIDE } from "../art/plan";
import { nameOf, type Piece } from "../land";
import { type TableModel, useTable } from "../model";
import { squaresPath } from "./Landscape";

function placed({ tile, part }: Piece, line: readonly Point[] = part.shape): Point[] {
  return moved(line, tile.x * SIDE, tile.y * SIDE);
}

export function roadsPath(pieces: readonly Piece[]): string {
  return pieces.map((piece) => (piece.part.kind === "road" ? trace(placed(piece)) : "")).join("");
}

/** An area's outline without what runs along its tile's rim, so that the pieces of a feature join up. */
function border(piece: Piece): string {
  const { shape } = piece.part;
  const onRim = (a: number, b: number) => Math.abs(a + b) > 2 * HALF - 0.01;
  const stretches: Point[][] = [[shape.at(-1) as Point]];
  for (const point of shape) {
    const stretch = stretches.at(-1) as Point[];
    const last = stretch.at(-1) as Point;
    if (onRim(last.x, point.x) || onRim(last.y, point.y)) stretches.push([point]);
    else stretch.push(point);
  }
  return stretches.map((stretch) => (stretch.length > 1 ? trace(placed(piece, stretch)) : "")).join("");
}

/** Some segments, highlighted together. */
export function Glow({ segments, mood }: { segments: readonly string[]; mood: string }) {
  const pieces = useTable().landToBe.value.pieces(segments);
  if (pieces.length === 0) return null;
  const areas = pieces.filter(({ part }) => part.kind !== "road");
  const [edge, roads] = [areas.map(border).join(""), roadsPath(pieces)];
  return (
    <g class="glow" data-mood={mood} data-pieces={pieces.length}>
      <path class="glow-area" d={areas.map((piece) => area(placed(piece))).join("")} />
      <path class="glow-keyline" d={edge} />
      <path class="glow-edge" d={edge} />
      <path class="glow-verge" d={roads} />
      <path class="glow-road" d={roads} />
    </g>
  );
}

/** Whatever is pointed at or looked into, or else the feature that the player is about to take. */
export function Highlights() {
  const table = useTable();
  const [pointed, inspected] = [table.pointed.value, table.inspected.value];
  const features = table.adviser.features.value;
  const feature = inspected && "feature" in inspected && !pointed ? features[inspected.feature] : undefined;
  const square = pointed?.square ?? (inspected && "square" in inspected ? inspected.square : undefined);
  const fed = feature?.cities.flatMap((id) => (features[id]?.complete ? features[id].segments : []));
  const refuges = table.turn.relocation.value?.cities.flatMap((id) => features[id]?.segments ?? id);
  return (
    <>
      <Glow segments={refuges ?? []} mood="open" />
      <Glow segments={pointed?.segments ?? feature?.segments ?? chosen(table)} mood="lit" />
      <Glow segments={fed ?? []} mood="fed" />
      {square && <path class="lit-square" d={squaresPath([square])} />}
    </>
  );
}

function chosen({ turn, adviser }: TableModel): readonly string[] {
  const [site, spot, city] = [turn.site.value, turn.spot.value, turn.city.value];
  const segments = (id: string) => adviser.features.value[id]?.segments ?? [];
  if (city) return segments(city);
  if (!site || !spot) return [];
  const joins = adviser.spots.value.find((advice) => advice.spot === spot)?.joins ?? [];
  return [...new Set([nameOf(site, spot), ...joins.flatMap(segments)])];
}
