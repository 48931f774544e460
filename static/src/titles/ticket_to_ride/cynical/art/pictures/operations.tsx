import { disc, row } from "../../../../../art/paths";
import {
  At,
  BLUE,
  BROWN,
  box,
  Fill,
  GREEN,
  GREY,
  INK,
  Line,
  MINT,
  NAVY,
  ORANGE,
  type Pictures,
  RED,
  ROSE,
  SAND,
  SKY,
  STONE,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../paint";
import { Field, Rails, Sky, TrackAhead } from "../scenery";
import { Carriage, Express, ExpressAhead } from "../trains";

/** Running the trains, or failing to. */
export const OPERATIONS: Pictures = {
  // A train on an extension lead.
  electrification: () => (
    <>
      <Sky c={NAVY} x={70} />
      <Rails ground={TEAL} />
      <Express x={52} y={47} />
      <Line c={WHITE} d="M16 24C10 4 34 4 36 13s12 4 18 3" />
      <Fill c={YELLOW} d="M64 10h8v3h-8Zm0 9h8v3h-8ZM84 3 74 27h7l-4 17 16-24h-8l7-17Z" />
      <Fill c={WHITE} d="M66 7v18h-5q-9-2-9-9t9-9Z" />
    </>
  ),
  // It tilts; so does the tea.
  "high-speed-tilting-train": () => (
    <>
      <Sky c={SKY} />
      <Field />
      <TrackAhead x={42} />
      <Line c={WHITE} d="M8 10h24M4 17h22M10 24h13" />
      <ExpressAhead x={40} y={48} size={1.25} turn={24} />
      <At x={81} y={16} turn={15} size={0.9}>
        <Fill c={WHITE} d="M-7-5H7q0 10-7 10T-7-5ZM-9 5H9L6 7.5H-6Z" />
        <Line c={WHITE} w={1.6} d="M-7-3c-6 0-4 6 2 5" />
        <Fill c={BROWN} d="M-6-5q5 0 7-5t9-2q-5 1-4 7Z" />
      </At>
    </>
  ),
  // Propped dead level, whatever the ground does.
  "non-tilting-tilting-train": () => (
    <>
      <Sky c={ROSE} />
      <Fill c={GREEN} d="M0 30 96 56H0Z" />

      <Fill c={WINE} d="M48 42h15v3H48Zm4 3.6h12v3H52Zm4 3.6h9v3h-9Z" />
      <Line c={BROWN} w={3} d="M61 22 82 52M35 22 20 36" />
      <ExpressAhead x={48} y={42} size={0.98} />
      <Fill c={YELLOW} d={box(28, 2, 40, 7)} />
      <Line c={TEAL} w={4} d="M42 5.5h12" />
      <Fill c={WHITE} d={disc(48, 5.5, 1.7)} />
    </>
  ),
  // The offending flake, under inspection.
  "wrong-type-of-snow": () => (
    <>
      <Sky c={NAVY} x={68} />
      <Express x={50} y={48} />
      <Fill c={WHITE} d="M0 46q14-6 26-2t22-7q6 9 20 11t28-2v10H0ZM0 27q0-6 10-5t19 4Z" />
      <Fill c={WHITE} d={disc(8, 8, 1.3) + disc(24, 13, 1.3) + disc(38, 6, 1.3) + disc(44, 20, 1.3)} />
      <Fill c={SKY} d="M0 52q24-4 48 0t48-2v6H0Z" />
      <Line c={ORANGE} w={5} d="M80 35l10 12" />
      <Fill c={YELLOW} d={disc(69, 22, 18)} />
      <Fill c={BLUE} d={disc(69, 22, 15)} />
      {[0, 60, 120].map((turn) => (
        <At key={turn} x={69} y={22} turn={turn}>
          <Line c={WHITE} w={1.7} d="M0-12v24M-3-10l3 3 3-3M-3 10l3-3 3 3" />
        </At>
      ))}
    </>
  ),
  "heatwave-buckling-rails": () => (
    <>
      <Sky c={ORANGE} x={70} />
      <Fill c={YELLOW} d={disc(70, 16, 13)} />
      <Fill c={INK} d="M59 11h22v2h-1q0 5-4.5 5T71 13h-2q0 5-4.5 5T60 13h-1Z" />
      <Line c={INK} w={1.3} d="M66 22q5 3 9-1" />
      <Fill c={SAND} d={box(0, 36, 96, 20)} />
      <g fill="none">
        <path
          d="M-2 46C16 50 14 20 28 20S38 48 52 47 64 36 74 39s12 10 24 6"
          stroke={WINE}
          stroke-width="15"
          stroke-dasharray="2.5 4"
        />
      </g>
      <Line
        c={INK}
        d="M-2 42C12 45 10 16 28 16S43 44 52 43 63 32 75 35s12 10 23 6M-2 50C20 54 18 24 28 24S33 52 52 51 65 40 73 43s12 10 25 6"
      />
    </>
  ),
  "sofa-on-the-lines": () => (
    <>
      <Sky c={SKY} />
      <Fill c={GREEN} d={box(0, 14, 96, 42)} />
      <Fill c={STONE} d="M40 14h16l34 42H6Z" />
      <Fill c={BROWN} d="M39 16h18v1H39ZM36 20h24v1.4H36ZM19 45h58v2.5H19ZM13 51h70v3.5H13Z" />
      <Fill c={INK} d="M44 14h1L27 56h-4ZM52 14h-1l18 42h4Z" />
      <At x={48} y={44} size={0.85} turn={-3}>
        <Fill c={INK} d={row(2, -27, -4, 50, "h4v4h-4Z")} />
        <Fill c={WINE} d="M-26-8v-16q0-6 13-6 9 0 13 2 4-2 13-2 13 0 13 6v16Z" />
        <Line c={RED} w={6} d="M-19-12h15M4-12h15" />
        <Fill c={RED} d={`M-31-18h7v10h48v-10h7v15h-62Z${disc(-28, -18, 5) + disc(28, -18, 5)}`} />
        <Fill c={YELLOW} d="M-20-24q6 0 11-3 0 7 3 12-7 0-12 2 0-6-2-11Z" />
        <Line c={WHITE} w={1.2} d="M12-15l5-2-5-2 6-2-5-2 6-2" />
      </At>
    </>
  ),
  // One leaf.
  "leaves-on-the-tracks": () => (
    <>
      <Sky c={MINT} x={74} />
      <Rails />
      <Express x={58} y={46} turn={9} size={1.1} />
      <Line c={WHITE} w={1.6} d="M60 26l3-5M55 22l1-6M63 32l4-2" />
      <At x={77} y={44} turn={18}>
        <Fill c={ORANGE} d="M0 0-9-3l2-3-5-7 6 1-1-7 4 2 3-8 3 8 4-2-1 7 6-1-5 7 2 3Z" />
        <Line c={WINE} w={1.2} d="M0 3v-20M-6-9l6 5 6-5" />
      </At>
    </>
  ),
  "new-historical-railway": () => (
    <>
      <Sky c={SKY} />
      <Rails />
      <Fill c={RED} d={row(4, 1, 0, 24, "h10l-5 9Z")} />
      <Fill c={YELLOW} d={row(4, 13, 0, 24, "h10l-5 9Z")} />
      <Fill c={WHITE} d={disc(59, 14, 4) + disc(52, 15, 4.5) + disc(45, 14, 3)} />
      <Fill c={INK} d="M62 28l-1-10h9l-1 10ZM21 17h21v3H21ZM66 27h5q3 6 0 12h-5Z" />
      <Fill c={YELLOW} d={disc(50, 27, 4)} />
      <Fill c={TEAL} d="M23 20h16v7h27v13H16V29h7Z" />
      <Fill c={WHITE} d={box(27, 22, 8, 7)} />
      <Fill c={YELLOW} d={row(2, 43, 27, 15, "h1.5v12h-1.5Z")} />
      <Fill c={RED} d={box(14, 38, 62, 3)} />
      <Fill c={INK} d={disc(32, 40, 7) + disc(48, 40, 7) + disc(65, 43, 4)} />
      <Fill c={RED} d={disc(32, 40, 5) + disc(48, 40, 5) + disc(65, 43, 2)} />
      <Line c={WHITE} w={1.6} d="M32 42h16l10-3" />
    </>
  ),
  // The rail replacement, taken literally.
  busing: () => (
    <>
      <Sky c={SKY} />
      <Rails />
      <Fill c={RED} d="M16 43V13q0-5 5-5h51q6 0 7 7l1 28Z" />
      <Fill
        c={WHITE}
        d={row(6, 20, 12, 9.5, "h7.5v7h-7.5Z") + row(4, 30, 27, 9.5, "h7.5v7h-7.5Z") + box(70, 27, 9, 8)}
      />
      <Fill c={YELLOW} d={box(16, 22, 63.3, 2)} />
      <Fill c={INK} d={box(18, 27, 8, 14) + disc(35, 42, 5.5) + disc(68, 42, 5.5)} />
      <Fill c={WHITE} d={disc(35, 42, 2) + disc(68, 42, 2)} />
      <Fill c={GREY} d={disc(11, 41, 2.5) + disc(6, 37, 3.5)} />
    </>
  ),
  // Up on bricks.
  "vandalism-is-rife": () => (
    <>
      <Sky c={GREY} />
      <Rails ground={TEAL} />
      <Fill c={WINE} d={row(2, 24, 37, 36, "h11v3h-11Zm1 3.5h11v3h-11Zm-1.5 3.5h11v3h-11Z")} />
      <Carriage x={47} y={43} size={1.65} c={BLUE} wheels={false} />
      <Fill c={INK} d="M53 17l2 3 3-1-2 3 2 4-4-2-3 2 1-4-3-2 3-1Z" />
      <Line c={YELLOW} w={2.5} d="M21 33l14-12-7 13 15-11-5 11 12-6q8 9 22 2" />
      <Fill c={YELLOW} d="M84 47V35q3.5-4 7 0v12ZM84 30l-6-3v6Z" />
      <Fill c={INK} d={box(86, 29, 3, 4) + box(84, 38, 7, 4)} />
    </>
  ),
};
