import { computed, signal } from "@preact/signals";
import type { Schemas } from "../../../api/types";
import { hint } from "../../../game/screen";
import { list } from "../../../i18n";
import { setting } from "../../../shell/settings";
import { play } from "../../../shell/sounds";
import { say } from "../../../shell/toast";
import type { MapTrace } from "../map/types";
import { t } from "../messages";
import type { TableModel } from "../model";
import type { TitleSchemas } from "../types";
import { sinceLastTurn } from "./since";

const CELEBRATION_MS = 4_000;

type Hint = Omit<Schemas["Hint"], "action"> & { action: TitleSchemas["Action"] };

export const showPlan = setting("show-plan", true);

/** What the advice and the log add to the table: the plan, finished tickets, and what is new. */
export class Aids {
  readonly trace = signal<MapTrace | null>(null);
  readonly focusOn = signal<{ city: string; key: number } | null>(null);

  readonly plan = computed(() => this.table.adviser.advice.value?.plan ?? null);
  readonly standing = computed(() => this.table.adviser.advice.value?.standing);
  readonly drawnPlan = computed(() =>
    showPlan.value && !this.table.view.value.result ? this.plan.value : null,
  );

  readonly news = computed(() => {
    const { you, result } = this.table.view.value;
    const wholeTurn = (card: string) => this.table.events.card(card).timing === "as_turn";
    const { past, log, version } = this.table.session;
    // In the history, what is new is the move that is looked at.
    if (past)
      return sinceLastTurn(
        log.all.value.filter((event) => event.version === version.value),
        -1,
        wholeTurn,
      );
    return you === null || result ? [] : sinceLastTurn(log.standing.value, you, wholeTurn);
  });

  /** A hint expires with the prompt that it answers. */
  readonly hint = computed(() =>
    hint.value?.prompt === this.table.view.value.prompt && this.table.playing() ? (hint.value as Hint) : null,
  );

  constructor(private readonly table: TableModel) {}

  /** The routes that a ticket has, or still needs. */
  routesFor(ticket: string): readonly string[] {
    return this.standing.value?.completed[ticket]?.routes ?? this.plan.value?.tickets[ticket]?.routes ?? [];
  }

  isDone(ticket: string): boolean {
    return this.standing.value?.completed[ticket] !== undefined;
  }

  /** Cheers a ticket as it is finished, and warns as one is cut off. Only this browser sees either. */
  run(): () => void {
    let before: { done: string[]; cut: string[] } | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = this.table.adviser.advice.subscribe((advice) => {
      const { tickets = [], you, result } = this.table.view.peek();
      if (!advice || you === null || result) return;
      const done = tickets.filter((id) => advice.standing.completed[id]);
      const cut = tickets.filter((id) => advice.plan?.tickets[id]?.cut_off);
      const [finished] = done.filter((id) => before && !before.done.includes(id));
      const lost = cut.filter((id) => before && !before.cut.includes(id));
      before = { done, cut };
      if (lost.length > 0) {
        say(
          t("plan.now_cut_off", {
            count: lost.length,
            names: list(lost.map((id) => this.table.boardIndex.ticket(id).name)),
          }),
        );
        play("warning");
      }
      if (!finished) return;
      const trace = {
        key: finished,
        routes: this.routesFor(finished),
        color: this.table.seat(you).color,
        celebrate: true,
      };
      this.trace.value = trace;
      if (lost.length === 0)
        say(t("tickets.completed", { ...this.table.boardIndex.ticket(finished) }), "good");
      play("success");
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (this.trace.value === trace) this.trace.value = null;
      }, CELEBRATION_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }
}
