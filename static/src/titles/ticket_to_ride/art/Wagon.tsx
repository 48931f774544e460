import { disc, row } from "../../../art/paths";
import { type PlainColor, TONES, type Tones } from "./tones";

/** Paint, path data and, for a line rather than a fill, its width. */
type Layer = [tone: keyof Tones, d: string, width?: number];

const LOG = "h52a3 3 0 0 1 0 6.4h-52a3 3 0 0 1 0-6.4Z";

/** Each body stands on the underframe: x from -33 to 33, floor at y = 0. */
const BODIES: Record<PlainColor, Layer[]> = {
  // Mail van with a guard's lookout.
  red: [
    ["deep", "M-31 0v-18h-2q1-4 8-4h39v-4h-1.5q1-2 4-2h8q3 0 4 2H27v4q5 0 6 4h-2V0Z"],
    ["shade", "M-29.5-17.5h59v16h-59Z"],
    ["deep", "M-12-18h24V0h-24ZM-30-7h60v1h-60Z"],
    [
      "pale",
      `M-8.5-15h17v11h-17Z${row(2, -27, -15.5, 7, "h5v6h-5Z")}${row(2, 15, -15.5, 7, "h5v6h-5Z")}${row(2, 16.5, -25, 4.5, "h3.5v2.5h-3.5Z")}`,
    ],
    ["shade", "M-8.5-15 0-8.5 8.5-15", 1.2],
  ],
  // Breakdown crane lifting a crate.
  orange: [
    ["deep", "M-29 0v-17h-2q1-3 6-3h15q5 0 6 3h-2V0ZM-6-6h4V0h-4Z"],
    ["shade", "M-27.5-16.5h20v14h-20Z"],
    ["pale", `${row(2, -25, -14.5, 8.5, "h6.5v6h-6.5Z")}M15.5-14h13v10h-13Z`],
    ["deep", "M-6-3 22-33-7-10ZM-11-20 22-33v13l-6 6m6-6 6 6M15.5-14h13v10h-13Zl13 10m0-10-13 10", 1.1],
    ["deep", "M-5-3 22-33M-7-11l8 1.5-.5-7 7 .5 0-6 5.5 .5", 1.5],
    ["deep", disc(22, -32.5, 2.6)],
    ["pale", disc(22, -32.5, 1) + disc(-4.5, -4, 1.5)],
  ],
  // Cattle wagon with a passenger.
  yellow: [
    ["deep", "M-31 0v-19h-2q1-4 10-4h46q9 0 10 4h-2V0Z"],
    [
      "shade",
      [-18, -13.5, -9, -4.5].map((y) => row(2, -29, y, 40.5, "h17.5v3h-17.5Z")).join("") +
        "M-9.5-4.5h19v3h-19Z",
    ],
    ["deep", "M-29 0-11.5-19M29 0 11.5-19", 1.6],
    [
      "pale",
      "M-3.5-16.5Q-7-17-6.5-20.5q1 2 4 2h5q3 0 4-2 .5 3.5-3 4 4-.5 5.5 1.5-2 2.5-5 1.5L3-9.5q2.5 4-3 4t-3-4l-1-4q-3 1-5-1.5 1.5-2 5.5-1.5Z",
    ],
    ["deep", disc(-1.9, -13.5, 0.75) + disc(1.9, -13.5, 0.75) + disc(-1.3, -7.7, 0.6) + disc(1.3, -7.7, 0.6)],
  ],
  // Timber wagon.
  green: [
    ["deep", `M-27-7${LOG}M-24-13.4${LOG}M-27-19.8${LOG}M-20-25.6h42a3 3 0 0 1 0 6h-42a3 3 0 0 1 0-6Z`],
    ["shade", "M-22-3.8h47M-19-10.2h47M-22-16.6h47M-15-22.6h37", 4],
    ["glow", "M-21-4.8h14m4 0h24M-17-11.2h24m4 0h15M-21-17.6h11m4 0h28M-14-23.6h20m4 0h10", 0.8],
    ["pale", disc(-27, -3.8, 2.5) + disc(-24, -10.2, 2.5) + disc(-27, -16.6, 2.5) + disc(-20, -22.6, 2.3)],
    ["shade", disc(-27, -3.8, 1) + disc(-24, -10.2, 1) + disc(-27, -16.6, 1) + disc(-20, -22.6, 1)],
    ["pale", row(3, -13, -27.5, 15, "h1.8V0h-1.8Z")],
  ],
  // Tank wagon.
  blue: [
    ["deep", "M-25-22H-6v-4h-1.5v-2h15v2H6v4h19c9 0 9 19 0 19l2 3h-54l2-3c-9 0-9-19 0-19Z"],
    ["shade", "M-25-20.5h50c4 0 5.3 6 5.3 10h-60.6c0-4 1.3-10 5.3-10Z"],
    ["pale", "M-25-18h50", 1.6],
    ["deep", "M-18-21V0M18-21V0", 2],
    ["pale", "M-3-23V0M3-23V0M-3-14h6M-3-10h6M-3-6h6M-3-2h6", 0.9],
  ],
  // Clerestory passenger coach.
  pink: [
    ["deep", "M-32 0v-17h-2q1-4 8-4h5l2-3.5h38l2 3.5h5q7 0 8 4h-2V0Z"],
    ["shade", "M-30.5-16.5h61v15h-61Z"],
    [
      "pale",
      `${row(7, -28.5, -8, 8.5, "v-4.5a3 2.5 0 0 1 6 0V-8Z")}${row(6, -16.5, -23, 5.8, "h4v1.4h-4Z")}`,
    ],
    ["deep", row(3, -28.5, -5.7, 19.5, "h18v2.6h-18Z"), 0.7],
  ],
  // Refrigerated van with ice hatches.
  white: [
    ["deep", "M-31 0v-19h-2q1-3 8-3h3v-2.5h9v2.5h26v-2.5h9v2.5h3q7 0 8 3h-2V0Z"],
    ["pale", "M-29.5-18.5h59v17h-59Z"],
    ["shade", row(4, -26, -18.5, 4.2, "h1v17h-1Z") + row(4, 12.4, -18.5, 4.2, "h1v17h-1Z")],
    [
      "deep",
      "M-10-19V0M10-19V0M0-16.5v13M-5.6-13.2l11.2 6.4M5.6-13.2-5.6-6.8M-1.8-15.7 0-14 1.8-15.7M4.1-14.4 3.5-12 5.9-11.3M5.9-8.7 3.5-8 4.1-5.6M1.8-4.3 0-6-1.8-4.3M-4.1-5.6-3.5-8-5.9-8.7M-5.9-11.3-3.5-12-4.1-14.4",
      0.9,
    ],
  ],
  // Coal hopper.
  black: [
    [
      "deep",
      "M-28-17l4-5 4 .5 4-4 5 1 4-3.5 5 1 4-2 4 3 5-.5 3 3.5 5 0 3 3 3 0 3 3ZM-32-19h64v3h-1V0h-2v-10L22 0h-44l-7-10V0h-2v-16h-1Z",
    ],
    ["glow", "M-28.5-15.5h57v2L21-2h-42l-7.5-11.5Z"],
    ["deep", row(5, -18.7, -16, 9, "h1.4v15h-1.4Z")],
    [
      "pale",
      "M-32-18.5h64v1.5h-64ZM-16-23l3 .5-2 1.5ZM-6-26l3 1-3 1.5ZM3-23.5l3-1 0 2.5ZM12-22.5l3 1-2.5 1Z",
    ],
  ],
};

const AXLES = [-24, -15, 15, 24];

/** The colour's own kind of wagon, centred on x = 0, with its floor at y = 0 and the rail at y = 9. */
export function Wagon({ color }: { color: PlainColor }) {
  const layers: Layer[] = [
    ...BODIES[color],
    ["deep", `M-33-.5h66v.8h2.5v-1.3H37v4.5h-1.5V2.2H33v.8h-66v-.8h-2.5v1.3H-37V-1h1.5V.3h2.5Z`],
    ["deep", AXLES.map((x) => disc(x, 5, 4)).join("")],
    ["deep", "M-11 2.5-6 6H6l5-3.5", 1],
    ["pale", AXLES.map((x) => disc(x, 5, 2.4)).join(""), 0.7],
    ["pale", AXLES.map((x) => disc(x, 5, 0.8)).join("")],
  ];
  return (
    <g stroke-linejoin="round">
      {layers.map(([tone, d, width]) => {
        const paint = TONES[color][tone];
        return width ? (
          <path key={d} d={d} fill="none" stroke={paint} stroke-width={width} />
        ) : (
          <path key={d} d={d} fill={paint} />
        );
      })}
    </g>
  );
}
