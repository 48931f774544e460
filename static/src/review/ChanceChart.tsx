import { useContext, useEffect, useRef } from "preact/hooks";
import { lookingAt } from "../game/screen";
import { t as tHistory } from "../history/messages";
import { useStepping } from "../history/stepping";
import { type BaseTableModel, TableContext } from "../table/model";
import { apart, markMeant } from "./geometry";
import { percent, t } from "./messages";
import { useReview } from "./model";

const SKIPS: Record<string, 1 | -1> = { ArrowDown: 1, ArrowUp: -1 };
/** What has its own use for those keys, as anything that scrolls has. */
const KEEPS_KEYS = "dialog, .chat, .log, [tabindex='0']";
/** A pointer that has moved this many pixels is dragging, and no longer drawn to the marks. */
const DRAG_PX = 8;

/** The chance of winning over the game. It is the slider too: the real one lies unseen over it, for keys and screen readers. */
export function ChanceChart() {
  const model = useReview();
  const { replay } = model;
  const { dock } = useContext(TableContext) as BaseTableModel;
  const slider = useStepping(replay);
  const pressedAt = useRef<number | null>(null);
  const [at, last] = [replay.at.value, Math.max(1, replay.steps.value.length - 1)];
  const chance = model.chanceAt(lookingAt.value ?? 0);
  const mistakes = model.mistakes.value;
  const marked = mistakes.map(({ version }) => replay.stepOf(version));
  const x = (step: number) => (100 * step) / last;
  const y = (share = 0) => 100 * (1 - share);
  const places = apart(
    mistakes.map(({ version }) => ({ x: x(replay.stepOf(version)), y: y(model.chanceAt(version)) })),
  );
  const where = tHistory("history.at", { move: at, moves: last });
  const now = chance === undefined ? where : t("review.now", { where, chance: percent(chance) });

  function seek(event: PointerEvent) {
    if (event.buttons !== 1) return;
    const chart = event.currentTarget as Element;
    if (event.type === "pointerdown") {
      chart.setPointerCapture(event.pointerId);
      pressedAt.current = event.clientX;
    } else if (!chart.hasPointerCapture(event.pointerId)) return;
    else if (pressedAt.current !== null && Math.abs(event.clientX - pressedAt.current) < DRAG_PX) return;
    else pressedAt.current = null;
    const { left, width } = chart.getBoundingClientRect();
    const marks = [...chart.querySelectorAll(".costly-number")].map((mark) => {
      const box = mark.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    const mistake =
      pressedAt.current !== null && mistakes[markMeant({ x: event.clientX, y: event.clientY }, marks)];
    if (mistake) {
      model.show(mistake);
      dock.reset();
    } else replay.goTo(Math.round(((event.clientX - left) / width) * last));
  }

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const by = SKIPS[event.key];
      if (!by || event.defaultPrevented || (event.target as Element).closest(KEEPS_KEYS)) return;
      event.preventDefault();
      model.skip(by);
      dock.reset();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [model, dock]);

  return (
    <div class="chance">
      <p aria-hidden="true">
        <span>{where}</span>
        {chance !== undefined && <b>{t("review.chance", { chance: percent(chance) })}</b>}
      </p>
      <div
        class="chance-chart"
        style={{ "--seat": `var(--seat-${model.seat().color})` }}
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <input
          ref={slider}
          type="range"
          max={last}
          value={at}
          aria-label={t("review.chart")}
          aria-valuetext={marked.includes(at) ? t("review.now_costly", { now }) : now}
          onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
        />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <Line x={x} y={y} />
          <path class="chance-even" d={`M0 ${y(1 / model.seats().length)}H100`} />
          <path class="chance-now" d={`M${x(at)} 0V100`} />
        </svg>
        {places.map((place, index) => (
          <span
            key={marked[index]}
            class="costly-number"
            aria-hidden="true"
            data-current={marked[index] === at}
            style={{ left: `${place.x}%`, top: `clamp(9px, ${place.y}%, 100% - 9px)` }}
          >
            {index + 1}
          </span>
        ))}
      </div>
    </div>
  );
}

function Line({ x, y }: { x(step: number): number; y(share: number): number }) {
  const { job, replay } = useReview();
  const chances = job.review.value?.chances ?? [];
  if (!chances[0]) return null;
  const points = chances.map(({ version, chance }) => `${x(replay.stepOf(version))} ${y(chance)}`);
  const line = `M${points.join(" ")}H100`;
  return (
    <>
      <path class="chance-area" d={`${line}V100H${x(replay.stepOf(chances[0].version))}Z`} />
      <path class="chance-line" d={line} />
    </>
  );
}
