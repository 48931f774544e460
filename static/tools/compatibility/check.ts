/** Fails if the built client, its libraries included, uses what the oldest supported browsers lack. */
import { readdirSync, readFileSync } from "node:fs";
import { tooNewInScript } from "./scripts";
import { tooNewInStyles } from "./styles";

const ALLOWED = [
  // The client asks before it uses these.
  /^Notification|^\.(getNotifications|showNotification)\(/,
  /^navigator\.(share|userActivation|wakeLock)$|^\.share\(/,
  /fullscreen/i,
  // So do Preact and @noble/hashes. To the signals, a missing symbol is one more key.
  /^\.moveBefore\(|Hex|^Symbol\.dispose$/,
  // The client's own methods.
  /^\.(dispose|drop|take)\(/,
  // A page is only a little plainer without these.
  /^(cursor|overscroll-behavior|scrollbar-|content-visibility|contain-intrinsic-size|text-wrap)/,
  /^:?-(webkit|moz)-|^font-family/,
  // Safari before 15.6 lacks these in a flex box, though not in a grid.
  /^(align|justify|place)-\w+: (start|end)$/,
  // The build adds a prefixed copy.
  /^text-decoration:/,
];

const files = ["sw.js", ...readdirSync("dist/assets").map((name) => `assets/${name}`)];
// The API's documentation is for programmers, not for players' phones.
for (const file of files.filter((name) => /\.(js|css)$/.test(name) && !/\/(docs|swagger)-/.test(name))) {
  const find = file.endsWith(".js") ? tooNewInScript : tooNewInStyles;
  const faults = find(readFileSync(`dist/${file}`, "utf8")).filter(
    (name) => !ALLOWED.some((each) => each.test(name)),
  );
  if (faults.length === 0) continue;
  console.error(`${file} is too new for the browsers in tools/compatibility/floor.ts: ${faults.join(", ")}`);
  process.exitCode = 1;
}
