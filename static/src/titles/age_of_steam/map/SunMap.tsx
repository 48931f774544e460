import { useMemo } from "preact/hooks";
import { GridLayer, GridMap } from "../../../table/grid/GridMap";
import { SunDisc } from "../art/SunDisc";
import { useTable } from "../model";
import { Halos, Tags, Targets } from "./Marks";
import { t } from "./messages";
import { Cities, DraftRoute, Links, Towns } from "./Pieces";
import { SunPlay } from "./play";
import { Shipment } from "./Shipment";
import "./marks.css";

/** It is drawn once: each part watches its own state, and a pan moves only the sheet. */
export function SunMap() {
  const table = useTable();
  const play = useMemo(() => new SunPlay(table), [table]);
  const { board, trays } = play;
  const { scale } = board;
  return (
    <GridMap class="sun-map" board={board} play={play} help={t("sun.help")} status={table.turn.told}>
      <GridLayer board={board}>
        <SunDisc board={table.board} />
      </GridLayer>
      <GridLayer board={board}>
        <Targets scale={scale} />
        <Halos scale={scale} />
        <Links scale={scale} />
        <DraftRoute scale={scale} />
        <Towns scale={scale} />
        <Cities scale={scale} trays={trays} />
        <Tags scale={scale} trays={trays} />
      </GridLayer>
      <Shipment board={board} />
    </GridMap>
  );
}
