import { computed, useSignal } from "@preact/signals";
import { useId, useMemo, useRef } from "preact/hooks";
import { lazyPart } from "../../../game/lazy-part";
import { ReviewMarks } from "../../../review/slots";
import { MapControls } from "../../../table/MapControls";
import { City } from "./City";
import { FocusMark } from "./FocusMark";
import { withAdded } from "./geometry/added";
import { fillsCorner, layOut } from "./geometry/layout";
import { snap } from "./geometry/snap";
import { Links } from "./Links";
import { targetOf, useFlag } from "./piece";
import { Route } from "./Route";
import { RouteBadges } from "./RouteBadges";
import { RouteBed } from "./RouteBed";
import { hasWorks, RouteWorks } from "./RouteWorks";
import { Scenery } from "./Scenery";
import { Sprites } from "./Sprites";
import type { TraceProps } from "./Trace";
import type { BoardMapProps, MapTarget } from "./types";
import { useCamera } from "./useCamera";
import { useKeyboard } from "./useKeyboard";
import { useNameGrowth } from "./useNameGrowth";
import "./palette.css";
import "./map.css";
import "./pieces.css";
import "./works.css";
import "./highlights.css";
import "./plans.css";

const SNAP_PIXELS = 22;

const Trace = lazyPart(async () => (await import("./Trace")).Trace);

/** A component of its own, so that a new trace does not redraw the board. */
function AnyTrace(props: TraceProps) {
  return props.trace.value && <Trace {...props} />;
}

/** The board, filling its parent. It redraws only for added tracks: each route and city watches its own state. */
export function BoardMap(props: BoardMapProps) {
  const { board, text, added } = props;
  const printed = useMemo(() => layOut(board), [board]);
  const railed = useMemo(() => fillsCorner(printed), [printed]);
  const current = useMemo(() => {
    // Compared as text, so that a new list with the same contents lays nothing out again.
    const ids = computed(() => JSON.stringify(added?.value ?? []));
    return computed(() => withAdded(board, printed, JSON.parse(ids.value)));
  }, [board, printed, added]);
  const layout = current.value;
  const { frame, sheet, camera } = useCamera(current, props);
  useNameGrowth(sheet, layout.bounds);
  const keyboard = useKeyboard({ layout: current, frame, camera }, props.focusOn);
  const focusing = useFlag(() => props.focusing?.value);
  const helpId = useId();
  const lastPress = useRef<PointerEvent | null>(null);
  const hovered = useSignal<MapTarget | null>(null);

  function targetAt(event: MouseEvent): MapTarget | null {
    return targetOf(event) ?? nearest(event);
  }

  function nearest(event: MouseEvent): MapTarget | null {
    if (!camera.current) return null;
    const { point, scale } = camera.current.locate(event);
    return snap(layout, point, SNAP_PIXELS / scale);
  }

  // A browser moves a tap's click to whichever button it thinks was meant, often a double's other track.
  function onClick(event: MouseEvent) {
    const finger = lastPress.current?.pointerType === "touch" && event.detail > 0 && lastPress.current;
    choose(finger ? nearest(finger) : targetAt(event));
  }

  function choose(target: MapTarget | null) {
    if (target?.route) props.onRoute(target.route);
    else if (target?.city) props.onCity(target.city);
  }

  function hover(target: MapTarget | null) {
    const before = hovered.peek();
    if (before?.route === target?.route && before?.city === target?.city) return;
    hovered.value = target;
    frame.current?.toggleAttribute("data-pointing", target !== null);
  }

  const { left, top, right, bottom } = layout.bounds;
  const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
  const shared = { map: props, hovered, tabStop: keyboard.tabStop };
  return (
    <section
      class="board-map"
      aria-label={text.map}
      aria-describedby={text.help && helpId}
      data-you={props.you ?? undefined}
      data-railed={railed}
      data-focusing={focusing}
      style={{ "--you": `var(--seat-${props.you ?? "black"})` }}
    >
      {text.help && (
        <p id={helpId} hidden>
          {text.help}
        </p>
      )}
      {/* As an application, it gets the arrow keys that a screen reader would otherwise keep. */}
      <div
        class="map-window"
        role="application"
        aria-label={text.map}
        ref={frame}
        onClick={onClick}
        onPointerDown={(event) => {
          lastPress.current = event;
        }}
        onKeyDown={(event) => keyboard.onKeyDown(event, choose)}
        onFocusIn={keyboard.onFocusIn}
        onFocusOut={keyboard.onFocusOut}
        onPointerMove={(event) =>
          hover(event.pointerType === "touch" || event.buttons ? null : targetAt(event))
        }
        onPointerLeave={() => hover(null)}
      >
        <div class="map-sheet" ref={sheet}>
          <svg class="map-scenery" viewBox={viewBox} aria-hidden="true">
            <Scenery board={board} bounds={layout.bounds} />
          </svg>
          <svg class="map-pieces" viewBox={viewBox} role="none">
            <Sprites />
            <g class="map-beds">
              {layout.routes.map((shape) => (
                <RouteBed key={shape.id} shape={shape} {...shared} />
              ))}
              {layout.routes.filter(hasWorks).map((shape) => (
                <RouteWorks key={shape.id} shape={shape} {...shared} />
              ))}
            </g>
            {layout.routes.map((shape) => (
              <Route key={shape.id} shape={shape} {...shared} />
            ))}
            <g class="map-ornament">
              {layout.routes.map((shape) => (
                <RouteBadges key={shape.id} shape={shape} {...shared} />
              ))}
            </g>
            <Links cities={layout.cities} links={props.links} />
            {layout.cities.map((shape) => (
              <City key={shape.id} shape={shape} {...shared} />
            ))}
          </svg>
          {props.trace && <AnyTrace layout={layout} trace={props.trace} viewBox={viewBox} />}
          <ReviewMarks camera={camera} sheet={layout.bounds} />
          <svg class="map-cursor" viewBox={viewBox} aria-hidden="true">
            <FocusMark layout={layout} marked={keyboard.marked} />
          </svg>
        </div>
      </div>
      <MapControls camera={camera}> {props.children}</MapControls>
    </section>
  );
}
