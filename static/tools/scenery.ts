/** Rewrites a board file's scenery from Natural Earth: `npx tsx tools/scenery.ts BOARD.json`. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { captionBox } from "../src/titles/ticket_to_ride/map/atlas/captions";
import type { Scale } from "../src/titles/ticket_to_ride/map/autolayout/scenery/coast";
import { readCoast } from "../src/titles/ticket_to_ride/map/autolayout/scenery/coast.fixture";
import { COMPASS, mountains } from "../src/titles/ticket_to_ride/map/autolayout/scenery/ornaments";
import {
  type Anchor,
  realLand,
  surveyOf,
} from "../src/titles/ticket_to_ride/map/autolayout/scenery/real-land";
import { occupancy } from "../src/titles/ticket_to_ride/map/autolayout/scenery/room";
import { blankLand, outlineOf } from "../src/titles/ticket_to_ride/map/autolayout/scenery/shores";
import type { Place } from "../src/titles/ticket_to_ride/map/autolayout/types";
import { layOut } from "../src/titles/ticket_to_ride/map/geometry/layout";
import { toPoint } from "../src/titles/ticket_to_ride/map/geometry/shapes";
import type { BoardCity, BoardFile, BoardScenery, Pair } from "../src/titles/ticket_to_ride/map/types";
import { bordersOf, lakesOf, regionsOf, riversOf, symbolsOf, type TerrainHints } from "./scenery/terrain";

type Board = Omit<BoardFile, "cities"> & { cities: (BoardCity & Place)[] };

/** Optional, in tools/scenery/hints/ under the board's file name. Only with `regions` are lakes and terrain drawn. */
interface Hints extends TerrainHints {
  scale?: Scale;
  /** Pins for the coast. One named after a city replaces that city's own, which brings a port ashore. */
  anchors?: Record<string, Anchor>;
  /** Lines of [lat, lon] points, along which peaks are scattered. */
  ranges?: Record<string, Pair[]>;
}

async function draw(board: Board, hints: Hints): Promise<BoardScenery> {
  const layout = layOut(board);
  const sheet = { width: Math.ceil(layout.bounds.right), height: Math.ceil(layout.bounds.bottom) };
  const cities = Object.fromEntries(board.cities.map((city) => [city.id, city]));
  const survey = surveyOf(Object.values({ ...cities, ...hints.anchors }));
  const real = survey && realLand(survey, await readCoast(hints.scale ?? survey.scale), layout, sheet);
  if (!real) throw new Error("The cities' lat and lon do not match their x and y, or are far out at sea");
  const ranges = Object.values(hints.ranges ?? {}).map((range) =>
    range.map(([lat = 0, lon = 0]) => real.locate({ lat, lon })),
  );
  const room = occupancy(layout, sheet);
  const coast = { ...board.scenery, ...sheet, land: outlineOf(real.land), graticule: real.graticule };
  if (!hints.regions) return { ...coast, mountains: mountains(ranges, real.land, room) };

  const lakes = lakesOf(hints.lakes, real);
  const dry = blankLand(sheet).fill((x, y) => real.land.at(x, y) - lakes.at(x, y));
  if (coast.compass) room.takeDisc(toPoint(coast.compass), COMPASS.height / 2);
  for (const caption of coast.terrain?.captions ?? []) room.takeBox(captionBox(caption));
  const terrain = {
    ...coast.terrain,
    regions: regionsOf(hints.regions, hints.scale ?? survey.scale, real),
    borders: bordersOf(hints, real),
    rivers: riversOf(hints.rivers, real),
    symbols: symbolsOf(hints.symbols ?? {}, dry, room),
  };
  return { ...coast, lakes: outlineOf(lakes), terrain, mountains: mountains(ranges, dry, room) };
}

/** JSON with one city, route, ticket or scenery field a line. */
function format(board: object): string {
  const fields = (value: object, show: (field: unknown) => string) =>
    Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${show(field)}`);
  const inline = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
    return value instanceof Object ? `{${fields(value, inline).join(", ")}}` : JSON.stringify(value);
  };
  const block = (value: unknown): string => {
    if (Array.isArray(value)) return `[\n    ${value.map(inline).join(",\n    ")}\n  ]`;
    return value instanceof Object ? `{\n    ${fields(value, inline).join(",\n    ")}\n  }` : inline(value);
  };
  return `{\n  ${fields(board, block).join(",\n  ")}\n}\n`;
}

const path = process.argv[2];
if (!path) {
  console.error("Usage: npx tsx tools/scenery.ts BOARD.json");
  process.exit(2);
}
const board: Board = JSON.parse(readFileSync(path, "utf8"));
const hintsFile = new URL(`scenery/hints/${basename(path)}`, import.meta.url);
const scenery = await draw(board, existsSync(hintsFile) ? JSON.parse(readFileSync(hintsFile, "utf8")) : {});
writeFileSync(path, format({ ...board, scenery }));
console.log(`${path}: scenery is ${(gzipSync(JSON.stringify(scenery)).length / 1000).toFixed(1)} KB gzipped`);
