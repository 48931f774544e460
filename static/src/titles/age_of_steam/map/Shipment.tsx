import { useSignal } from "@preact/signals";
import { reducedMotion } from "../../../shell/settings";
import type { GridBoard } from "../../../table/grid/camera";
import { GridLayer } from "../../../table/grid/GridMap";
import type { Cell } from "../../../table/grid/grid";
import { useLiveEvents } from "../../../table/useLiveEvents";
import { cubesOf } from "../art/City";
import { CubeShape } from "../art/Cube";
import { trackPath } from "../art/curves";
import { useTable } from "../model";
import type { Color } from "../types";
import { cubeSize } from "./trays";

const MS_PER_HEX = 130;

/** As a delivery is made, its cubes run along the track, each to the first city of its colour. */
export function Shipment({ board }: { board: GridBoard }) {
  const table = useTable();
  const trips = useSignal<{ key: string; color: Color; hexes: Cell[] }[]>([]);
  useLiveEvents(table.session.log, (events, later) => {
    const event = events.find((event) => event.type === "delivered");
    if (!event || reducedMotion()) return;
    const network = table.network.peek();
    const hexes = network.follow(event.stops[0] as Cell, event.edges);
    const own = cubesOf(event.cubes).map((color, index) => {
      const drop = hexes.findIndex((hex, step) => step > 0 && network.city(hex)?.color === color);
      return { key: `${event.version} ${index}`, color, hexes: hexes.slice(0, drop + 1) };
    });
    trips.value = own;
    later((hexes.length + own.length) * MS_PER_HEX, () => {
      if (trips.peek() === own) trips.value = [];
    });
  });
  if (trips.value.length === 0) return null;
  const size = 1.4 * cubeSize(board.scale.value);
  return (
    <GridLayer key={trips.value[0]?.key} board={board}>
      {trips.value.map(({ key, color, hexes }, index) => {
        const timing = { begin: `${index * MS_PER_HEX}ms`, dur: `${hexes.length * MS_PER_HEX}ms` };
        const motion = { ...timing, path: trackPath(hexes, table.network.peek().isStop) };
        return (
          <g key={key} class="shipment" visibility="hidden">
            <CubeShape color={color} size={size} />
            <set attributeName="visibility" to="visible" {...timing} />
            <animateMotion {...motion} />
          </g>
        );
      })}
    </GridLayer>
  );
}
