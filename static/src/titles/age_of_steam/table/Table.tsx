import type { VNode } from "preact";
import { Menus, StatusBar } from "../../../table/StatusBar";
import { TableFrame } from "../../../table/TableFrame";
import { t } from "../messages";
import { useTable } from "../model";

export function Table({ aside }: { aside?: VNode }) {
  const table = useTable();
  const { session, view } = table;
  return (
    <TableFrame
      model={table}
      class="age-of-steam"
      statusBar={
        <StatusBar feed={session} yours={table.awaited()} status={t("turn.count", view.value)}>
          <Menus feed={session} rules={null} />
        </StatusBar>
      }
      board={null}
      players={null}
      decision={null}
      panes={[{ id: "turn", label: t("panes.turn"), content: aside }]}
      scoring={() => null}
      log={null}
      announcer={null}
    />
  );
}
