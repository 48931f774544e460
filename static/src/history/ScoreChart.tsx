import { useEffect, useState } from "preact/hooks";
import type { Game, Schemas } from "../api/types";
import { read } from "../game/requests";
import { list, number } from "../i18n";
import { SeatBadge } from "../ui/SeatBadge";
import { t } from "./messages";
import type { Replay } from "./replay";

type ScoreStep = Schemas["ScoreStep"];

/** Each seat's points at each of the replay's steps. */
function pointsByStep(steps: readonly number[], scores: readonly ScoreStep[]): number[][] {
  return steps.map((step) => scores.findLast(({ version }) => version <= step)?.points ?? []);
}

/** The scores along the slider. Each seat's badge rides on its line, so that colour is not all that tells them apart. */
export function ScoreChart({ replay }: { replay: Replay }) {
  const { seats } = replay.game.value as Game;
  const [steps, at] = [replay.steps.value, replay.at.value];
  const points = pointsByStep(steps, useScores(replay.id, steps.at(-1)));
  const [low, high] = [Math.min(0, ...points.flat()), Math.max(10, ...points.flat())];
  const x = (step: number) => (100 * step) / Math.max(1, steps.length - 1);
  const y = (score = 0) => (100 * (high - score)) / (high - low);
  const now = points[at] ?? [];
  const scores = seats.map(({ seat, name }) => t("history.score", { name, points: number(now[seat] ?? 0) }));

  function seek(event: PointerEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons === 1) replay.goTo(Math.round(((event.clientX - left) / width) * (steps.length - 1)));
  }

  return (
    <div
      class="score-chart"
      role="img"
      aria-label={t("history.chart_summary", { scores: list(scores) })}
      onPointerDown={seek}
      onPointerMove={seek}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="chart-rule" d={`M0 0H100M0 ${y(0)}H100`} />
        <path class="chart-now" d={`M${x(at)} 0V100`} />
        {seats.map(({ seat, color }) => (
          <polyline
            key={seat}
            stroke={`var(--seat-${color})`}
            points={points.map((all, step) => `${x(step)},${y(all[seat])}`).join(" ")}
          />
        ))}
      </svg>
      <span class="chart-top">{t("players.score", { count: high })}</span>
      {seats.map(({ seat, color }) => (
        <span key={seat} class="chart-rider" style={{ left: `${x(at)}%`, top: `${y(now[seat])}%` }}>
          <SeatBadge color={color} />
        </span>
      ))}
    </div>
  );
}

function useScores(id: string, latest: number | undefined): readonly ScoreStep[] {
  const [scores, setScores] = useState<readonly ScoreStep[]>([]);
  useEffect(() => {
    let wanted = true;
    // Without them the lines stay as they were, until the next move asks again.
    read<Schemas["Scores"]>(id, "/scores").then(
      ({ steps }) => wanted && setScores(steps),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [id, latest]);
  return scores;
}
