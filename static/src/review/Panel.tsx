import type { Schemas } from "../api/types";
import { Rematch } from "../game/parts/AfterGame";
import { explain } from "../i18n";
import { ensurePlayer, NameField } from "../shell/NameField";
import { Form } from "../ui/Form";
import { Scrolling } from "../ui/Scrolling";
import { meant } from "../ui/tap-guard";
import { MistakeCard, pointsLost } from "./MistakeCard";
import { percent, t } from "./messages";
import { useReview } from "./model";
import "./panel.css";

/** The costly move that is on the table, or else the summary; before either, how the work is going. */
export function Findings() {
  const model = useReview();
  const [review, mistake] = [model.job.review.value, model.mistake.value];
  const { version, live } = model.replay;
  // Any sooner, the rematch would draw the first press away from the moves.
  const through =
    (model.studied.value || review?.mistakes.length === 0) && version.value === live.version.value;
  return (
    <div class="review-sheet">
      {mistake ? <MistakeCard mistake={mistake} /> : review ? <Summary review={review} /> : <Progress />}
      {through && <Rematch game={model.game()} />}
    </div>
  );
}

function Progress() {
  const model = useReview();
  const { job } = model;
  const { name } = model.seat();
  const failure = job.failure.value;
  const { progress = 0, ahead = 0, server_busy: busy = false } = job.latest.value ?? {};
  if (failure?.code === "unauthenticated")
    return (
      <div class="review-progress">
        <p>{t("review.name_first")}</p>
        <Form inline action={t("game.review")} submit={(form) => ensurePlayer(form).then(() => job.ask())}>
          <NameField waits />
        </Form>
      </div>
    );
  if (failure)
    return (
      <div class="review-progress">
        <p role="alert">{explain(failure)}</p>
        <button type="button" class="button dark" onClick={() => meant() && job.ask()}>
          {t("app.retry")}
        </button>
      </div>
    );
  return (
    <div class="review-progress">
      <h2>{t(ahead > 0 ? "review.waiting" : "review.working", { name, done: percent(progress) })}</h2>
      <progress aria-label={t("review.progress")} value={progress} />
      <p class="hint" role="status">
        {ahead > 0 ? t("review.queued", { ahead }) : busy && t("review.busy")} {t("review.meanwhile")}
      </p>
    </div>
  );
}

function Summary({ review }: { review: Schemas["Review"] }) {
  const model = useReview();
  const mistakes = model.mistakes.value;
  const { mistakes_found: found, decisions, judged, agreed } = review;
  const worst = model.worst.value;
  return (
    <div class="review-summary" role="status">
      <h2>{t("review.found", { count: mistakes.length, worst: worst && mistakes.indexOf(worst) + 1 })}</h2>
      {mistakes.length > 0 ? (
        <ol>
          {mistakes.map((mistake, index) => (
            <li key={mistake.version}>
              <button
                type="button"
                class={mistake === worst ? "button dark" : "button"}
                onClick={() => model.show(mistake)}
              >
                <span class="costly-number">{index + 1}</span>
                {t("review.points", { points: pointsLost(mistake) })}
              </button>
            </li>
          ))}
        </ol>
      ) : (
        judged > 0 && <p>{t("review.clean")}</p>
      )}
      <p class="hint">
        {found > mistakes.length && t("review.left_out", { count: found - mistakes.length })}{" "}
        {model.game().played_on && t("review.played_on")} {t("review.agreed", { agreed, judged })}{" "}
        {judged < decisions && t("review.partial", { judged, decisions })}{" "}
        {t("review.method", { name: model.seat().name })}
      </p>
    </div>
  );
}

export function Story() {
  const { own, job } = useReview();
  const lines = job.review.value?.story ?? [];
  return (
    <div class="review-sheet review-story">
      {own.Story ? <own.Story lines={lines} /> : lines.map(({ detail }) => <p key={detail}>{detail}</p>)}
    </div>
  );
}

/** A wide screen's place for the findings and the story. */
export function WidePanel({ story }: { story: boolean }) {
  const { telling } = useReview();
  const told = telling.value;
  const tab = (wanted: boolean, label: string) => (
    <button
      type="button"
      aria-pressed={told === wanted}
      onClick={() => {
        telling.value = wanted;
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="review-panel">
      {story && (
        <div class="review-tabs">
          {tab(false, t("review.moves"))}
          {tab(true, t("review.story"))}
        </div>
      )}
      <Scrolling key={`${told}`} class="review-scroll">
        {told ? <Story /> : <Findings />}
      </Scrolling>
    </div>
  );
}
