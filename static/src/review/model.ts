import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game, Schemas, Seat } from "../api/types";
import { lookAt, lookingAt } from "../game/screen";
import type { Replay } from "../history/replay";
import { ReviewJob } from "./job";
import type { TitleReview } from "./title-review";

export type Mistake = Schemas["Mistake"];
export const SIDES = ["played", "better"] as const;
export type Side = (typeof SIDES)[number];

/** One seat's review, and how it is being looked at. */
export class ReviewModel {
  readonly job: ReviewJob;
  /** The side of a costly move that the map closes in on, and lays over the other. */
  readonly closer = signal<Side | null>(null);
  /** A wide screen shows the story, in place of the findings. */
  readonly telling = signal(false);

  /** A costly move has been opened. */
  readonly studied = signal(false);

  /** In the order of play. */
  readonly mistakes = computed(() =>
    [...(this.job.review.value?.mistakes ?? [])].sort((a, b) => a.version - b.version),
  );
  /** The server ranks them by the chance that they lost, as well as by points. */
  readonly worst = computed(() => this.job.review.value?.mistakes[0]);
  /** The one whose position the table has now. While another position loads, the table keeps the last. */
  readonly mistake = computed(() =>
    this.mistakes.value.find(({ version }) => version === this.replay.version.value),
  );

  constructor(
    readonly replay: Replay,
    readonly own: TitleReview,
    private readonly number: number,
  ) {
    this.job = new ReviewJob(replay.id, number);
  }

  game(): Game {
    return this.replay.game.value as Game;
  }

  seats(): readonly Seat[] {
    return this.game().seats;
  }

  /** Whether "you" can only mean the seat that is reviewed. */
  isViewers(): boolean {
    const own = this.game().your_seats;
    return own.length === 1 && own[0] === this.number;
  }

  seat(): Seat {
    return this.seats()[this.number] as Seat;
  }

  /** A game that was played on has none for the moves that it inherited. */
  chanceAt(version: number): number | undefined {
    return this.job.review.value?.chances.findLast((step) => step.version <= version)?.chance;
  }

  show(mistake: Mistake): void {
    this.closer.value = null;
    this.telling.value = false;
    lookAt(mistake.version);
  }

  /** To the next costly move, or the one before. Past the last comes the end of the game, with the summary. */
  skip(by: 1 | -1): void {
    const [now, mistakes] = [lookingAt.peek() ?? 0, this.mistakes.peek()];
    const found =
      by > 0
        ? mistakes.find(({ version }) => version > now)
        : mistakes.findLast(({ version }) => version < now);
    if (found) this.show(found);
    else lookAt(this.replay.live.version.peek());
  }
}

export const ModelContext = createContext<ReviewModel | null>(null);

export function useReview(): ReviewModel {
  return useContext(ModelContext) as ReviewModel;
}
