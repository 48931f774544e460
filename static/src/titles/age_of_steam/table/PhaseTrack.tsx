import { t } from "../messages";
import { useTable } from "../model";
import { STAGES, stageOf } from "./phases";

/** Where the turn stands, and what that stage is for. */
export function PhaseTrack() {
  const { view, board } = useTable();
  const { turn, turns } = view.value;
  const now = stageOf(view.value);
  return (
    <section class="phase-track" aria-label={t("stage.label")}>
      <ol>
        {STAGES.map((stage, index) => (
          <li key={stage} aria-current={stage === now && "step"} data-done={index < STAGES.indexOf(now)}>
            {t(`stage.${stage}`)}
          </li>
        ))}
      </ol>
      <p>
        <b>{t("turn.count", { turn, turns, last: turn === turns })}</b>{" "}
        {t(`stage.${now}.about`, board.numbers)}
      </p>
    </section>
  );
}
