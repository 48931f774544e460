import { number } from "../../../i18n";
import { t } from "../messages";
import { useTable } from "../model";
import { sameCards } from "../payments";

/** A tunnel's chances with the chosen payment, from the cards that this player has seen. */
export function Odds() {
  const table = useTable();
  const payment = table.payment.value;
  const all = table.adviser.odds.value;
  const odds =
    all.find(({ cards }) => payment && sameCards(cards, payment)) ?? (payment ? undefined : all[0]);
  if (!odds) return null;
  return (
    <div class="odds">
      <p>{t("odds.success", { chance: percent(odds.success) })}</p>
      <ul aria-label={t("odds.label")}>
        {odds.extra.map((chance, extra) => (
          <li key={extra} style={{ "--chance": chance }}>
            {t("odds.extra", { extra, chance: percent(chance) })}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Only a certainty is shown as 0% or 100%. */
function percent(chance: number): string {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  return number(certain ? chance : Math.min(0.99, Math.max(0.01, chance)), { style: "percent" });
}
