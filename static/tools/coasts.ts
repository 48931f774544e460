/** Packs Natural Earth's land, from `world-atlas`, into the files that browsers fetch: `npx tsx tools/coasts.ts`. */
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import { pack, STEP } from "../src/titles/ticket_to_ride/map/autolayout/scenery/coast";
import { coastFile } from "../src/titles/ticket_to_ride/map/autolayout/scenery/coast.fixture";
import { simplify } from "../src/titles/ticket_to_ride/map/autolayout/scenery/outline";
import { toPoint } from "../src/titles/ticket_to_ride/map/geometry/shapes";

for (const scale of ["50m", "10m"] as const) {
  const source = createRequire(import.meta.url).resolve(`world-atlas/land-${scale}.json`);
  const world: Topology<{ land: GeometryCollection }> = JSON.parse(readFileSync(source, "utf8"));
  const rings = feature(world, world.objects.land)
    .features.flatMap(({ geometry }) => (geometry.type === "MultiPolygon" ? geometry.coordinates.flat() : []))
    .map((ring) => simplify(ring.map(toPoint), STEP[scale]).slice(1))
    .filter((ring) => ring.length > 2);
  const bytes = pack(rings, scale);
  writeFileSync(coastFile(scale), bytes);
  console.log(`${scale}: ${rings.length} rings in ${Math.round(bytes.length / 1000)} KB`);
}
