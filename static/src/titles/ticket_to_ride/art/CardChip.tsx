import { disc } from "../../../art/paths";
import { type CardColor, COLOR_SYMBOLS } from "../colors";
import { RAINBOW, TONES } from "./tones";

const TINY_ENGINE = `M2.2 7.8h1V6h1.5v1.8H8V5.5h3.8v5H2.2Z${disc(3.6, 11.6, 1)}${disc(6.2, 11.6, 1)}${disc(9.8, 11, 1.6)}`;

/** A card small enough to sit in a line of text. */
export function CardChip({ color }: { color: CardColor }) {
  return (
    <svg class="card-chip" viewBox="0 0 14 18" aria-hidden="true">
      <rect x=".5" y=".5" width="13" height="17" rx="2" fill={`var(--card-${color})`} />
      {color === "locomotive" ? (
        <>
          {RAINBOW.slice(0, 5).map((fill, i) => (
            <rect key={fill} x="1" y={1 + i * 2.7} width="12" height="2.8" fill={fill} />
          ))}
          <circle cx="7" cy="9" r="5.8" fill="var(--paper)" />
          <path d={TINY_ENGINE} transform="translate(.7 .7) scale(.9)" fill="var(--ink)" />
        </>
      ) : (
        <path
          d={COLOR_SYMBOLS[color]}
          transform="translate(7 9) scale(.95)"
          fill={TONES[color].symbol}
          fill-rule="evenodd"
        />
      )}
      {/* Mid grey outlines both the black card on green and the white card on cream. */}
      <rect x=".5" y=".5" width="13" height="17" rx="2" fill="none" stroke="#8a8478" stroke-width=".8" />
    </svg>
  );
}
