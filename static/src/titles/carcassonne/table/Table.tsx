import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { TakeBack } from "../../../game/parts/TableControls";
import { TableNotices } from "../../../game/parts/TableNotices";
import { LandMap } from "../map/LandMap";
import { useTable } from "../model";
import { FeatureListButton, Inspector } from "./Features";
import { FinalScoring } from "./FinalScoring";
import { Hint, Tips } from "./Hints";
import { TileAnnouncer, TileLog } from "./Log";
import { Players } from "./Players";
import { RemainingTiles, RemainingTilesButton } from "./RemainingTiles";
import { TopBar } from "./TopBar";
import { TurnPanel } from "./TurnPanel";

export function Table({ aside }: { aside?: VNode }) {
  const table = useTable();
  useEffect(() => table.run(), [table]);
  const result = useComputed(() => table.view.value.result).value;
  const prompt = useComputed(() => table.view.value.prompt ?? "");
  const { past, live, version, connection } = table.session;
  const map = useMemo(
    () => (
      <LandMap
        tools={
          <>
            <RemainingTilesButton />
            <FeatureListButton />
          </>
        }
      >
        <Inspector />
      </LandMap>
    ),
    [],
  );
  return (
    <div
      class="table carcassonne"
      data-finished={result !== null}
      data-past={past}
      data-version={version}
      data-prompt={prompt}
      data-connection={connection}
    >
      <TopBar />
      <main>
        <div class="stage">
          <div class="banners">
            {!past && <TableNotices session={live} />}
            <Hint />
          </div>
          {map}
          {!past && <TakeBack session={live} />}
        </div>
        <div class="side">
          {result ? (
            <FinalScoring result={result} brief={aside !== undefined} />
          ) : (
            <>
              <div class="turn-column">
                <TurnPanel />
                <Tips />
                <RemainingTiles />
                {aside}
              </div>
              <Players />
            </>
          )}
          <TileLog />
        </div>
        <TileAnnouncer />
      </main>
    </div>
  );
}
