import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Feed } from "../game/feed";

/** Asks the socket for advice about the action that the player is putting together. */
export class AdviceQuery {
  private readonly asked: ReadonlySignal<string>;
  /** The advice is about the action as it now stands. */
  readonly answered = computed(
    () => JSON.stringify(this.feed.live.advice.value?.about ?? null) === this.asked.value,
  );

  constructor(
    private readonly feed: Feed,
    about: () => object | null,
  ) {
    this.asked = computed(() => JSON.stringify(about()));
  }

  run(): () => void {
    const { past, live, view, connection } = this.feed;
    const prompt = computed(() => view.value?.prompt ?? null);
    let askedUnder: string | null | undefined;
    return effect(() => {
      if (past || connection.value !== "live" || view.peek()?.you === null) return;
      const about = JSON.parse(this.asked.value);
      // A query expires with its prompt, so it need not be withdrawn then.
      const lapsed = prompt.value !== askedUnder && about === null;
      if (this.answered.value || lapsed) return;
      askedUnder = prompt.value;
      live.ask({ type: "about", prompt: prompt.value, about });
    });
  }
}
