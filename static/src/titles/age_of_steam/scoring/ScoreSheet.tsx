import { Account, AccountRow, Sheet } from "../../../table/ScoreSheet";
import { t } from "../messages";
import { useTable } from "../model";
import type { PlayerView, Result } from "../types";
import { IncomeChart } from "./IncomeChart";

const PARTS = ["income", "shares", "sections"] as const;

/** A `brief` one opens no account, so that every place shows on a screen that nobody scrolls. */
export function ScoreSheet({ result, brief }: { result: Result; brief: boolean }) {
  const table = useTable();
  const { players, you, order } = table.view.value;
  const accounts = result.players.map((score, seat) => ({ score, seat, rank: result.ranks[seat] as number }));
  const claimed = table.session.log.all.value.some(
    (event) => event.type === "game_ended" && event.reason === "claimed",
  );
  const note = claimed ? t("account.claimed") : order.length < 2 ? t("account.few_left") : null;
  return (
    <Sheet feed={table.session} winners={result.winners} note={note} chart={<IncomeChart />}>
      {accounts
        .sort((a, b) => a.rank - b.rank)
        .map(({ score, seat, rank }) => {
          const player = players[seat] as PlayerView;
          return (
            <Account
              key={seat}
              feed={table.session}
              seat={table.seat(seat)}
              rank={rank}
              total={score.total}
              tag={player.out ? t("ledger.out") : undefined}
              open={!brief && seat === (you ?? result.winners[0])}
            >
              {PARTS.map((part) => (
                <AccountRow key={part} main points={score[part]} pointing={table.pointing({ seat })}>
                  {t(`account.${part}`, { count: player[part] })}
                </AccountRow>
              ))}
              {player.out && <AccountRow>{t("account.out", { turn: player.out_in })}</AccountRow>}
            </Account>
          );
        })}
    </Sheet>
  );
}
