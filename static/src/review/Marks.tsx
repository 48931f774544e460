import { useContext, useEffect, useId } from "preact/hooks";
import { compact } from "../table/dock/dock";
import { type BaseTableModel, TableContext } from "../table/model";
import { type Bounds, boundsOf, type Point } from "../table/plane";
import { framing, labelPlace, within } from "./geometry";
import { SideLabel } from "./MistakeCard";
import { type Mistake, SIDES, useReview } from "./model";
import type { MapSlot } from "./slots";
import { stepsOf } from "./title-review";
import "./marks.css";

/** In the map's units, for what a picture draws beyond its place. */
const MARGIN = 60;
/** The rest of the board is dimmed, this far round. */
const VEIL = 2000;

/** The costly move to draw. There is none while the story is read, as that points at the map too. */
function useMarked(): Mistake | undefined {
  const { mistake, telling } = useReview();
  const { dock } = useContext(TableContext) as BaseTableModel;
  const story = compact.value ? dock.shown("review") === "story" : telling.value;
  return story ? undefined : mistake.value;
}

/** The played move and the better one, on the map: one broken and crossed, the other solid and ticked. */
export function Marks(props: MapSlot) {
  const mistake = useMarked();
  return mistake ? <Both key={mistake.version} mistake={mistake} {...props} /> : null;
}

/** The title's picture of moves that are made beside the map. */
export function Inset() {
  const [{ own }, mistake] = [useReview(), useMarked()];
  if (!own.Inset || !mistake) return null;
  return <own.Inset played={stepsOf(mistake.played)} better={stepsOf(mistake.better)} />;
}

function Both({ mistake, camera, sheet }: MapSlot & { mistake: Mistake }) {
  const { own, closer } = useReview();
  const table = useContext(TableContext) as BaseTableModel;
  const [played, better] = [stepsOf(mistake.played), stepsOf(mistake.better)];
  const sketches = { played: own.sketch(table, played, better), better: own.sketch(table, better, played) };
  const points = [...sketches.played.points, ...sketches.better.points];
  const near = closer.value;
  const clip = useId();

  useEffect(() => {
    // A finger leaves its highlight behind.
    table.pointed.value = null;
    const wanted = near ? sketches[near].points : points;
    if (wanted.length === 0) return;
    return camera.current?.detour((before) => framing(boundsOf(wanted), sheet, before, own.closeUp));
  }, [near]);
  if (points.length === 0) return null;

  const bounded = within(boundsOf(points), sheet);
  const box = boundsOf(points, MARGIN);
  const drawn = SIDES.filter((side) => sketches[side].points.length > 0);
  const around = boundsOf(points, VEIL);
  const holes = new Set(drawn.map((side) => sketches[side].ring));
  const everything = `M${around.left} ${around.top}H${around.right}V${around.bottom}H${around.left}Z`;
  const behindFirst = near === "played" ? [...drawn].reverse() : drawn;
  return (
    <div class="review-marks" aria-hidden="true">
      <svg
        viewBox={`${box.left} ${box.top} ${box.right - box.left} ${box.bottom - box.top}`}
        style={covering(box, sheet)}
        aria-hidden="true"
      >
        <path class="review-veil" d={everything + [...holes].join("")} />
        {behindFirst.map((side) => (
          <g key={side}>{sketches[side].picture}</g>
        ))}
        {/* The broken line goes on top, so that both show where they run together. */}
        {[...drawn].reverse().map((side) => {
          const { ring = "", line = "", spared = "" } = sketches[side];
          return (
            <g key={side} class="review-mark" data-side={side} clip-path={`url(#${clip}${side})`}>
              <clipPath id={clip + side}>
                <path d={everything + spared} clip-rule="evenodd" />
              </clipPath>
              <path d={ring + line} />
              <path d={ring + line} />
            </g>
          );
        })}
      </svg>
      {drawn.map((side) => {
        const other = sketches[side === "better" ? "played" : "better"];
        const { over, ...point } = labelPlace(
          sketches[side].points,
          other.points,
          side === "better",
          bounded ? sheet : undefined,
        );
        const { left, top } = placed(point, sheet);
        // A map may not pan past its edge, so a label there moves in.
        const inward = {
          left: `clamp(48px, ${left}, 100% - 48px)`,
          top: over ? `max(32px, ${top})` : `min(${top}, 100% - 32px)`,
        };
        return (
          <span key={side} class="review-pin" data-over={over} style={bounded ? inward : { left, top }}>
            <SideLabel side={side} />
          </span>
        );
      })}
    </div>
  );
}

function placed({ x, y }: Point, { left, top, right, bottom }: Bounds) {
  return { left: `${(100 * (x - left)) / (right - left)}%`, top: `${(100 * (y - top)) / (bottom - top)}%` };
}

function covering({ left, top, right, bottom }: Bounds, sheet: Bounds) {
  const size = placed({ x: sheet.left + right - left, y: sheet.top + bottom - top }, sheet);
  return { ...placed({ x: left, y: top }, sheet), width: size.left, height: size.top };
}
