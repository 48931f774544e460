import { computed, signal } from "@preact/signals";

const small = matchMedia("(orientation: portrait), (max-height: 540px), (max-width: 860px)");

/** The screen has room for the map and one pane. The stylesheets use the same media query. */
export const compact = signal(small.matches);
small.addEventListener("change", () => {
  compact.value = small.matches;
});

/** The pane that holds the open decision. The frame also has "players" and "log". */
export const DECISION = "decision";

/** Which one pane a small screen shows beside the map. */
export class Dock {
  /** The panels that ask something, newest last. */
  private readonly decisions = signal<readonly object[]>([]);
  private readonly deciding = signal(false);
  private readonly folded = signal(false);
  /** Undefined stands for the title's first pane. */
  private readonly tab = signal<string | undefined>(undefined);

  readonly decision = computed(() => this.decisions.value.at(-1));

  /** The pane on show, or null when the dock is folded away. */
  shown(first: string): string | null {
    if (this.deciding.value && this.decision.value) return DECISION;
    return this.folded.value ? null : (this.tab.value ?? first);
  }

  show(pane: string | null): void {
    this.deciding.value = pane === DECISION;
    if (pane === DECISION) return;
    this.folded.value = pane === null;
    this.tab.value = pane ?? this.tab.peek();
  }

  /** Goes back to the title's first pane. */
  reset(): void {
    this.folded.value = false;
    this.tab.value = undefined;
  }

  /** Shows a decision until the returned function is called. */
  ask(decision: object): () => void {
    this.decisions.value = [...this.decisions.peek(), decision];
    this.deciding.value = true;
    this.reset();
    return () => {
      this.decisions.value = this.decisions.peek().filter((other) => other !== decision);
      this.reset();
    };
  }
}
