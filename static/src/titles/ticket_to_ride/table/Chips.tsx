import { list } from "../../../i18n";
import { CardChip } from "../art/CardChip";
import type { CardColor } from "../colors";
import { t } from "../messages";
import { entries, inWords, total } from "../payments";
import type { Cards } from "../types";

/** Cards one by one, in the order given. */
export function ChipRow({ colors }: { colors: readonly CardColor[] }) {
  const label = list(colors.map((color) => t(`color.${color}`)));
  return (
    <span class="chips" role="img" aria-label={label} title={label}>
      {colors.map((color, index) => (
        <CardChip key={index} color={color} />
      ))}
    </span>
  );
}

/** Cards as a count of each colour. */
export function ChipCounts({ cards }: { cards: Cards }) {
  return (
    <span class="chips" role="img" aria-label={inWords(cards)} title={inWords(cards)}>
      {total(cards) === 0 && inWords(cards)}
      {entries(cards).map(([color, count]) => (
        <span key={color} class="chip-count">
          {count}
          <CardChip color={color} />
        </span>
      ))}
    </span>
  );
}
