import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { compact } from "../../../table/dock/dock";
import { TableFrame } from "../../../table/TableFrame";
import { Scrolling } from "../../../ui/Scrolling";
import { CHARTS, Charts } from "../charts/Charts";
import { Decision } from "../decisions/Decision";
import { SunMap } from "../map/SunMap";
import { t } from "../messages";
import { useTable } from "../model";
import { ScoreSheet } from "../scoring/ScoreSheet";
import { Bankrupt } from "./Bankrupt";
import { SunAnnouncer, SunLog } from "./Log";
import { Order } from "./Order";
import { PhaseTrack } from "./PhaseTrack";
import { Players } from "./Players";
import { TopBar } from "./TopBar";

export function Table({ aside }: { aside?: VNode }) {
  const table = useTable();
  const small = compact.value;
  const over = useComputed(() => table.view.value.result !== null).value;
  const turn = small ? (
    <>
      <PhaseTrack />
      <Order />
      {aside}
    </>
  ) : (
    // On a wide screen the decision has its place in a column, and so never lies over the map.
    <div class="sun-column">
      <Decision />
      <Scrolling class="sun-reference">
        <Order />
        <Charts />
      </Scrolling>
      {aside}
    </div>
  );
  return (
    <TableFrame
      model={table}
      class="age-of-steam"
      statusBar={<TopBar />}
      banners={
        !over && (
          <>
            <Bankrupt />
            {!small && <PhaseTrack />}
          </>
        )
      }
      board={<SunMap />}
      players={
        small ? (
          <Players />
        ) : (
          <Scrolling class="sun-players">
            <Players />
          </Scrolling>
        )
      }
      decision={small && <Decision />}
      panes={[
        { id: "turn", label: t("panes.turn"), content: turn },
        ...CHARTS.map(({ id, Chart }) => small && { id, label: t(`panes.${id}`), content: <Chart /> }),
      ]}
      scoring={(result) => <ScoreSheet result={result} brief={aside !== undefined} />}
      log={<SunLog />}
      announcer={<SunAnnouncer />}
    />
  );
}
