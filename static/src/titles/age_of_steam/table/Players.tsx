import { WarningIcon } from "../../../art/icons";
import { number } from "../../../i18n";
import { imageLabel, Player } from "../../../table/Player";
import { dollars, t } from "../messages";
import { useTable } from "../model";
import type { Ledger, PlayerView } from "../types";
import { IncomeIcon, TrainIcon } from "./icons";
import { dangerOf } from "./phases";

/** Each player's running score and ledger, in the order of play. */
export function Players() {
  const table = useTable();
  const { players, order, queue } = table.view.value;
  const ledgers = table.advice.value?.ledgers;
  return (
    <ol class="players" aria-label={t("players.label")} data-count={players.length}>
      {[...new Set([...order, ...players.keys()])].map((seat) => {
        const player = players[seat] as PlayerView;
        return (
          <Player
            key={seat}
            feed={table.session}
            seat={table.seat(seat)}
            current={seat === queue[0]}
            score={player.score}
            projected={null}
            brief={<Brief player={player} />}
            pointing={table.pointing({ seat })}
          >
            {player.out ? (
              <span class="ledger">{t("ledger.went_out", { turn: player.out_in })}</span>
            ) : (
              <Accounts player={player} ledger={ledgers?.[seat]} />
            )}
          </Player>
        );
      })}
    </ol>
  );
}

function Brief({ player: { out, cash, income } }: { player: PlayerView }) {
  if (out) return <span>{t("ledger.out")}</span>;
  return (
    <>
      <span class="count">{dollars(cash)}</span>
      <span class="count" {...imageLabel(t("ledger.income_of", { income }))}>
        <IncomeIcon />
        {number(income)}
      </span>
    </>
  );
}

function Accounts({ player, ledger }: { player: PlayerView; ledger?: Ledger | null }) {
  const { train_upkeep } = useTable().board;
  const upkeep = train_upkeep.find(({ links }) => links === player.links)?.by_capacity[player.capacity - 1];
  const danger = ledger && dangerOf(ledger);
  return (
    <div class="ledger">
      <Figures
        figures={[
          [t("ledger.cash"), dollars(player.cash)],
          [t("ledger.income"), number(player.income)],
          [t("ledger.shares"), number(player.shares)],
          [t("ledger.upkeep"), dollars(upkeep ?? 0)],
          [t("ledger.bill"), dollars(player.bill)],
        ]}
      />
      <p>
        <span>
          <TrainIcon /> {t("ledger.train", player)}
        </span>
        {danger && (
          <span data-danger={danger}>
            {danger !== "none" && <WarningIcon />} {t(`ledger.outlook.${danger}`, ledger)}
          </span>
        )}
      </p>
    </div>
  );
}

export function Figures({ figures }: { figures: readonly [label: string, value: string][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
