import { lazyPart } from "../../../game/lazy-part";
import { Menus, StatusBar } from "../../../table/StatusBar";
import { pure } from "../../../ui/pure";
import { t } from "../messages";
import { type TableModel, useTable } from "../model";

const Rules = lazyPart(async () => (await import("./Rules")).Rules);

export function TopBar() {
  const table = useTable();
  return (
    <StatusBar feed={table.session} yours={table.awaited()} status={statusText(table)}>
      <OwnMenus />
    </StatusBar>
  );
}

const OwnMenus = pure(() => <Menus feed={useTable().session} rules={<Rules />} />);

function statusText(table: TableModel): string {
  const { phase, turn, turns, round, queue } = table.view.value;
  if (phase === "finished") return t("status.finished");
  const values = { turn, turns, round, phase, name: table.seat(queue[0] as number).name };
  if (!table.awaited()) return t("status.other", values);
  return t("status.yours", { ...values, named: table.passedRound() });
}
