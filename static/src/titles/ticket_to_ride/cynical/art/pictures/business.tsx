import { disc, row } from "../../../../../art/paths";
import {
  At,
  BLUE,
  BROWN,
  box,
  Fill,
  INK,
  Line,
  NAVY,
  PINK,
  type Pictures,
  RED,
  ROSE,
  SAND,
  SKY,
  STAR,
  STONE,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../paint";
import { Suit, TopHat } from "../people";
import { Ground, Rails, Rays, Sky } from "../scenery";
import { Carriage, Express } from "../trains";

/** Money, and who ends up with it. */
export const BUSINESS: Pictures = {
  // Sold by the slice.
  "government-privatisation": () => (
    <>
      <Sky c={SKY} />
      <Rails />
      <Fill c={INK} d={[9, 18, 35, 44, 62, 81].map((x) => disc(x, 44, 3)).join("")} />
      <Fill c={BLUE} d="M3 25h23l-3 4 3 5-3 4 2 5H3Z" />
      <Fill c={TEAL} d="M30 25h22l-3 4 3 5-3 4 2 5H29l-2-5 3-4-3-5Z" />
      <Fill c={RED} d="M56 25h13q10 0 22 12 4 6-2 6H55l-2-5 3-4-3-5Z" />
      <Fill c={WHITE} d={[6, 14, 32, 40, 59].map((x) => box(x, 29, 6, 6)).join("")} />
      <Fill c={INK} d="M71 29h9l7 6H71Z" />
      {[13, 39, 65].map((x) => (
        <At key={x} x={x} y={25} turn={22}>
          <Fill c={YELLOW} d="M0-3l-6-6v-13H6v13Z" />
          <Line c={INK} w={1.2} d={`M0 0v-7${disc(0, -15, 3)}`} />
        </At>
      ))}
    </>
  ),
  // A ferry in a top hat, with a cigar.
  "transport-monopoly": () => (
    <>
      <Sky c={SAND} />
      <Fill c={WHITE} d="M20 37V28h7v-6h33l7 15Z" />
      <TopHat x={43} y={22} size={1.15} turn={-4} />
      <Fill c={NAVY} d={row(4, 25, 30, 7, "h4v3.5h-4Z")} />
      <Fill c={RED} d="M10 36h50l18-3-9 18H16Z" />
      <Fill c={YELLOW} d={disc(57, 29, 4.5)} />
      <Fill c={SKY} d={disc(57, 29, 3)} />
      <Line c={WHITE} w={1.6} d="M56 40q6 4 12 1" />
      <Line c={BROWN} w={4.5} d="M69 40l15-3" />
      <Fill c={WINE} d={disc(85, 36.8, 2.3)} />
      <Line c={WHITE} d="M87 31c-6-6 6-9 0-16" />
      <Fill c={BLUE} d={`M0 48${"q6 4 12 0".repeat(8)}v8H0Z`} />
    </>
  ),
  // The annual general meeting.
  "shareholder-anger": () => (
    <>
      <Rays c={SAND} />
      <Line c={INK} d="M12 50V4M6 4v7q6 6 12 0V4" />
      <Line c={BROWN} w={3} d="M84 44V17" />
      <Fill c={WHITE} d={box(73, 2, 21, 16)} />
      <Line c={RED} w={1.7} d="M76 5l5 5 3-3 7 8m0-4v4h-4" />
      <Suit x={26} y={64} size={1.1} skin={RED} arms="M-5-25-12-29" />
      <Suit x={70} y={64} size={1.1} skin={RED} arms="M5-25l7-4" />
      <Suit x={48} y={72} size={1.55} skin={RED} arms="M-5-25-9-18M5-25l4 7" />
      <Line c={WHITE} w={1.3} d="M43 21l3.5 1.5M53 21l-3.5 1.5M45 27q3-2.5 6 0" />
    </>
  ),
  // One penny, with full ceremony.
  "win-compensation": () => (
    <>
      <Rays c={TEAL} />
      <Fill c={WHITE} d="M28 42h40v5h-5v9H33v-9h-5Z" />
      <Fill c={WINE} d="M18 37h60q-8 9-30 9t-30-9Z" />
      <Fill c={RED} d="M18 37q8-4 10-12 20-4 40 0 2 8 10 12-30 7-60 0Z" />
      <Line c={YELLOW} w={1.6} d="M18 37q30 7 60 0" />
      <Fill c={YELLOW} d={row(2, 18, 36, 60, "l3 11h-6Z")} />
      <Fill c={WINE} d="M39 32q9-5 18 0-9 4-18 0Z" />
      <Fill c={SAND} d={disc(48, 25, 7.5)} />
      <Line c={BROWN} w={1.1} d={disc(48, 25, 5.3)} />
      <Fill c={BROWN} d={`M48 25${STAR}`} />
      <Line c={WHITE} d="M48 12V6M38 16l-4-4M58 16l4-4" />
    </>
  ),
  // The share price, with passengers.
  "stock-market-crash": () => (
    <>
      <Fill c={NAVY} d={box(0, 0, 96, 56)} />
      <Line c={BLUE} w={0.6} d={`${row(7, 12, 0, 12, "v56")}M0 14h96M0 28h96M0 42h96`} />
      <Line c={RED} w={4.5} d="M0 34l12-12 8 7 14-17 42 35" />
      <Fill c={RED} d="M85 55l-17-3 11-13Z" />
      <Carriage x={58} y={29.5} size={0.85} turn={40} c={SAND} />
    </>
  ),
  // Same train, fresh paint.
  "new-rail-company": () => (
    <>
      <Sky c={SAND} />
      <Rails />
      <Express x={92} y={47} size={1.2} c={BROWN} />
      <Fill c={BLUE} d="M0 20.6h46v21.6H0Z" />
      <Fill c={PINK} d="M0 38q22 2 46-8v6q-24 8-46 6Z" />
      <Fill c={WHITE} d={row(4, 0, 25.4, 10.8, "h7.5v7h-7.5Z")} />
      <Line c={INK} w={1.6} d="M47 19v-5h10l4-4" />
      <Line c={RED} w={4} d="M61 10l8-7" />
      <Line c={NAVY} w={8} d="M47 22v18" />
      <Line c={SKY} w={1.5} d="M45.5 22v17" />
    </>
  ),
  // A coronet, sold by weight.
  "sleaze-honours-for-cash": () => (
    <>
      <Sky c={TEAL} />
      <Line c={YELLOW} d="M48 22v30M38 53h20M24 40v6h48v-6M10 39h28M58 39h28" />
      <Fill c={YELLOW} d="M48 14l3 10h-6Z" />
      <Fill c={STONE} d="M14 38c-5-8 1-15 7-19l-4-7 7 2 7-2-4 7c6 4 12 11 7 19Z" />
      <Line c={WINE} d="M20 19h8" />
      <Fill c={YELLOW} d={disc(24, 30, 5.5)} />
      <Line c={BROWN} w={1.1} d={disc(24, 30, 5.5) + disc(24, 30, 2.8)} />
      <Fill c={RED} d="M61 30c-2-20 24-20 22 0Z" />
      <Fill
        c={YELLOW}
        d={`M61 34l-3-13 8 6 6-8 6 8 8-6-3 13Z${disc(58, 20, 2) + disc(72, 18, 2) + disc(86, 20, 2)}`}
      />
      <Line c={WHITE} w={5} d="M62 35.5h20" />
      <Fill c={INK} d={row(4, 64, 34, 5, "h1.2v3h-1.2Z")} />
    </>
  ),
  // A storm in a teacup.
  "public-outrage": () => (
    <>
      <Sky c={ROSE} />
      <Ground c={WINE} />
      <Fill
        c={NAVY}
        d={disc(35, 14, 6) + disc(45, 10, 8) + disc(56, 12, 7) + disc(63, 15, 5) + box(35, 13, 28, 7)}
      />
      <Fill c={BROWN} d="M31 32q5 0 7-6 3 6 9 5 8 0 10-6 2 6 8 7Z" />
      <Fill c={YELLOW} d="M48 13l-5 10h4l-2 8 9-11h-4l3-7Z" />
      <Line c={WHITE} w={3} d="M65 35c13-2 10 10-4 9" />
      <Fill c={WHITE} d="M29 31h38q0 14-11 17h17q-3 4-10 4H33q-7 0-10-4h17q-11-3-11-17Z" />
      <Fill c={BLUE} d="M29.4 35h37.2l-.8 3H30.2Z" />
    </>
  ),
};
