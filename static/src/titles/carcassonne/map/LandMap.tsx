import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { CheckIcon } from "../../../art/icons";
import { ReviewMarks } from "../../../review/slots";
import { MapControls } from "../../../table/MapControls";
import { RotateIcon } from "../art/Meeple";
import { HALF } from "../art/plan";
import { centreOf } from "../land";
import { t } from "../messages";
import { useTable } from "../model";
import { Inspector } from "../table/Features";
import { mainLabel } from "../table/turn-words";
import { SHEET } from "./camera-config";
import { Highlights } from "./Highlights";
import { Keyboard } from "./keyboard";
import { Landscape, squaresPath, Trial } from "./Landscape";
import { Layer, over } from "./Layer";
import { LastTiles, Meeples, Quarantine, Spots, Squares } from "./Marks";
import { Points } from "./Points";
import { choiceAt, inspectableAt, press } from "./picking";
import { useCamera } from "./useCamera";
import "./land.css";

/** A pointer that is only passing over the map highlights nothing. */
const REST_MS = 220;

/** It is drawn once: each layer watches its own state, and a pan moves only the sheet. */
export function LandMap({ tools }: { tools: ComponentChildren }) {
  const table = useTable();
  const { frame, sheet, camera } = useCamera(table);
  const keyboard = useMemo(() => new Keyboard(table, camera), [table, camera]);
  const helpId = useId();
  const pointsLow = useSignal(false);
  const finger = useRef(false);
  const resting = useRef(0);
  useEffect(() => () => clearTimeout(resting.current), []);

  function hover(event: PointerEvent) {
    if (event.pointerType === "touch" || event.buttons || !camera.current) return;
    clearTimeout(resting.current);
    const aim = camera.current.locate(event);
    const gone = event.type === "pointerleave" || onButton(event);
    const choice = !gone && choiceAt(table, aim);
    frame.current?.toggleAttribute("data-pointing", Boolean(choice));
    const busy = choice && table.turn.step.value !== "square";
    const target = gone || busy ? null : inspectableAt(table, aim.point);
    if (JSON.stringify(target) === JSON.stringify(table.inspected.value)) return;
    table.inspected.value = null;
    noteHalf(event);
    resting.current = window.setTimeout(() => table.inspect(target), REST_MS);
  }

  function noteHalf({ clientY, currentTarget }: MouseEvent) {
    const { top, bottom } = (currentTarget as Element).getBoundingClientRect();
    pointsLow.value = clientY > (top + bottom) / 2;
  }

  function onClick(event: MouseEvent) {
    clearTimeout(resting.current);
    noteHalf(event);
    if (camera.current && !onButton(event)) press(table, camera.current.locate(event), finger.current);
  }

  return (
    <section class="board-map land-map" aria-label={t("map.label")}>
      <p id={helpId} hidden>
        {t("land.help")}
      </p>
      {/* As an application, it gets the arrow keys that a screen reader would otherwise keep. */}
      <div
        class="map-window"
        role="application"
        aria-label={t("map.label")}
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys play and explore from here
        tabIndex={0}
        ref={frame}
        onClick={onClick}
        onKeyDown={keyboard.onKeyDown}
        onPointerDown={({ pointerType }) => {
          finger.current = pointerType === "touch";
        }}
        onPointerMove={hover}
        onPointerLeave={hover}
      >
        <div class="map-sheet" ref={sheet}>
          <Landscape />
          <Layer name="land land-marks">
            <Squares />
            <Quarantine />
            <LastTiles />
            <Trial />
            <Highlights />
            <Meeples />
            <Spots />
            <Cursor keyboard={keyboard} />
          </Layer>
          <ReviewMarks camera={camera} sheet={SHEET} />
          <Points />
          <Handles />
        </div>
      </div>
      <p class="visually-hidden land-told" aria-live="polite">
        {keyboard.announcement}
      </p>
      <Inspector high={pointsLow} />
      <MapControls camera={camera}>
        <div class="map-tools">{tools}</div>
      </MapControls>
    </section>
  );
}

function onButton({ target }: Event): boolean {
  return Boolean((target as Element).closest("button"));
}

function Cursor({ keyboard }: { keyboard: Keyboard }) {
  const square = squaresPath([keyboard.cursor.value]);
  return (
    <g class="land-cursor">
      <path d={square} />
      <path d={square} />
    </g>
  );
}

const BELOW = { name: "below", x: 0, y: 1 };
const RIGHT = { name: "right", x: 1, y: 0 };
const LEFT = { name: "left", x: -1, y: 0 };
const ABOVE = { name: "above", x: 0, y: -1 };

/** The panel's buttons again, next to the tile, for the mouse. They keep off the tiles that it must match. */
function Handles() {
  const table = useTable();
  const { turn, land } = table;
  const tile = turn.site.value ?? turn.trial.value;
  if (!tile) return null;
  const { x, y } = centreOf(tile);
  // Towards the start tile, they are less likely to fall outside the window.
  const sides = tile.x > 0 ? [BELOW, LEFT, RIGHT, ABOVE] : [BELOW, RIGHT, LEFT, ABOVE];
  const side = sides.find((step) => !land.value.at({ x: tile.x + step.x, y: tile.y + step.y })) ?? BELOW;
  const handle = {
    type: "button",
    tabIndex: -1,
    onMouseDown: (event: Event) => event.preventDefault(),
  } as const;
  return (
    <div
      class="handles"
      data-side={side.name}
      style={over({ x: x + side.x * HALF, y: y + side.y * HALF })}
      aria-hidden="true"
    >
      {turn.step.value === "rotation" && turn.square.value?.fits.length !== 1 && (
        <button {...handle} onClick={() => turn.rotate(1)}>
          <RotateIcon />
        </button>
      )}
      <button {...handle} class="handle-on" onClick={() => table.pressMainButton()}>
        <CheckIcon /> {mainLabel(table)}
      </button>
    </div>
  );
}
