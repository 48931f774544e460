import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../api/types";
import type { Feed } from "../game/feed";
import { number, signed, t } from "../i18n";
import { reducedMotion } from "../shell/settings";
import { SeatBadge } from "../ui/SeatBadge";
import "./score.css";

/** Goes through the steps of a final scoring, if it is `wanted`. There is no step once it is over. */
export function useScoringSteps<Step>(
  steps: readonly Step[],
  wanted: boolean,
  lasts: (step: Step) => number,
) {
  const [at, setAt] = useState(wanted && !reducedMotion() ? 0 : steps.length);
  const step = steps[at];
  useEffect(() => {
    if (!step) return;
    const timer = setTimeout(() => setAt(at + 1), lasts(step));
    return () => clearTimeout(timer);
  }, [step]);
  return { at, step, skip: () => setAt(steps.length) };
}

interface Props {
  feed: Feed;
  step: { at: number; kind: string; seats: readonly number[]; points: number; text: ComponentChildren };
  /** By seat, with this step counted. */
  totals: readonly number[];
  /** What a seat's row shows beside its name. */
  detail?(seat: number): ComponentChildren;
  onSkip(): void;
}

export function ScoringSteps({ feed, step, totals, detail, onSkip }: Props) {
  const { seats } = feed.game.value as Game;
  return (
    <section class="panel score-sheet scoring" aria-label={t("scoring.heading")}>
      <h2>{t("scoring.heading")}</h2>
      <div class="scoring-step" role="status">
        <div key={step.at} class="scoring-card" data-kind={step.kind} data-lost={step.points < 0}>
          {seats.map(
            ({ seat, color }) => step.seats.includes(seat) && <SeatBadge key={seat} color={color} />,
          )}
          <span>{step.text}</span>
          <b>{signed(step.points)}</b>
        </div>
      </div>
      <ol>
        {seats.map(({ seat, color, name }) => (
          <li key={seat} aria-current={step.seats.includes(seat)}>
            <SeatBadge color={color} />
            <bdi>{name}</bdi>
            {detail?.(seat)}
            <span class="account-total">{number(totals[seat] ?? 0)}</span>
          </li>
        ))}
      </ol>
      <footer>
        <button type="button" class="button" autofocus onClick={onSkip}>
          {t("scoring.skip")}
        </button>
      </footer>
    </section>
  );
}
