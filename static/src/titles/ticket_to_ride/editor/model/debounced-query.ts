import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "../../../../api/http";
import type { Reason } from "../../../../api/types";

export const PAUSE_MS = 400;
export const RETRY_MS = 5_000;

export interface Answered<Question, Answer> {
  question: Question;
  answer: Answer;
}

/**
 * A debounced request: it is sent once `source` has stopped changing, and retried after a failure.
 * An answer to anything but the present question is dropped.
 */
export function debouncedQuery<Question, Answer>(
  source: ReadonlySignal<Question>,
  ask: (question: Question) => Promise<Answer>,
) {
  const latest = signal<Answered<Question, Answer> | null>(null);
  const failure = signal<Reason | null>(null);
  let pause = 0;
  const start = () =>
    effect(() => {
      const question = source.value;
      let current = true;
      let timer = setTimeout(attempt, pause);
      pause = PAUSE_MS;
      async function attempt() {
        try {
          const answer = await ask(question);
          if (!current) return;
          latest.value = { question, answer };
          failure.value = null;
        } catch (error) {
          if (!current) return;
          failure.value = reasonOf(error);
          timer = setTimeout(attempt, RETRY_MS);
        }
      }
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  return { latest, failure, start };
}
