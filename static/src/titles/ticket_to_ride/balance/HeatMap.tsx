import { useId, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MapControls } from "../../../table/MapControls";
import { boundsOf } from "../../../table/plane";
import { useMapCamera } from "../../../table/useMapCamera";
import { createCamera } from "../map/camera";
import { pathData, trace } from "../map/geometry/curve";
import { BASELINE, LABEL_SIZE } from "../map/geometry/labels";
import { CITY_RADIUS, contentOf, layOut } from "../map/geometry/layout";
import { snap } from "../map/geometry/snap";
import { corridorOf } from "../map/geometry/track";
import { cityPair, parseRouteId } from "../map/ids";
import { Scenery } from "../map/Scenery";
import type { BoardFile } from "../map/types";
import { Figure, Tag } from "./Figure";
import { MEASURES, type Measure, type Scale, scaleOf } from "./heat";
import { percent, type RouteLine, routeName, t } from "./messages";
import "../map/palette.css";
import "../map/map.css";
import "./heat.css";

const SNAP_PIXELS = 22;

export function HeatMap({ board, routes }: { board: BoardFile; routes: readonly RouteLine[] }) {
  const [measure, setMeasure] = useState<Measure>("contested");
  const [picked, setPicked] = useState("");
  const group = useId();
  const scale = scaleOf(routes, measure);
  const route = routes.find(({ id }) => id === picked);
  return (
    <section class="heat">
      <h3>{t("balance.map")}</h3>
      <fieldset class="choices">
        <legend class="visually-hidden">{t("balance.map.show")}</legend>
        {MEASURES.map((each) => (
          <label key={each} class="choice">
            <input type="radio" name={group} checked={each === measure} onChange={() => setMeasure(each)} />
            {t(`balance.${each}`)}
          </label>
        ))}
      </fieldset>
      <p class="hint">{t(`balance.${measure}.meaning`)}</p>
      <ul class="heat-legend">
        <li>
          <i data-heat="none" />
          {t("balance.map.never")}
        </li>
        {scale.bands.map(({ from, to, heat }) => (
          <li key={heat}>
            <i data-heat={heat} />
            {t("balance.map.band", { from: Math.round(100 * from), to: percent(to) })}
          </li>
        ))}
      </ul>
      <Sheet {...{ board, routes, scale, measure, picked }} pick={setPicked} />
      <div class="heat-route">
        <select
          aria-label={t("balance.map.route")}
          value={picked}
          onChange={({ currentTarget }) => setPicked(currentTarget.value)}
        >
          <option value="">{t("balance.map.pick")}</option>
          {[...routes]
            .sort((a, b) => a.name.localeCompare(b.name))
            .map((each) => (
              <option key={each.id} value={each.id}>
                {routeName(each)}
              </option>
            ))}
        </select>
        <p aria-live="polite">
          {route && <Tag flag={route.flag} />}
          {route &&
            MEASURES.map((each) => (
              <span key={each}>
                {t(`balance.${each}`)} <Figure estimate={route[each]} form={percent} />
              </span>
            ))}
        </p>
      </div>
    </section>
  );
}

interface SheetProps {
  board: BoardFile;
  routes: readonly RouteLine[];
  scale: Scale;
  measure: Measure;
  picked: string;
  pick(route: string): void;
}

function Sheet({ board, routes, scale, measure, picked, pick }: SheetProps) {
  const layout = useMemo(() => layOut(board), [board]);
  const lines = useMemo(() => {
    const curves = board.routes.map((route) => [cityPair(route), corridorOf(board, route).curve] as const);
    return new Map(curves.map(([pair, curve]) => [pair, trace(curve, 0, curve.length)]));
  }, [board]);
  const { frame, sheet, camera } = useMapCamera(
    (frame, sheet) => createCamera(frame, sheet, layout.bounds, () => contentOf(layout)),
    [layout],
  );
  useLayoutEffect(() => camera.current?.fit(), [layout]);

  useLayoutEffect(() => {
    const line = lines.get(picked);
    if (line) camera.current?.reveal(boundsOf(line, SNAP_PIXELS));
  }, [lines, picked]);

  function onClick(event: MouseEvent) {
    const at = camera.current?.locate(event);
    const track = at && snap({ ...layout, cities: [] }, at.point, SNAP_PIXELS / at.scale)?.route;
    pick(track ? parseRouteId(track).pair : "");
  }

  // The wheel scrolls the report; with Ctrl, as a pinch sends it, it zooms the map.
  const onWheelCapture = (event: WheelEvent) => event.ctrlKey || event.stopPropagation();

  const { left, top, right, bottom } = layout.bounds;
  const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
  const drawn = routes
    .map((route) => ({ id: route.id, heat: scale.heatOf(route), line: lines.get(route.id) }))
    .sort((a, b) => (a.heat ?? -1) - (b.heat ?? -1));
  return (
    <div class="board-map" onWheelCapture={onWheelCapture}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list below picks a route by keyboard */}
      <div
        class="map-window"
        role="img"
        aria-label={t("balance.map.label", { meaning: t(`balance.${measure}.meaning`) })}
        ref={frame}
        onClick={onClick}
      >
        <div class="map-sheet" ref={sheet}>
          <svg class="map-scenery" viewBox={viewBox} aria-hidden="true">
            <Scenery board={board} bounds={layout.bounds} />
          </svg>
          <svg viewBox={viewBox} aria-hidden="true">
            {drawn.map(
              ({ id, heat, line }) =>
                line && (
                  <g key={id} class="heat-line" data-route={id} data-heat={heat ?? "none"}>
                    {id === picked && <path class="heat-picked" d={pathData(line)} />}
                    <path class="heat-edge" d={pathData(line)} />
                    <path d={pathData(line)} />
                  </g>
                ),
            )}
            {layout.cities.map(({ id, name, x, y, label }) => (
              <g key={id} class="heat-city">
                <circle cx={x} cy={y} r={CITY_RADIUS} />
                <text x={label.x} y={label.y + BASELINE} font-size={LABEL_SIZE}>
                  {name}
                </text>
              </g>
            ))}
          </svg>
        </div>
      </div>
      <MapControls camera={camera} />
    </div>
  );
}
