import { disc } from "../../../../art/paths";
import { At, box, Fill, INK, Line, NAVY, ORANGE, type Place, RED, SKIN, WHITE, YELLOW } from "./paint";

export const Bowler = (place: Place) => (
  <At {...place}>
    <Fill c={INK} d="M-8-1.5h2.7c0-9 10.6-9 10.6 0H8q0 2-2 2H-6q-2 0-2-2Z" />
  </At>
);

export const HardHat = (place: Place) => (
  <At {...place}>
    <Fill c={YELLOW} d="M-6.5.5v-2h1c0-8 11-8 11 0H8v2Z" />
  </At>
);

export const TopHat = (place: Place) => (
  <At {...place}>
    <Fill c={INK} d="M-10-2.5h4L-7-18H7L6-2.5h4Q10 0 7 0H-7q-3 0-3-2.5Z" />
    <Fill c={RED} d={box(-6.1, -5.5, 12.2, 3)} />
  </At>
);

/** Figures stand on their origin, about 42 high, with shoulders at (±5, -25). `arms` is path data. */
type Figure = Place & { arms?: string; skin?: string };

const ARMS_DOWN = "M-5-25-8-14M5-25 8-14";
const STANDING = "M-3-13v11.5h-2M3-13v11.5h2";
export const STRIDING = "M-2-13-8-2l2 .5M2-13 7-2l2.5-1";
const TRUNK = "M-6-11v-13q0-4 6-4t6 4v13Z";

/** Whitehall in person: faceless, so that it is nobody in particular. */
export const Suit = ({
  arms = ARMS_DOWN,
  legs = STANDING,
  skin = SKIN,
  ...place
}: Figure & { legs?: string }) => (
  <At {...place}>
    <Line c={NAVY} w={3.6} d={legs + arms} />
    <Fill c={NAVY} d={TRUNK} />
    <Fill c={WHITE} d="M-3.5-28h7L0-17Z" />
    <Fill c={RED} d="M-.8-27h1.6l.6 6L0-17l-1.4-4Z" />
    <Fill c={skin} d={disc(0, -32, 5)} />
    <Bowler x={0} y={-34} />
  </At>
);

export const Worker = ({
  arms = ARMS_DOWN,
  legs = STANDING,
  skin = SKIN,
  ...place
}: Figure & { legs?: string }) => (
  <At {...place}>
    <Line c={NAVY} w={4} d={legs} />
    <Line c={ORANGE} w={3.6} d={arms} />
    <Fill c={ORANGE} d={TRUNK} />
    <Fill c={WHITE} d={box(-6, -18, 12, 2.4) + box(-4, -27, 2, 10) + box(2, -27, 2, 10)} />
    <Fill c={skin} d={disc(0, -32, 5)} />
    <HardHat x={0} y={-34} />
  </At>
);

/** The long arm of the state. It reaches down, and grips at its origin. */
export const Arm = (place: Place) => (
  <At {...place}>
    <Fill c={SKIN} d="M-5-12H5l2 7-7 2-6-2Z" />
    <Line c={SKIN} w={3.2} d="M-4-8-7.5-4-6 1M-1-5v7M2.5-5v7.5M5.5-6l.5 7" />
    <Fill c={WHITE} d={box(-6, -14, 12, 4)} />
    <Fill c={NAVY} d={box(-7.5, -60, 15, 47)} />
    <Fill c={WHITE} opacity={0.35} d={[-4.3, -0.3, 3.7].map((x) => box(x, -60, 0.6, 47)).join("")} />
  </At>
);
