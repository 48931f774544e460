import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { reasonOf } from "../api/http";
import type { CommonView } from "../api/types";
import { type Feed, isRevealed } from "../game/feed";
import { EventLog } from "../game/log";
import { read } from "../game/requests";
import { lookAt, lookingAt } from "../game/screen";
import type { Session } from "../game/session";
import { showError } from "../shell/toast";

interface Moment {
  view: CommonView;
  everyone: CommonView[] | null;
}

/** The game as it stood at the version looked at: what this viewer saw or, once it is over, everything. */
export class Replay implements Feed {
  readonly past = true;
  readonly id: string;
  readonly game: Feed["game"];
  readonly connection: Feed["connection"];
  readonly view = signal<CommonView | null>(null);
  readonly everyone = signal<CommonView[] | null>(null);
  readonly version = signal(0);
  readonly log: EventLog<unknown>;
  readonly legal = signal([]);
  readonly sent = signal(undefined);
  readonly ready = signal(false);
  readonly started = computed(() => this.view.value !== null);

  /** The versions at which anything happened. In games of 0.1.0, those between are silent passes. */
  readonly steps = computed(() => [...new Set([0, ...this.log.all.value.map(({ version }) => version)])]);
  /** Which of the steps is looked at. */
  readonly at = computed(() => this.stepOf(lookingAt.value ?? 0));

  private readonly revealed: boolean;
  private readonly moments = new Map<number, Moment>();
  private fetching = false;
  private running = false;

  /** Once the game is over, it can be seen from any `seat`. */
  constructor(
    readonly live: Session,
    private readonly seat = live.you.peek(),
  ) {
    this.id = live.id;
    this.game = live.game;
    this.connection = live.connection;
    this.revealed = isRevealed(live.game.peek());
    this.log = new EventLog(live.id);
  }

  act(): boolean {
    return false;
  }

  /** Follows the version looked at, until the returned function is called. */
  run(): () => void {
    this.running = true;
    const stops = [
      effect(() => {
        if (lookingAt.value !== null && this.connection.value === "live") untracked(() => this.catchUp());
      }),
      effect(() => {
        if (!this.revealed) this.log.all.value = this.live.log.all.value;
      }),
    ];
    if (this.revealed) this.log.fetchAll({ everything: true });
    return () => {
      this.running = false;
      this.log.stop();
      for (const stop of stops) stop();
    };
  }

  stepOf(version: number): number {
    return this.steps.value.findLastIndex((step) => step <= version);
  }

  goTo(step: number): void {
    const steps = this.steps.peek();
    lookAt(steps[Math.max(0, Math.min(step, steps.length - 1))] as number);
  }

  /** One fetch at a time: a slider that is dragged skips the moments that it has already passed. */
  private async catchUp(): Promise<void> {
    const wanted = lookingAt.peek();
    if (wanted === null || !this.running) return;
    const latest = this.live.version.peek();
    if (wanted > latest) return lookAt(latest);
    const moment = this.moments.get(wanted);
    if (moment) return this.show(wanted, moment);
    if (this.fetching) return;
    this.fetching = true;
    try {
      const fetched = await this.fetch(wanted);
      this.moments.set(wanted, fetched);
      if (lookingAt.peek() !== wanted) this.show(wanted, fetched);
    } catch (error) {
      if (!this.running) return;
      showError(reasonOf(error));
      return lookAt(this.started.peek() ? this.version.peek() : null);
    } finally {
      this.fetching = false;
    }
    this.catchUp();
  }

  private async fetch(version: number): Promise<Moment> {
    const { seat } = this;
    const all = this.revealed ? read<{ views: CommonView[] }>(this.id, "/views", { version }) : null;
    const own = all && seat !== null ? null : read<{ view: CommonView }>(this.id, "/view", { version, seat });
    const [everyone, mine] = await Promise.all([all, own]);
    const view = mine?.view ?? (everyone?.views[seat ?? 0] as CommonView);
    return { view: { ...view, prompt: null }, everyone: everyone?.views ?? null };
  }

  private show(version: number, { view, everyone }: Moment): void {
    if (view === this.view.peek()) return;
    const steps = this.steps.peek();
    const onward = this.started.peek() && steps[steps.indexOf(this.version.peek()) + 1] === version;
    batch(() => {
      this.view.value = view;
      this.everyone.value = everyone;
      this.version.value = version;
      // One step forward is played out as it was at the table.
      this.log.latest.value = onward ? this.log.all.peek().filter((event) => event.version === version) : [];
    });
  }
}
