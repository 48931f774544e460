import { disc, row } from "../../../../art/paths";
import { At, BROWN, box, Fill, GREEN, INK, Line, type Place, RED, STONE, WHITE, WINE, YELLOW } from "./paint";

/** The background, with the pale sun that the train cards have too. */
export const Sky = ({ c, x = 48 }: { c: string; x?: number }) => (
  <>
    <Fill c={c} d={box(0, 0, 96, 56)} />
    <Fill c={WHITE} opacity={0.2} d={disc(x, 30, 26)} />
  </>
);

/** A background of sunbeams, for anything that is pleased with itself. */
export const Rays = ({ c }: { c: string }) => (
  <>
    <Fill c={c} d={box(0, 0, 96, 56)} />
    <Fill
      c={WHITE}
      opacity={0.22}
      d="M48 28 41 0h14ZM48 28 68 0h28ZM48 28 96 17v22ZM48 28 96 56H68ZM48 28 55 56H41ZM48 28 28 56H0ZM48 28 0 39V17ZM48 28 0 0h28Z"
    />
  </>
);

export const Ground = ({ c = GREEN }: { c?: string }) => <Fill c={c} d={box(0, 50, 96, 6)} />;

/** Track from the side. Wheels stand at y = 47. */
export const Rails = ({ ground, to = 96 }: { ground?: string; to?: number }) => (
  <>
    <Ground c={ground} />
    <Fill c={INK} d={box(0, 47, to, 1.8) + row(Math.floor(to / 8), 2, 48, 8, "h4v3h-4Z")} />
  </>
);

/** Track running away to a horizon at y = 30. */
export const TrackAhead = ({ x = 48 }: { x?: number }) => (
  <At x={x} y={30}>
    <Fill c={BROWN} d="M-8 1H8v1.3H-8ZM-12 5h24v2h-24ZM-18 11h36v3h-36ZM-26 20h52v4h-52Z" />
    <Fill c={INK} d="M-5 0h1.4L-19 26h-4ZM5 0H3.6L19 26h4Z" />
  </At>
);

export const Field = ({ c = GREEN }: { c?: string }) => <Fill c={c} d={box(0, 30, 96, 26)} />;

/** The origin is the middle of the threshold. */
export const TunnelMouth = ({ inside = INK, ...place }: Place & { inside?: string }) => (
  <At {...place}>
    <Fill c={STONE} d="M-16 0v-13a16 16 0 0 1 32 0V0ZM-3-31h6v5h-6Z" />
    <Line c={BROWN} w={0.8} d="M-15.5-6h31M-15.5-13h31M0-13l-13-8M0-13l13-8M0-13l-5-14M0-13l5-14" />
    <Fill c={inside} d="M-11 0v-13a11 11 0 0 1 22 0V0Z" />
  </At>
);

/** Westminster's clock tower in silhouette, 50 high, standing on its origin. */
export const ClockTower = ({ c, ...place }: Place & { c: string }) => (
  <At {...place}>
    <Fill c={c} d="M-5 0v-22l-1.5-1.5V-35H-5l2.5-5v-3L0-50l2.5 7v3L5-35h1.5v11.5L5-22V0Z" />
    <Fill c={WHITE} d={disc(0, -29, 4.3)} />
    <Line c={c} w={1} d="M0-32v3h2.3" />
  </At>
);

export const House = (place: Place) => (
  <At {...place}>
    <Fill c={WHITE} d={box(-13, -19, 26, 19)} />
    <Fill c={WINE} d="M-17-18 0-33l7 6v-5h5v9.5l5 4.5Z" />
    <Fill c={RED} d={box(2, -13, 7, 13)} />
    <Fill c={INK} d={row(2, -10, -14, 4.5, "h3.5v3.5h-3.5Zm0 4.5h3.5v3.5h-3.5Z")} />
  </At>
);

export const Cone = (place: Place) => (
  <At {...place}>
    <Fill c={RED} d="M-6 0v-2h2l3-11h2l3 11h2v2Z" />
    <Fill c={WHITE} d="M-3-5.5l.9-3.3h4.2l.9 3.3Z" />
  </At>
);

/** A ticket like the pile's back, centred on its origin. */
export const Ticket = (place: Place) => (
  <At {...place}>
    <Fill c={YELLOW} d="M-18-10h36v7a3 3 0 0 0 0 6v7h-36V3a3 3 0 0 0 0-6Z" />
    <Line c={INK} w={1.4} d="M-9 3C0 7 0-7 9-3" />
    <Fill c={RED} d={disc(-9, 3, 3) + disc(9, -3, 3)} />
  </At>
);
