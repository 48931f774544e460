import { disc, row } from "../../../art/paths";
import { pure } from "../../../ui/pure";
import { type CardColor, COLOR_SYMBOLS } from "../colors";
import { CardFrame } from "./CardFrame";
import { SteamEngine } from "./SteamEngine";
import { type PlainColor, RAINBOW, TONES } from "./tones";
import { Wagon } from "./Wagon";

/** Where the sunburst's rays meet the card's edge, clockwise from the bottom left. */
const RAY_ENDS = [
  "2 54",
  "2 40",
  "2 24",
  "2 2",
  "22 2",
  "39 2",
  "57 2",
  "74 2",
  "94 2",
  "94 24",
  "94 40",
  "94 54",
];

function Track({ bed, sleepers }: { bed: string; sleepers: string }) {
  return (
    <>
      <path d="M2 53h92v7H2Z" fill={bed} />
      <path d={`M2 53h92v1.4H2Z${row(15, 4.5, 54, 6, "h3v2.2h-3Z")}`} fill={sleepers} />
    </>
  );
}

function WagonCard({ color }: { color: PlainColor }) {
  const { deep, shade, glow, symbol } = TONES[color];
  return (
    <CardFrame ground={`var(--card-${color})`}>
      <circle cx="57" cy="31" r="24" fill={glow} />
      <path d="M2 54V40l8-5 22 15h36l19-17 7 5v16Z" fill={shade} opacity=".55" />
      <Track bed={shade} sleepers={deep} />
      <g transform="translate(51 44)">
        <Wagon color={color} />
      </g>
      <path
        d={COLOR_SYMBOLS[color]}
        transform="translate(14.5 14) scale(1.75)"
        fill={symbol}
        fill-rule="evenodd"
      />
    </CardFrame>
  );
}

function LocomotiveCard() {
  return (
    <CardFrame ground="var(--card-locomotive)">
      {RAY_ENDS.slice(1).map((end, i) => (
        <path key={end} d={`M48 46 ${RAY_ENDS[i]} ${end}Z`} fill={RAINBOW[(i + 5) % RAINBOW.length]} />
      ))}
      {/* A pale halo lifts the dark engine off the rays. */}
      <path d="M6 53a42 38 0 0 1 84 0Z" fill="var(--paper)" opacity=".45" />
      <path d="M14 53a34 34 0 0 1 68 0Z" fill="var(--paper)" />
      <path
        d={disc(20.5, 11.5, 2.2) + disc(24, 9, 3) + disc(29, 8, 3.4) + disc(34, 7, 2.5) + disc(39, 6.5, 1.5)}
        fill="#fff"
      />
      <Track bed="var(--card-locomotive)" sleepers="var(--ink)" />
      <g transform="translate(9 53)">
        <SteamEngine />
      </g>
    </CardFrame>
  );
}

export const CardFace = pure(({ color }: { color: CardColor }) => {
  return color === "locomotive" ? <LocomotiveCard /> : <WagonCard color={color} />;
});
