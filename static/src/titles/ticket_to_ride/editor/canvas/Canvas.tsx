import { computed, type ReadonlySignal } from "@preact/signals";
import { useId, useMemo } from "preact/hooks";
import { mountCamera } from "../../../../table/camera";
import { MapControls } from "../../../../table/MapControls";
import { type Bounds, boundsOf } from "../../../../table/plane";
import { useMapCamera } from "../../../../table/useMapCamera";
import { showing } from "../../../../table/view";
import { pure } from "../../../../ui/pure";
import type { RouteShape } from "../../map/geometry/layout";
import { cityPair } from "../../map/ids";
import { Links } from "../../map/Links";
import { Scenery } from "../../map/Scenery";
import { Sprites } from "../../map/Sprites";
import { useNameGrowth } from "../../map/useNameGrowth";
import { t } from "../messages";
import { citiesOf, type Draft } from "../model/draft";
import { useEditor } from "../model/editor";
import { cameraConfig, PLANE, VIEW_BOX } from "./camera-config";
import { Gestures } from "./gestures";
import type { Drawing } from "./incremental-layout";
import { FaultSigns, Sketch } from "./Overlays";
import { Pieces, type Shared, sharedBy } from "./Pieces";
import { useDrawing } from "./useDrawing";
import "../../map/palette.css";
import "../../map/map.css";
import "../../map/pieces.css";
import "../../map/works.css";
import "../../map/highlights.css";
import "./canvas.css";

const LOOK_MARGIN = 70;

export function Canvas() {
  const editor = useEditor();
  const drawing = useDrawing(editor);
  const gestures = useMemo(() => new Gestures(editor, drawing), [editor, drawing]);
  const shared = useMemo(() => sharedBy(editor, gestures.hovered), [editor, gestures]);
  const pointing = useMemo(() => computed(() => gestures.hovered.value !== null || undefined), [gestures]);
  const helpId = useId();
  const { frame, sheet, camera } = useMapCamera(mount, [editor, gestures], (camera) => [
    editor.look.subscribe((look) => {
      const cities = editor.draft.peek().cities.filter(({ id }) => look?.cities.includes(id));
      if (cities.length > 0) camera.move((view, size) => showing(view, boundsOf(cities, LOOK_MARGIN), size));
      else if (look?.cities.length === 0) camera.fit();
    }),
  ]);

  useNameGrowth(sheet, PLANE);

  function mount(frame: HTMLElement, sheet: HTMLElement) {
    // Before the camera's own listeners, so as to be able to keep a press from them.
    frame.addEventListener("mousedown", gestures.withhold);
    frame.addEventListener("touchstart", gestures.withhold, { passive: true });
    gestures.camera = mountCamera(frame, sheet, cameraConfig(editor.sheet));
    return gestures.camera;
  }

  return (
    <section class="board-map editor-map" aria-label={t("map.label")} data-tool={editor.tool}>
      <p id={helpId} hidden>
        {t("editor.map_help")}
      </p>
      <div
        class="map-window"
        role="application"
        aria-label={t("map.label")}
        aria-describedby={helpId}
        tabindex={0}
        ref={frame}
        data-pointing={pointing}
        onPointerDown={(event) => {
          event.currentTarget.focus({ preventScroll: true });
          gestures.down(event);
        }}
        onPointerMove={gestures.move}
        onPointerUp={gestures.up}
        onPointerCancel={gestures.cancel}
        onPointerLeave={gestures.leave}
        onKeyDown={gestures.key}
      >
        <div class="map-sheet" ref={sheet}>
          <Layers drawing={drawing} shared={shared} />
          <Sketch gestures={gestures} shared={shared} />
        </div>
      </div>
      <MapControls camera={camera} />
    </section>
  );
}

/** What a drag moves is lifted onto a layer of its own, so that the rest is not repainted. */
function Layers({ drawing, shared }: { drawing: ReadonlySignal<Drawing>; shared: Shared }) {
  const editor = useEditor();
  const draft = editor.draft.value;
  const { routes, cities } = drawing.value;
  const part = editor.dragged.value && editor.selected.value;
  const [a = "", b] = part ? citiesOf(draft, part) : [];
  const lifted = ({ route }: RouteShape) =>
    b ? cityPair(route) === cityPair({ a, b }) : route.a === a || route.b === a;
  const carried = cities.filter(({ id }) => !b && id === a);
  return (
    <>
      <Paper name={draft.name} scenery={draft.scenery} bounds={editor.sheet.value} />
      <Pieces
        routes={routes.filter((shape) => !lifted(shape))}
        cities={cities.filter((shape) => !carried.includes(shape))}
        shared={shared}
      />
      {part && <Pieces routes={routes.filter(lifted)} cities={carried} shared={shared} />}
      <svg class="map-cursor" viewBox={VIEW_BOX} aria-hidden="true">
        <Links cities={cities} links={shared.map.links} />
        {!part && <FaultSigns drawing={drawing.value} />}
      </svg>
    </>
  );
}

const Paper = pure(({ name, scenery, bounds }: Pick<Draft, "name" | "scenery"> & { bounds: Bounds }) => {
  const box = {
    x: bounds.left,
    y: bounds.top,
    width: bounds.right - bounds.left,
    height: bounds.bottom - bounds.top,
  };
  return (
    <svg class="map-scenery" viewBox={VIEW_BOX} aria-hidden="true">
      <Sprites />
      <pattern id="editor-grid" width={40} height={40} patternUnits="userSpaceOnUse">
        <path class="editor-grid" d="M17 20h6M20 17v6" />
      </pattern>
      <svg {...box} viewBox={Object.values(box).join(" ")} aria-hidden="true">
        <Scenery board={{ name, scenery, cities: [], routes: [] }} bounds={bounds} />
        {!scenery && <rect {...box} fill="url(#editor-grid)" />}
      </svg>
    </svg>
  );
});
