import { list, type RichText, titleMessages, tOr } from "../../i18n";
import type { Point } from "../../table/plane";
import { bearing } from "./art/bearing";
import { EDGES, type Part } from "./art/plan";
import { type Land, squareOf, type Tile } from "./land";
import main from "./locales/en.json";
import type { TableModel } from "./model";
import type { Kind, Score, Worth } from "./types";

export const t = titleMessages("carcassonne", { main });
/** A message whose values may be elements. */
export const rich: RichText<typeof t> = t;

const TERRAINS = { c: "city", r: "road", f: "field" } as const;

export function tileName({ id, name }: Kind): string {
  return tOr(`tile.${id}`, name);
}

/** Counted from the start tile. */
export function squareName({ x, y }: Point): string {
  if (x === 0 && y === 0) return t("land.start");
  const across = t(x < 0 ? "land.west" : "land.east", { count: Math.abs(x) });
  const down = t(y < 0 ? "land.north" : "land.south", { count: Math.abs(y) });
  return x && y ? t("land.square", { across, down }) : x ? across : down;
}

/** A tile as it lies, for those who cannot see it. */
export function sidesName({ sides }: Kind, rotation: number): string {
  const terrain = (side: number) => TERRAINS[sides[(side - rotation + 4) % 4] as keyof typeof TERRAINS];
  return list(EDGES.map((edge, side) => t("land.side", { kind: terrain(side), side: t(`compass.${edge}`) })));
}

/** Where a part is on its tile, if the tile has another of its kind. */
export function sideOf({ plan }: Tile, part: Part): string | undefined {
  if (plan.parts.some((other) => other !== part && other.kind === part.kind))
    return t(`compass.${bearing(plan, part)}`);
}

export function partName(tile: Tile, part: Part): string {
  const [name, side] = [t(`feature.${part.kind}`), sideOf(tile, part)];
  return side ? t("feature.towards", { name, side }) : name;
}

/** Where a segment is. No two of one kind have the same answer. */
export function placeName(land: Land, segment: string): string {
  const [piece] = land.pieces([segment]);
  const [square, side] = [squareName(squareOf(segment)), piece && sideOf(piece.tile, piece.part)];
  return side ? t("land.place", { square, side }) : square;
}

export function featureName(feature: Score | Worth): string {
  return t("feature.sized", { ...feature, around: feature.tiles - 1 });
}

export function worthName(feature: Worth): string {
  if (feature.kind === "field") return t("worth.field", feature);
  if ("stuck" in feature && feature.stuck) return t("worth.stuck", feature);
  return t(
    feature.complete ? "worth.complete" : feature.quarantined ? "worth.quarantined" : "worth.open",
    feature,
  );
}

export function names(table: TableModel, seats: readonly number[]): string {
  return list(seats.map((seat) => table.seat(seat).name));
}

/** What a feature was paid for. */
export function scoreName(score: Score): string {
  if (score.kind === "field") return t("feature.fed", { count: score.cities.length });
  return score.complete ? featureName(score) : t("account.unfinished", { feature: featureName(score) });
}
