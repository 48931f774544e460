import { useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { ShareIcon } from "../art/icons";
import { lookAt, show } from "../game/screen";
import type { Session } from "../game/session";
import { Loading } from "../shell/Notices";
import type { TitleClient } from "../titles";
import { IconButton } from "../ui/IconButton";
import { t } from "./messages";
import { Replay } from "./replay";
import { ScoreChart } from "./ScoreChart";
import "./history.css";

/** A screen lower than this has no room for the chart until it is asked for. */
const ROOM_FOR_CHART = 700;

export function History({ session, title }: { session: Session; title: TitleClient }) {
  const replay = useMemo(() => new Replay(session), [session]);
  useLayoutEffect(() => replay.run(), [replay]);
  const started = replay.started.value;
  const table = useMemo(() => started && title.table(replay), [started, replay, title]);
  if (!table) return <Loading />;
  return (
    <>
      {table}
      <Stepper replay={replay} />
    </>
  );
}

function Stepper({ replay }: { replay: Replay }) {
  const [at, last] = [replay.at.value, replay.steps.value.length - 1];
  const [chart, setChart] = useState(innerHeight > ROOM_FOR_CHART);
  const slider = useRef<HTMLInputElement>(null);
  const awaited = useComputed(() => {
    const view = replay.live.view.value;
    return !replay.live.halted.value && view?.waiting_for.some((seat) => seat === view.you);
  }).value;
  useKeys(replay);
  useEffect(() => {
    const focusSlider = () => slider.current?.focus({ preventScroll: true });
    // A map takes the arrow keys for its cursor. That is for those who tab to it, not those who click or drag it.
    const leaveMap = () => document.activeElement?.closest(".map-window") && focusSlider();
    const onClick = ({ detail }: MouseEvent) => detail > 0 && leaveMap();
    focusSlider();
    addEventListener("pointerup", leaveMap);
    addEventListener("click", onClick);
    return () => {
      removeEventListener("pointerup", leaveMap);
      removeEventListener("click", onClick);
      requestAnimationFrame(focusMenu);
    };
  }, []);
  const where = t("history.at", { move: at, moves: last });

  const step = (label: string, to: number, shape: string) => (
    <IconButton label={label} onClick={() => replay.goTo(to)}>
      <Icon solid={shape} />
    </IconButton>
  );

  return (
    <nav class="history" aria-label={t("history.label")}>
      <div class="history-steps">
        {step(t("history.first"), 0, "M4 5h3v14H4Zm16 0v14L8 12Z")}
        {step(t("history.previous"), at - 1, "M18 4v16L5 12Z")}
        <b aria-hidden="true">{where}</b>
        {step(t("history.next"), at + 1, "M6 4v16l13-8Z")}
        {step(t("history.last"), last, "M17 5h3v14h-3ZM4 5v14l12-7Z")}
      </div>
      <div class="history-line">
        {chart && <ScoreChart replay={replay} />}
        <input
          ref={slider}
          type="range"
          max={last}
          value={at}
          aria-label={t("history.move")}
          aria-valuetext={where}
          onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="history-more">
        <button
          type="button"
          class="icon-button"
          aria-label={t("history.chart")}
          title={t("history.chart")}
          aria-pressed={chart}
          onClick={() => setChart(!chart)}
        >
          <Icon line="M3 3v18h18M7 15l4-5 4 3 5-7" />
        </button>
        <IconButton label={t("history.link")} onClick={() => show("link")}>
          <ShareIcon />
        </IconButton>
        <button type="button" class={`button ${awaited ? "primary" : "dark"}`} onClick={() => lookAt(null)}>
          <span aria-live="polite">{t(awaited ? "history.your_turn" : "history.leave")}</span>
        </button>
      </div>
    </nav>
  );
}

/** The live table is drawn anew, and the keyboard would be left with no place in it. */
function focusMenu(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>(".table-controls > button:last-of-type")?.focus();
}

/** The keys work wherever the focus is, unless what has it takes them for itself, as a board may. */
function useKeys(replay: Replay): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector("dialog")) return;
      if (event.key === "Escape") return lookAt(null);
      const at = replay.at.peek();
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Number.POSITIVE_INFINITY }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      replay.goTo(to);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [replay]);
}
