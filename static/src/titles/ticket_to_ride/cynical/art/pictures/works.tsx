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
  PINK,
  type Pictures,
  RED,
  ROSE,
  SAND,
  SKIN,
  SKY,
  STAR,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../paint";
import { HardHat, STRIDING, Worker } from "../people";
import { Cone, Ground, House, Rails, Rays, Sky, TrackAhead, TunnelMouth } from "../scenery";
import { Carriage } from "../trains";

/** Building the line. */
export const WORKS: Pictures = {
  // Father's hat, not yet grown into.
  "son-of-brunel": () => (
    <>
      <Sky c={SAND} />
      <Fill c={BLUE} d={box(0, 47, 96, 9)} />
      <Fill c={WINE} d={`${row(2, 11, 50, 66, "l1-35h6l1 35Z")}${box(0, 37, 96, 3)}`} />
      <Line c={WINE} w={1.3} d="M0 28l15-12q33 36 66 0l15 12M25 26v12M34 31v7M71 26v12M62 31v7" />
      <Fill c={NAVY} d="M35 56q1-11 13-11t13 11Z" />
      <Fill c={SKIN} d={disc(48, 37, 9.5)} />
      <Fill c={RED} d="M42 46l12 6v-6l-12 6Z" />
      <Line c={WINE} w={1.2} d="M45 41q3 3 7 0" />
      <At x={47} y={37} turn={-6}>
        <Fill c={INK} d="M-17-4h6l-1-30h24L11-4h6q0 4-5 4h-24q-5 0-5-4Z" />
        <Fill c={RED} d={box(-11, -9, 22, 4)} />
      </At>
    </>
  ),
  // The light at the end.
  "tunnel-to-victory": () => (
    <>
      <Rays c={SKY} />
      <Fill c={GREEN} d="M0 44Q20 2 48 2t48 42v12H0Z" />
      <TunnelMouth x={48} y={56} size={1.7} />
      <Fill c={YELLOW} d="M39 26h18q0 14-7 16v6h5v4H41v-4h5v-6q-7-2-7-16Z" />
      <Line c={YELLOW} w={1.8} d="M40 29h-5q0 8 8 9M56 29h5q0 8-8 9" />
      <Fill c={WHITE} d={`M48 33${STAR}`} />
    </>
  ),
  // Only just missed.
  "incompetent-contractors-tunnel": () => (
    <>
      <Sky c={SKY} x={20} />
      <Fill c={GREY} d="M0 34 8 10 30 3l34-2 24 6 8 12v15H0Z" />
      <Fill c={SAND} d={box(0, 34, 96, 22)} />
      <TunnelMouth x={69} y={34} />
      <At x={0} y={4}>
        <TrackAhead x={29} />
      </At>
      <Worker x={49} y={52} size={0.8} arms="M-5-25-9-15M5-25l7-6-6-5" />
      <Cone x={84} y={52} />
    </>
  ),
  // Built from both ends.
  "incompetent-contractors-bridge": () => (
    <>
      <Sky c={SKY} />
      <Fill c={BLUE} d={box(0, 50, 96, 6)} />
      <Fill
        c={WINE}
        d="M0 18h46v5q-12 0-12 12v21h-6V35a11 11 0 0 0-22 0v21H0ZM96 36H50v5q10 0 10 10v5h6v-4a11 11 0 0 1 22 0v4h8Z"
      />
      <Fill c={INK} d={box(0, 16, 48, 2.5) + box(48, 34, 48, 2.5)} />
      <Worker x={72} y={34} size={0.75} arms="M-5-25-9-15M5-25l7-6-6-5" />
      <Cone x={40} y={16} />
    </>
  ),
  // Pigs might.
  "competent-contractors": () => (
    <>
      <Sky c={SKY} />
      <Fill c={BLUE} d={box(0, 52, 96, 4)} />
      <Fill c={WINE} d={`M0 43h96v13${"h-2a10 9 0 0 0-20 0h-2".repeat(4)}Z`} />
      <Fill c={INK} d={box(0, 42, 96, 2)} />
      <Line c={ROSE} w={4} d="M37 30l-7 5M54 31l5 5" />
      <Line c={PINK} w={1.6} d="M31 22c-8 2-7-7-3-4s-4 5-6 1" />
      <Fill
        c={PINK}
        d={`M30 24a16 11 0 0 1 32 0 16 11 0 0 1-32 0Z${disc(61, 21, 8.5) + box(66, 19, 7, 7)}`}
      />
      <Fill c={INK} d={disc(64, 19.5, 1.2)} />
      <Fill c={WINE} d={box(71, 21, 1, 3)} />
      <Fill c={WHITE} d="M49 22Q50 6 29 3q0 5 4 6-2 4 3 6 0 7 13 7Z" />
      <HardHat x={61} y={15} size={1.25} />
    </>
  ),
  // A crew that gets the job done.
  "immigrant-workers": () => (
    <>
      <Sky c={TEAL} />
      <Rails />
      {[BROWN, SKIN, "#c68c5a"].map((skin, i) => (
        <Worker
          key={skin}
          x={22 + i * 26}
          y={47}
          skin={skin}
          size={0.95}
          legs={STRIDING}
          arms="M-5-25-10-30-9-40M5-25l5-5-1-10"
        />
      ))}
      <Fill c={WHITE} d="M4 3h88v1.5h-2V7h2v1.5H4V7h2V4.5H4Z" />
    </>
  ),
  // The gnome holds the line.
  "not-in-my-back-yard": () => (
    <>
      <Sky c={MINT} />
      <Rails to={34} />
      <House x={77} y={50} size={1.1} />

      <Line c={BROWN} d="M28 20v22" />
      <Fill c={RED} d={disc(26, 17, 12)} />
      <Fill c={WHITE} d={box(17, 14.5, 18, 5)} />
      <Line c={BLUE} w={4} d="M42 39l-13-2" />
      <Fill c={BLUE} d="M37 48q0-14 9-14t9 14Z" />
      <Fill c={INK} d="M35 51q0-4 5-4h12q5 0 5 4Z" />
      <Fill c={SKIN} d={disc(46, 29, 6)} />
      <Fill c={WHITE} d="M39 30q7 4 14 0 0 9-7 13-7-4-7-13Z" />
      <Fill c={RED} d="M39 27 49 9l4 18Z" />
    </>
  ),
  "compulsory-purchase": () => (
    <>
      <Sky c={SAND} />
      <Ground />
      <House x={70} y={50} turn={7} size={1.15} />
      <Line c={INK} w={1.6} d="M22 0 42 28" />
      <Fill c={INK} d={disc(44, 31, 12)} />
      <Line c={GREY} d="M37 29q1-5 6-6" />
      <Line c={WHITE} d="M12 22q4 10 14 15M10 32q5 8 13 11" />
      <Fill c={WINE} d="M53 13l4-3 2 3-4 3ZM46 8l4-1 1 3-4 1Z" />
    </>
  ),
  "grant-from-eu": () => (
    <>
      <Sky c={SKY} />
      <Fill c={WHITE} d="M4 44q0-6 7-5 4-8 10-1 6 0 6 6ZM70 36q0-5 6-4 4-7 9-1 6 0 6 5Z" />
      <Line c={INK} w={0.9} d="M22 22l12 13M39 21l4 14M57 21l-4 14M74 22 62 35" />
      <Fill c={BLUE} d="M21 23C22-5 74-5 75 23q-9-5-18 0-9-5-18 0-9-5-18 0Z" />
      <Fill
        c={YELLOW}
        d={["M30 15", "M38 10", "M48 8", "M58 10", "M66 15"].map((at) => at + STAR).join("")}
      />
      <Carriage x={48} y={53} size={0.88} />
    </>
  ),
};
