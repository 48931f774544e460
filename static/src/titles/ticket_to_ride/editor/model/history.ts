import { computed, signal } from "@preact/signals";

export const MOST_STEPS = 200;

/** A value, with undo and redo. */
export class History<State> {
  private readonly steps;
  private run: string | undefined;
  readonly now = computed((): State => this.steps.value.now);
  readonly canUndo = computed((): boolean => this.steps.value.past.length > 0);
  readonly canRedo = computed((): boolean => this.steps.value.future.length > 0);

  constructor(first: State) {
    this.steps = signal({ past: [] as State[], now: first, future: [] as State[] });
  }

  /** Changes that follow one another with the same `run`, such as the letters of a name, are one step. */
  push(next: State, run?: string): void {
    const { past, now } = this.steps.peek();
    const continued = run !== undefined && run === this.run;
    this.run = run;
    this.steps.value = { past: continued ? past : [...past, now].slice(-MOST_STEPS), now: next, future: [] };
  }

  endRun(): void {
    this.run = undefined;
  }

  /** Goes back to before the run, and leaves nothing to redo. Returns whether there was one. */
  cancelRun(): boolean {
    if (this.run === undefined) return false;
    this.undo();
    this.steps.value = { ...this.steps.peek(), future: [] };
    return true;
  }

  undo(): void {
    const { past, now, future } = this.steps.peek();
    this.endRun();
    if (past.length > 0)
      this.steps.value = { past: past.slice(0, -1), now: past.at(-1) as State, future: [now, ...future] };
  }

  redo(): void {
    const { past, now, future } = this.steps.peek();
    this.endRun();
    if (future.length > 0)
      this.steps.value = { past: [...past, now], now: future[0] as State, future: future.slice(1) };
  }
}
