import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { NumberChoice } from "../../../ui/NumberChoice";
import { t } from "../messages";
import { useTable } from "../model";
import { ledgerAfter, Sum, Verdict } from "./Forecast";
import { Guidance, useChoice } from "./Hint";

export function Shares() {
  const table = useTable();
  const { numbers } = table.board;
  const issues = table.choices("issue");
  const [picked, pick] = useChoice((hinted) => (hinted.type === "issue" ? hinted.count : undefined));
  // It opens on the fewest that cover the bill, or else on all, so that a hasty press does least harm.
  const issue =
    issues.find((one) =>
      picked === undefined ? !ledgerAfter(table, one)?.shortfall : one.count === picked,
    ) ?? issues.at(-1);
  const count = issue?.count ?? 0;
  const ledger = ledgerAfter(table, issue);
  return (
    <DecisionPanel
      class="sun-money"
      heading={t("shares.heading")}
      confirm={t("shares.confirm", { count, cash: count * numbers.share_price })}
      action={issue}
      pending
      summary={<Verdict ledger={ledger} />}
    >
      <Guidance topic="shares" />
      <NumberChoice
        label={t("shares.label")}
        values={issues.map((one) => one.count)}
        value={count}
        text={(count) => t("shares.count", { count })}
        onChange={pick}
      />
      <Sum ledger={ledger} />
      <LastBill />
      <p class="hint">{t("shares.terms", { ...numbers, left: issues.at(-1)?.count ?? 0 })}</p>
    </DecisionPanel>
  );
}

/** Bills are settled unasked, so a player is told here why their income has fallen. */
function LastBill() {
  const { session, view } = useTable();
  const bill = session.log.standing.value.findLast(
    (event) => event.type === "bill_settled" && event.seat === view.value.you,
  );
  if (bill?.type !== "bill_settled" || bill.shortfall + bill.reduction === 0) return null;
  const income = bill.received - bill.shortfall - bill.reduction;
  return <p class="hint last-bill">{t("shares.last_bill", { ...bill, income })}</p>;
}
