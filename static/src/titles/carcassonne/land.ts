import { type Bounds, boundsOf, type Point } from "../../table/plane";
import { HALF, type Part, type Plan, partAt, planOf, SIDE } from "./art/plan";
import type { Kind, Laid } from "./types";

export interface Tile extends Laid {
  kind: Kind;
  plan: Plan;
}

/** A part of a tile where it lies on the map. */
export interface Piece {
  tile: Tile;
  part: Part;
  anchor: Point;
}

/** The server names a square `x,y`, and a segment `x,y,spot`. */
export function nameOf({ x, y }: Point, spot?: string): string {
  return spot ? `${x},${y},${spot}` : `${x},${y}`;
}

export function squareOf(name: string): Point {
  const [x, y] = name.split(",");
  return { x: Number(x), y: Number(y) };
}

export function centreOf({ x, y }: Point): Point {
  return { x: x * SIDE, y: y * SIDE };
}

export function squareUnder({ x, y }: Point): Point {
  return { x: Math.round(x / SIDE) + 0, y: Math.round(y / SIDE) + 0 };
}

/** The area of some squares, with a margin counted in squares. */
export function areaOf(squares: readonly Point[], margin = 0): Bounds {
  return boundsOf(squares.map(centreOf), HALF + margin * SIDE);
}

/** The tiles on the table, for finding where to draw things. What joins what is the server's to say. */
export class Land {
  readonly tiles: readonly Tile[];
  private readonly bySquare: ReadonlyMap<string, Tile>;

  constructor(kinds: ReadonlyMap<string, Kind>, laid: readonly Laid[]) {
    this.tiles = laid.map((tile) => {
      const kind = kinds.get(tile.tile) as Kind;
      return { ...tile, kind, plan: planOf(kind, tile.rotation) };
    });
    this.bySquare = new Map(this.tiles.map((tile) => [nameOf(tile), tile]));
  }

  at(square: Point): Tile | undefined {
    return this.bySquare.get(nameOf(square));
  }

  /** Those that are on the table. A line of the log may name one that is not, at the moment shown. */
  pieces(segments: readonly string[]): Piece[] {
    return segments.flatMap((segment) => {
      const tile = this.at(squareOf(segment));
      const part = tile?.plan.parts.find(({ spots }) => spots.includes(segment.split(",")[2] as string));
      return tile && part ? pieceOf(tile, part) : [];
    });
  }

  pieceUnder(point: Point): Piece | undefined {
    const tile = this.at(squareUnder(point));
    const part = tile && partAt(tile.plan, { x: point.x - tile.x * SIDE, y: point.y - tile.y * SIDE });
    return tile && part && pieceOf(tile, part);
  }
}

export function pieceOf(tile: Tile, part: Part): Piece {
  return { tile, part, anchor: { x: tile.x * SIDE + part.anchor.x, y: tile.y * SIDE + part.anchor.y } };
}
