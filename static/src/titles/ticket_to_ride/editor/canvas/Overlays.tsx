import { distance, type Point } from "../../../../table/plane";
import { arc, pathData, trace } from "../../map/geometry/curve";
import { layRoutes } from "../../map/geometry/layout";
import { middleOf } from "../../map/geometry/shapes";
import { routeIds } from "../../map/ids";
import { addCity, between, cityOf } from "../model/draft";
import { useEditor } from "../model/editor";
import { suggestRoute } from "../model/suggestions";
import { placeOf } from "../model/validation";
import { VIEW_BOX } from "./camera-config";
import type { Gestures } from "./gestures";
import type { Drawing } from "./incremental-layout";
import { Pieces, type Shared } from "./Pieces";

/** Too short for a space to be drawn. */
const STUB = 30;

/** The route or ticket that is being drawn, as it would be if it ended at the pointer. */
export function Sketch({ gestures, shared }: { gestures: Gestures; shared: Shared }) {
  const editor = useEditor();
  const from = cityOf(editor.draft.value, editor.from.value ?? "");
  const aim = gestures.aim.value;
  if (!from || !aim) return null;
  const over = cityOf(editor.draft.value, gestures.hovered.value?.city ?? "");
  const draft = over ? editor.draft.value : addCity(editor.draft.value, "", aim);
  const to = over ?? draft.cities.at(-1);
  if (!to || distance(from, to) < STUB) return null;
  const ends = { a: from.id, b: to.id };
  if (editor.tool.value === "route") {
    const tracks = between(draft.routes, ends).flatMap((index) => draft.routes[index] ?? []);
    const shapes = layRoutes({
      cities: [from, to],
      routes: [...tracks, suggestRoute(draft, ends, editor.format.lengths)],
    });
    return <Pieces class="editor-sketch" routes={shapes} cities={[]} shared={shared} />;
  }
  const curve = arc(from, to, 0);
  return (
    <svg class="map-cursor" viewBox={VIEW_BOX} aria-hidden="true">
      <path class="map-link" d={pathData(trace(curve, 0, curve.length))} />
    </svg>
  );
}

/** A sign at each place with a fault: a triangle for an error, a disc for a warning. */
export function FaultSigns({ drawing }: { drawing: Drawing }) {
  const editor = useEditor();
  const draft = editor.draft.value;
  const faults = editor.faults.value;
  const ids = faults.some(({ part }) => part?.kind === "route") ? routeIds(draft) : [];
  const cities = new Map(drawing.cities.map((shape) => [shape.id, shape]));
  const signs = new Map<string, Point & { severity: string }>();
  for (const finding of faults) {
    const { severity } = finding.fault;
    const id = finding.part?.kind === "route" && ids[finding.part.index];
    const route = id && drawing.routes.find((shape) => shape.id === id);
    const put = (key: string, at: Point) =>
      signs.get(key)?.severity === "error" || signs.set(key, { ...at, severity });
    if (route) put(route.id, middleOf(route.span));
    else
      for (const city of placeOf(draft, finding).flatMap((name) => cities.get(name) ?? []))
        put(city.id, {
          x: city.x + (city.label.x > city.x ? -14 : 14),
          y: city.y + (city.label.y > city.y ? -12 : 12),
        });
  }
  return [...signs].map(([key, { x, y, severity }]) => (
    <g
      key={key}
      class="editor-sign"
      data-at={key}
      data-severity={severity}
      transform={`translate(${x} ${y})`}
    >
      {severity === "error" ? <path d="M0-12 12 8H-12Z" /> : <circle r={8} />}
      <path class="editor-sign-mark" d="M0-4.5V.5M0 4.3v.1" />
    </g>
  ));
}
