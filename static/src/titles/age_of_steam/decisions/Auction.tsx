import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { NumberChoice } from "../../../ui/NumberChoice";
import { dollars, t } from "../messages";
import { useTable } from "../model";
import { ledgerAfter, Sum, Verdict } from "./Forecast";
import { Guidance, useChoice } from "./Hint";

export function Auction() {
  const table = useTable();
  const { players, queue, you } = table.view.value;
  const [bids, [wait], [drop]] = [table.choices("bid"), table.choices("wait"), table.choices("drop")];
  const [picked, pick] = useChoice((hinted) => (hinted.type === "bid" ? hinted.amount : undefined));
  const bid = bids.find(({ amount }) => amount === picked) ?? bids[0];
  const highest = Math.max(...players.map((player) => player.bid));
  const leader = table.seat(players.findIndex((player) => player.bid === highest));
  const cash = players[you as number]?.cash ?? 0;
  const dropped = ledgerAfter(table, drop);
  const ledger = bid ? ledgerAfter(table, bid) : dropped;
  return (
    <DecisionPanel
      class="sun-money"
      heading={t("auction.heading", { highest, name: leader.name })}
      confirm={bid ? t("auction.bid", bid) : t("auction.cannot_bid")}
      action={bid}
      pending
      summary={<Verdict ledger={ledger} />}
      other={
        <>
          <button
            type="button"
            class="button"
            data-step="drop"
            onClick={() => drop && table.session.act(drop)}
          >
            {t("auction.drop")}{" "}
            {dropped && (
              <small>{t("auction.drop_terms", { place: queue.length, paid: cash - dropped.cash })}</small>
            )}
          </button>
          {wait && (
            <button type="button" class="button" data-step="wait" onClick={() => table.session.act(wait)}>
              {t("auction.wait")} <small>{t("auction.wait_terms")}</small>
            </button>
          )}
        </>
      }
    >
      <Guidance topic="auction" />
      {bid && (
        <NumberChoice
          label={t("auction.label")}
          values={bids.map(({ amount }) => amount)}
          value={bid.amount}
          text={dollars}
          onChange={pick}
        />
      )}
      <Sum ledger={ledger} cashLabel={bid && t("auction.cash_after")} />
      <p class="hint">{t("auction.terms", { count: queue.length })}</p>
    </DecisionPanel>
  );
}
