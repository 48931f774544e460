import { WarningIcon } from "../../../art/icons";
import { signed } from "../../../i18n";
import { dollars, t } from "../messages";
import type { TableModel } from "../model";
import { Figures } from "../table/Players";
import { dangerOf } from "../table/phases";
import type { Ledger, Step } from "../types";

/** The player's ledger after a step, once the advice has come. */
export function ledgerAfter(table: TableModel, step: Step | undefined): Ledger | undefined {
  const same = (other: object) => Object.entries(other).every(([key, is]) => step?.[key as "type"] === is);
  return table.advice.value?.outcomes?.find((outcome) => same(outcome.step))?.ledger;
}

/** The end of the turn as a sum. */
export function Sum({ ledger, cashLabel = t("ledger.cash") }: { ledger?: Ledger; cashLabel?: string }) {
  if (!ledger) return null;
  const { cash, income, shares, upkeep, cash_after, shortfall } = ledger;
  return (
    <div class="forecast-sum">
      <Figures
        figures={[
          [cashLabel, dollars(cash)],
          [t("ledger.income"), signed(income)],
          [t("ledger.shares"), signed(-shares)],
          [t("ledger.upkeep"), signed(-upkeep)],
          [t(shortfall ? "forecast.missing" : "forecast.left"), dollars(shortfall || cash_after)],
        ]}
      />
    </div>
  );
}

/** What is left to spend, or a warning as strong as the shortfall is bad. */
export function Verdict({ ledger }: { ledger?: Ledger }) {
  const danger = ledger && dangerOf(ledger);
  return (
    <p class="forecast" role="status" data-danger={danger}>
      {danger && danger !== "none" && <WarningIcon />}
      {danger && <span>{t(`forecast.${danger}`, ledger)}</span>}
    </p>
  );
}
