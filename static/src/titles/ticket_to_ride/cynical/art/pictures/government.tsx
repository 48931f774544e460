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
  PINK,
  type Pictures,
  RED,
  ROSE,
  ring,
  SAND,
  SKIN,
  SKY,
  STAR,
  STONE,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
} from "../paint";
import { Arm, STRIDING, Suit } from "../people";
import { ClockTower, Ground, Rails, Rays, Sky, Ticket } from "../scenery";
import { Carriage } from "../trains";

/** Whitehall at work. */
export const GOVERNMENT: Pictures = {
  // A quiet word, under seal.
  "ministerial-mandate": () => (
    <>
      <Sky c={MINT} />
      <Ticket x={39} y={19} turn={-14} />
      <At x={42} y={35} turn={-6}>
        <Fill c={BROWN} d={box(-24, -13, 48, 28)} />
        <Line c={STONE} w={1.2} d="M-23-12 0 3l23-15" />
        <Fill c={RED} d={disc(0, 3, 5.5)} />
        <Fill c={YELLOW} d={`M0 3${STAR}`} />
      </At>
      <Arm x={63} y={31} turn={75} size={1.2} />
    </>
  ),
  // Rubber-stamped.
  "government-mandate": () => (
    <>
      <Rays c={BLUE} />
      <Ticket x={36} y={41} size={1.35} turn={-6} />
      <At x={58} y={27} turn={18}>
        <Fill c={RED} d={box(-15, -3, 30, 4)} />
        <Fill c={WHITE} d={box(-17, -10, 34, 7)} />
        <Fill c={INK} d={`M-6-10q4-3 3-9h6q-1 6 3 9Z${disc(0, -22, 6.5)}`} />
      </At>
      <Line c={WHITE} d="M39 15l-4-5M35 19l-7-2M67 38l-1 6M74 38l3 5" />
    </>
  ),
  // It comes on a roll.
  "government-white-paper": () => (
    <>
      <Sky c={BLUE} x={60} />
      <ClockTower x={84} y={52} c={NAVY} />
      <Rails />
      <Fill c={WHITE} d="M26 6h30q8 0 8 13v17q0 10 12 11l-3 6H50q-14-2-14-17v-4H26Z" />
      <Fill c={STONE} d="M26 6a9 13 0 0 1 0 26 9 13 0 0 1 0-26Z" />
      <Fill c={BROWN} d="M26 14a3.5 5 0 0 1 0 10 3.5 5 0 0 1 0-10Z" />
      <Line c={GREY} w={1.4} d="M41 15h17M41 20h17M41 25h12M41 35h17M43 40h17M48 45h12" />
    </>
  ),
  // A spanner in the works.
  "government-meddling": () => (
    <>
      <Sky c={SAND} />
      {[24, 62].map((x) => (
        <At key={x} x={x} y={41}>
          <circle r="17" fill="none" stroke={WINE} stroke-width="7" pathLength="20" stroke-dasharray="1" />
          <Fill c={WINE} d={disc(0, 0, 15)} />
          <Fill c={SAND} d={disc(0, 0, 5)} />
        </At>
      ))}
      <At x={43} y={34} turn={25}>
        <Fill c={WHITE} d="M-3-30h6v22c8 3 7 13 1 15V-1h-8v8c-6-2-7-12 1-15Z" />
      </At>
      <Arm x={53} y={13} turn={80} />
    </>
  ),
  // Your train will now be going elsewhere.
  "ministerial-intervention": () => (
    <>
      <Sky c={ROSE} x={58} />
      <ClockTower x={13} y={52} c={WINE} />
      <Rails />
      <Carriage x={58} y={41} turn={-12} c={GREEN} size={1.05} />
      <Arm x={55} y={20} size={1.25} turn={12} />
      <Line c={WHITE} w={1.6} d="M84 38v5M78 40v4" />
    </>
  ),
  // Every one missed.
  "gov-punctuality-targets": () => (
    <>
      <Sky c={MINT} />
      <Ground />
      <Line c={BROWN} w={3} d="M40 40l-5 12M56 40l5 12" />
      <Fill c={RED} d={disc(48, 24, 21)} />
      <Fill c={WHITE} d={disc(48, 24, 17)} />
      <Fill c={RED} d={disc(48, 24, 10.5)} />
      <Fill c={WHITE} d={disc(48, 24, 6)} />
      <Fill c={INK} d={ring(12, 48, 24, 13.8, "m-.8-.8h1.6v1.6h-1.6Z")} />
      <Line c={INK} w={2.6} d="M48 12v12l7 5" />
      {[13, 26, 86].map((x) => (
        <At key={x} x={x} y={52} turn={66 + x / 8}>
          <Line c={INK} w={1.7} d="M0 0h-22" />
          <Fill c={BLUE} d="M-16 0l-4-4h-7l3 4-3 4h7Z" />
        </At>
      ))}
    </>
  ),
  // Red tape, tied with a bow.
  "stuck-in-a-quango": () => (
    <>
      <Sky c={SAND} />
      <Rails />
      <Carriage x={48} y={47} size={1.5} c={TEAL} />
      <Line
        c={RED}
        w={3.5}
        d="M0 22l28 19 8-27 10 27 4-27 16 27 3-27 27 24M20 30l56 3M49 13C30-4 28 16 49 13 70 16 68-4 49 13"
      />
    </>
  ),
  // The banana must be straightened.
  "eu-directive": () => (
    <>
      <Fill c={BLUE} d={box(0, 0, 96, 56)} />
      <Fill c={YELLOW} d={ring(12, 48, 28, 23, STAR)} />
      <Fill c={YELLOW} d="M27 19q20 13 39-1l2-4 3 1-1 6C62 40 34 39 27 22Z" />
      <Line c={ORANGE} w={1} d="M33 25q16 10 31-1" />
      <Fill c={WHITE} d={box(14, 35, 68, 8)} />
      <Line c={INK} w={1} d={row(8, 18, 35.5, 8, "v4m4-4v2")} />
    </>
  ),
  // The revolving door.
  "new-transport-minister": () => (
    <>
      <Sky c={ROSE} />
      <Ground c={GREY} />
      <Fill c={SKY} d={box(31, 10, 34, 40)} />
      <Fill c={WHITE} opacity={0.5} d="M48 11l11 3v37l-11-2ZM48 11l-11 3v37l11-2Z" />
      <Line c={TEAL} d="M31 10v40M65 10v40M48 10v39l11 3V14l-11-3-11 3v38l11-3" />
      <Fill c={TEAL} d="M28 11V6q20-5 40 0v5Z" />
      <Line c={RED} w={2.4} d="M35 28q12 8 25 1m-5-2 5 2-2 5" />
      <Suit x={15} y={51} legs={STRIDING} />
      <Suit x={77} y={46} turn={20} legs={STRIDING} arms="M-5-25-11-31M5-25l6 5" />
    </>
  ),
  // The nose has a service of its own.
  "transport-minister-lied": () => (
    <>
      <Sky c={MINT} x={28} />
      <Suit x={23} y={102} size={2.4} />
      <Fill c={SKIN} d="M32 24l58 3q2 1 0 2l-58 2Z" />
      <Line c={ROSE} w={1} d="M36 30.5 90 28.7" />
      <Fill c={INK} d={disc(28, 24.5, 1.4)} />
      <Line c={WINE} w={1.2} d="M23 31q3 3 7 2" />
      <Carriage x={68} y={26.2} size={0.6} turn={3} />
    </>
  ),
  // A rosette that stands for nothing.
  "pending-general-election": () => (
    <>
      <Rays c={BLUE} />
      <Fill c={INK} d="M56 32h30v24H56ZM53 27h36v6H53Z" />
      <At x={71} y={19} turn={10}>
        <Fill c={WHITE} d={box(-8, -11, 16, 19)} />
        <Line c={RED} w={2.4} d="M-4-6l8 8m0-8-8 8" />
      </At>
      <Fill c={GREY} d={box(53, 26, 36, 5)} />
      <Fill c={STONE} d="M21 32l-7 21 7-2 4 4 3-17 3 17 4-4 7 2-7-21Z" />
      <Fill c={PINK} d={ring(12, 28, 22, 14, "m-4.5 0a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0Z")} />
      <Fill c={WINE} d={disc(28, 22, 12.5)} />
      <Fill c={WHITE} d={disc(28, 22, 10)} />
    </>
  ),
  // Pulling strings.
  "influence-with-civil-servants": () => (
    <>
      <Sky c={SAND} />
      <Fill c={WINE} d="M0 0h18Q18 24 7 36l4 20H0ZM96 0H78q0 24 11 36l-4 20h11Z" />
      <Ground c={BROWN} />
      <Line c={INK} w={0.8} d="M33 7v20M48 5v10M63 3v27" />
      <Line c={BROWN} w={3} d="M30 7.5 66 3" />
      <Suit
        x={48}
        y={52}
        size={0.95}
        arms="M-5-25l-6 4-5-6M5-25l6 6 5-4"
        legs="M-3-13v11.5h-2M3-13l7 2-1 7h2"
      />
    </>
  ),
  // Any card you like: they are all the same.
  "cabinet-reshuffle": () => (
    <>
      <Sky c={TEAL} />
      {[-28, 28, 0].map((turn) => (
        <At key={turn} x={48} y={80} turn={turn}>
          <rect x="-14" y="-73" width="28" height="41" rx="3" fill={WHITE} stroke={INK} />
          <Suit x={0} y={-35} size={0.82} />
          <Fill c={RED} d="M-10-70l2 3-2 3-2-3ZM10-41l2 3-2 3-2-3Z" />
        </At>
      ))}
    </>
  ),
};
