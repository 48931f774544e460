/** Lays out the sample boards, and prints the CPU time and the flaws of each: `npx tsx tools/time-layouts.ts`. */
import { withAdditions } from "../src/titles/ticket_to_ride/map/autolayout/additions";
import { draw } from "../src/titles/ticket_to_ride/map/autolayout/draw";
import { covers, flawsOf } from "../src/titles/ticket_to_ride/map/autolayout/flaws";
import { SAMPLES } from "../src/titles/ticket_to_ride/map/autolayout/samples.fixture";
import { readCoast } from "../src/titles/ticket_to_ride/map/autolayout/scenery/coast.fixture";
import { layOut } from "../src/titles/ticket_to_ride/map/geometry/layout";

const RUNS = 3;

const wanted = process.argv.slice(2);
const rows: Record<string, object> = {};
for (const [name, sample] of Object.entries(SAMPLES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const sketch = sample();
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const before = process.cpuUsage();
    const additions = await draw(sketch, "complete", readCoast);
    const { user, system } = process.cpuUsage(before);
    times.push(Math.round((user + system) / 1000));
    const { routes, cities } = layOut(withAdditions(sketch, additions));
    const { crossings, overlaps, overruns } = flawsOf(routes, cities);
    rows[name] = {
      "first ms": times[0],
      "best ms": Math.min(...times),
      sheet: `${additions.scenery.width} × ${additions.scenery.height}`,
      crossings: crossings.length,
      overlaps: overlaps.length + overruns.length,
      "names on cars": cities.filter(({ label }) => routes.some((route) => covers(label, route))).length,
    };
  }
}
console.table(rows);
