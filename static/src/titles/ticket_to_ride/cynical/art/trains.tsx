import { disc, row } from "../../../../art/paths";
import { At, box, Fill, INK, type Place, RED, WHITE, YELLOW } from "./paint";

type Painted = Place & { c?: string };

/** An express from the side, long enough to run out of the picture. The origin is the rail under its nose. */
export const Express = ({ c = RED, ...place }: Painted) => (
  <At {...place}>
    <Fill c={INK} d={[-12, -20, -52, -60].map((x) => disc(x, -3, 3)).join("")} />
    <Fill c={c} d="M-80-22h56q10 0 22 12 4 6-2 6h-76Z" />
    <Fill c={WHITE} d={box(-80, -9, 70, 2) + row(6, -77, -18, 9, "h6.5v6h-6.5Z")} />
    <Fill c={YELLOW} d="M-7-14.5-2-10q4 6-2 6h-9Z" />
    <Fill c={INK} d="M-20-18h8l6.5 6H-20Z" />
  </At>
);

/** The same express head on, standing on its origin. */
export const ExpressAhead = (place: Place) => (
  <At {...place}>
    <Fill c={INK} d="M-12-6h24v6H8v-2H-8v2h-4Z" />
    <Fill c={RED} d="M-12-4q-4-10 0-25 1-5 12-5t12 5q4 15 0 25Z" />
    <Fill c={YELLOW} d="M-9-4v-8q0-5 9-5t9 5v8Z" />
    <Fill c={INK} d={`M-9-28H9l1 9h-20Z${disc(-5, -10, 2) + disc(5, -10, 2)}`} />
    <Fill c={WHITE} opacity={0.6} d="M-2-28h4l-5 9h-4Z" />
  </At>
);

/** One carriage, 40 long, standing on its origin. */
export const Carriage = ({ c = RED, wheels = true, ...place }: Painted & { wheels?: boolean }) => (
  <At {...place}>
    <Fill c={c} d={box(-18, -19, 36, 15)} />
    <Fill c={WHITE} d={row(4, -15, -16, 8, "h6v6h-6Z")} />
    <Fill c={INK} d={`M-20-18q0-4 6-4h28q6 0 6 4Z${box(-20, -6, 40, 2.4)}`} />
    {wheels && <Fill c={INK} d={disc(-11, -3.5, 3.5) + disc(11, -3.5, 3.5)} />}
  </At>
);
