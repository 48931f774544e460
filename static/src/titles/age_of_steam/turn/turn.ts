import { computed, effect, signal, untracked } from "@preact/signals";
import { hint } from "../../../game/screen";
import { DECISION } from "../../../table/dock/dock";
import { StepsDraft } from "../../../table/steps-draft";
import { Network } from "../map/network";
import type { TableModel } from "../model";
import type { Action, Step } from "../types";
import { RestationTask, RestockTask } from "./cities";
import { DeliveryTask, edgesOf } from "./delivery";
import { type Plan, planOf, question, type SunDraft, type Task } from "./plan";
import { hexesOf, RouteTask } from "./route";

/** Everything that a player does on the map. It holds no rule: `legal` and the advice say what can be done. */
export class Turn {
  readonly draft: SunDraft;
  readonly route: RouteTask;
  readonly restation: RestationTask;
  readonly delivery: DeliveryTask;
  readonly restock: RestockTask;
  /** The panel's note. The map reads it out, as a live region that came with a new panel would be silent. */
  readonly told = signal("");
  /** The draft as a hint left it. */
  private readonly hinted = signal<Plan | undefined>(undefined);

  /** What a press on the map is for just now. */
  readonly task = computed((): Task | undefined => {
    const { phase, route } = this.table.view.value;
    if (this.table.session.legal.value.length === 0 || route) return undefined;
    if (phase === "restation" || planOf(this.draft.plan.value, "restation")) return this.restation;
    return { build: this.route, move: this.delivery, restock: this.restock }[phase as string];
  });

  /** The map as a drafted restation would leave it. */
  readonly networkToBe = computed(() => {
    const after = this.restation.plan.value && this.draft.shown.value?.advice?.preview?.view;
    return after ? new Network(after.cities, after.tiles) : this.table.network.value;
  });

  private readonly asked = computed(() =>
    this.task.value && hint.value?.prompt === this.table.view.value.prompt ? hint.value : null,
  );
  /** The hint, for as long as its move is the one on show. */
  readonly hint = computed(() => (this.hinted.value === this.draft.plan.value ? this.asked.value : null));

  constructor(private readonly table: TableModel) {
    this.draft = new StepsDraft(table.session, question);
    this.route = new RouteTask(table, this.draft);
    this.restation = new RestationTask(table, this.draft);
    this.delivery = new DeliveryTask(table, this.draft);
    this.restock = new RestockTask(table, this.draft);
  }

  run(): (() => void)[] {
    const loadHints = effect(() => {
      const action = this.asked.value?.action as Action | undefined;
      if (action)
        untracked(() => this.propose(action.type === "steps" ? (action.steps as Step[]) : [action]));
    });
    return [this.draft.run(), loadHints];
  }

  /** Drafts the first thing that these steps do. A restation and a route are committed one after the other. */
  private propose(steps: readonly Step[]): void {
    const { draft } = this;
    const [first] = steps;
    const finish = steps.findIndex(({ type }) => type === "finish");
    switch (first?.type) {
      case "begin":
        if (finish < 0) draft.change({ kind: "route", steps: [...steps] });
        else draft.change({ kind: "route", steps: steps.slice(0, finish), to: hexesOf(steps).at(-1) });
        break;
      case "restation":
        draft.change({ kind: "restation", city: first.city, hex: first.hex });
        break;
      case "load":
        this.delivery.load(first, edgesOf(steps));
        break;
      case "improve":
        draft.change({ kind: "improve", what: first.what });
        break;
      case "restock":
        draft.change({ kind: "restock", city: first.city });
        break;
      default:
        draft.clear();
    }
    this.hinted.value = draft.plan.value;
    this.table.dock.show(DECISION);
  }
}
