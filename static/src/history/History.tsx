import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { ShareIcon } from "../art/icons";
import { isRevealed } from "../game/feed";
import { ReviewButton } from "../game/parts/AfterGame";
import { lookAt, show } from "../game/screen";
import type { Session } from "../game/session";
import { Loading } from "../shell/Notices";
import type { TitleClient } from "../titles";
import { IconButton } from "../ui/IconButton";
import { t } from "./messages";
import { PlayOnButton } from "./PlayOn";
import type { Replay } from "./replay";
import { ScoreChart } from "./ScoreChart";
import { StepButton, usePastTable, useStepping } from "./stepping";
import "./history.css";

/** A screen lower than this has no room for the chart until it is asked for. */
const ROOM_FOR_CHART = 700;

export function History({ session, title }: { session: Session; title: TitleClient }) {
  const { replay, table } = usePastTable(session, title);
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
  const slider = useStepping(replay);
  const awaited = useComputed(() => {
    const view = replay.live.view.value;
    return !replay.live.halted.value && view?.waiting_for.some((seat) => seat === view.you);
  }).value;
  const where = t("history.at", { move: at, moves: last });

  return (
    <nav class="history" aria-label={t("history.label")}>
      <div class="history-steps">
        <StepButton replay={replay} to="first" />
        <StepButton replay={replay} to="previous" />
        <b aria-hidden="true">{where}</b>
        <StepButton replay={replay} to="next" />
        <StepButton replay={replay} to="last" />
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
      {isRevealed(replay.game.value) && (
        <div class="history-after">
          <ReviewButton session={replay.live} />
          <PlayOnButton replay={replay} />
        </div>
      )}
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
