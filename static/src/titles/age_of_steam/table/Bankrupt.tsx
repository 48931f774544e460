import { Notice } from "../../../game/parts/TableNotices";
import { t } from "../messages";
import { useTable } from "../model";

/** Bills are settled unasked, so a player who is out would otherwise wait for a turn that never comes. */
export function Bankrupt() {
  const table = useTable();
  const { you, players } = table.view.value;
  const turn = you === null || table.passedRound() ? null : players[you]?.out_in;
  return turn ? (
    <div class="table-notices">
      <Notice text={t("ledger.you_are_out", { turn })} />
    </div>
  ) : null;
}
