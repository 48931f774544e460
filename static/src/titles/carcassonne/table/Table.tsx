import type { VNode } from "preact";
import { TableFrame } from "../../../table/TableFrame";
import { LandMap } from "../map/LandMap";
import { t } from "../messages";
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
  return (
    <TableFrame
      model={useTable()}
      class="carcassonne"
      statusBar={<TopBar />}
      banners={<Hint />}
      board={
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
      }
      players={<Players />}
      panes={[
        {
          id: "turn",
          label: t("panes.turn"),
          content: (
            <div class="turn-column">
              <TurnPanel />
              <Tips />
              <RemainingTiles />
              {aside}
            </div>
          ),
        },
      ]}
      scoring={(result) => <FinalScoring result={result} brief={aside !== undefined} />}
      log={<TileLog />}
      announcer={<TileAnnouncer />}
    />
  );
}
