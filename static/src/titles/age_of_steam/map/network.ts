import { type Cell, edgeTo, keyOf, neighbours, sameCell } from "../../../table/grid/grid";
import { GRID } from "../art/curves";
import type { CityView, TitleSchemas, View } from "../types";

type TileView = TitleSchemas["TileView"];

/** Unbroken track from one stop to another. Its hexes include both. */
export interface Link {
  hexes: Cell[];
  owner: number | null;
}

/** What is on the map, by hex, and its track joined up for drawing. */
export class Network {
  private readonly cityByHex: ReadonlyMap<string, CityView>;
  private readonly tileByHex: ReadonlyMap<string, TileView>;
  readonly towns: readonly TileView[];
  readonly links: readonly Link[];

  constructor(
    readonly cities: View["cities"],
    tiles: View["tiles"],
  ) {
    this.cityByHex = new Map(cities.map((city) => [keyOf(city.hex), city]));
    this.tileByHex = new Map(tiles.map((tile) => [keyOf(tile.hex), tile]));
    this.towns = tiles.filter(({ sections }) => sections[0]?.edges.length === 1);
    this.links = [...cities, ...this.towns]
      .flatMap(({ hex }) => GRID.directions.flatMap((_, edge) => this.leaving(hex, edge) ?? []))
      // Each was found from both of its ends.
      .filter(({ hexes }) => keyOf(hexes[0] as Cell) < keyOf(hexes.at(-1) as Cell));
  }

  city(hex: Cell): CityView | undefined {
    return this.cityByHex.get(keyOf(hex));
  }

  tile(hex: Cell): TileView | undefined {
    return this.tileByHex.get(keyOf(hex));
  }

  isTown = (hex: Cell): boolean => this.towns.some((town) => sameCell(town.hex, hex));

  isStop = (hex: Cell): boolean => this.city(hex) !== undefined || this.isTown(hex);

  /** Every hex of a path that leaves each of its stops by these edges. */
  follow(source: Cell, edges: readonly number[]): Cell[] {
    const hexes = [source];
    for (const edge of edges) hexes.push(...(this.leaving(hexes.at(-1) as Cell, edge)?.hexes.slice(1) ?? []));
    return hexes;
  }

  private leaving(stop: Cell, edge: number): Link | undefined {
    const hexes = [stop];
    let section = this.sectionAt(stop, edge);
    for (let exit: number | undefined = edge; exit !== undefined; ) {
      const from = hexes.at(-1) as Cell;
      const hex: Cell = neighbours(GRID, from)[exit] as Cell;
      const entry = edgeTo(GRID, hex, from);
      const entered = this.sectionAt(hex, entry);
      hexes.push(hex);
      section ??= entered;
      exit = entered?.edges.find((other) => other !== entry);
    }
    return section && { hexes, owner: section.owner };
  }

  private sectionAt(hex: Cell, edge: number) {
    return this.tile(hex)?.sections.find(({ edges }) => edges.includes(edge));
  }
}
