import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { compact } from "../../../table/dock/dock";
import { TableFrame } from "../../../table/TableFrame";
import { LandMap } from "../map/LandMap";
import { t } from "../messages";
import { useTable } from "../model";
import { FeatureListButton } from "./Features";
import { FinalScoring } from "./FinalScoring";
import { TileAnnouncer, TileLog } from "./Log";
import { Players } from "./Players";
import { Kinds, RemainingTiles, RemainingTilesButton } from "./RemainingTiles";
import { TopBar } from "./TopBar";
import { TileInPlay, TurnPanel } from "./TurnPanel";

export function Table({ aside }: { aside?: VNode }) {
  const table = useTable();
  const small = compact.value;
  const deciding = useComputed(() => table.deciding()).value;
  const toCome = useComputed(() => table.view.value.stack);
  // On a wide screen the move has its place in a column, and so never lies over the map.
  const column = (
    <div class="turn-column">
      {deciding && !small ? <TurnPanel /> : <TileInPlay />}
      {!small && <RemainingTiles />}
      {aside}
    </div>
  );
  return (
    <TableFrame
      model={table}
      class="carcassonne"
      statusBar={<TopBar />}
      board={
        <LandMap
          tools={
            <>
              <RemainingTilesButton />
              <FeatureListButton />
            </>
          }
        />
      }
      players={<Players />}
      decision={deciding && small && <TurnPanel />}
      panes={[
        { id: "turn", label: t("panes.turn"), content: column },
        small && { id: "stack", label: t("stack.tab"), badge: toCome, content: <Kinds /> },
      ]}
      scoring={(result) => <FinalScoring result={result} brief={aside !== undefined} />}
      log={<TileLog />}
      announcer={<TileAnnouncer />}
    />
  );
}
