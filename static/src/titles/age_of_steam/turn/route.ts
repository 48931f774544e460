import { computed } from "@preact/signals";
import { type Cell, edgeTo, hasCell, neighbours, sameCell } from "../../../table/grid/grid";
import { asOneMove } from "../../../table/steps-draft";
import { GRID } from "../art/curves";
import type { TableModel } from "../model";
import type { Step } from "../types";
import { type Plan, planOf, type SunDraft, type Task } from "./plan";

type RoutePlan = Extract<Plan, { kind: "route" }>;

/** One for each `begin` and `lay`. */
export function hexesOf(steps: readonly Step[]): Cell[] {
  const hexes: Cell[] = [];
  for (const step of steps) {
    if (step.type === "begin") hexes.push(step.hex);
    if (step.type === "lay") hexes.push(neighbours(GRID, hexes.at(-1) as Cell)[step.edge] as Cell);
  }
  return hexes;
}

/** Drafting a route: by its two ends, or hex by hex. */
export class RouteTask implements Task {
  /** The route as the server last previewed it. Its steps stop short of `finish`. */
  readonly drawn = computed(() => {
    const shown = this.draft.shown.value;
    const [plan, preview] = [planOf(shown?.plan, "route"), shown?.advice?.preview];
    if (!plan || !preview) return undefined;
    const steps = preview.steps.filter(({ type }) => type !== "finish");
    const aimed = plan.to !== undefined;
    const whole = aimed || preview.legal.some(({ type }) => type === "finish");
    const lays = preview.legal.filter((step) => step.type === "lay");
    return { ...preview, steps, hexes: hexesOf(steps), lays, aimed, whole };
  });

  /** Where the route passes other track, which it crosses or joins as a town. */
  readonly crossings = computed(() => {
    const { hexes = [], steps = [] } = this.drawn.value ?? {};
    return hexes.flatMap((hex, index) => {
      const leaving = steps[index + 1];
      const crosses = index > 0 && leaving?.type === "lay" && this.table.network.value.tile(hex);
      return crosses ? [{ hex, step: index + 1, town: leaving.town }] : [];
    });
  });

  readonly action = computed(() => {
    const drawn = this.drawn.value;
    return drawn?.whole && this.draft.settled.value
      ? asOneMove<Step>([...drawn.steps, { type: "finish" }])
      : undefined;
  });

  constructor(
    private readonly table: TableModel,
    private readonly draft: SunDraft,
  ) {}

  targets(): Cell[] {
    const drawn = this.drawn.value;
    if (!drawn) return this.table.choices("begin").map(({ hex }) => hex);
    const ends = drawn.ends
      .map(({ hex }) => hex)
      .filter((hex) => !drawn.aimed || this.table.network.value.isStop(hex));
    const all = [...drawn.hexes, ...this.onward(), ...ends];
    return all.filter((hex, index) => !hasCell(all.slice(0, index), hex));
  }

  picked(): Cell[] {
    const hexes = this.drawn.value?.hexes ?? [];
    return hexes.length > 1 ? [...hexes, ...this.onward()] : [];
  }

  press(hex: Cell): void {
    const plan = planOf(this.draft.plan.value, "route");
    if (!plan) this.draft.change({ kind: "route", steps: [{ type: "begin", hex: [...hex] }] });
    else if (plan.steps.length === 1 && !plan.to && hasCell(hexesOf(plan.steps), hex)) this.draft.clear();
    else this.draft.change(this.redrawn(plan, hex));
  }

  /** A hex of the route cuts it back, an end finishes it, and any other hex beside it leads it that way. */
  private redrawn(plan: RoutePlan, hex: Cell): RoutePlan {
    const [drawn, network] = [this.drawn.value, this.table.network.value];
    const steps = drawn && this.draft.settled.value ? drawn.steps : plan.steps;
    const hexes = hexesOf(steps);
    const index = hexes.findIndex((own) => sameCell(own, hex));
    if (index > 0 && network.city(hex)) return plan;
    if (index >= 0) return { kind: "route", steps: steps.slice(0, index + 1) };

    const head = plan.steps.length - 1;
    const beside = (own: Cell, at: number) => edgeTo(GRID, own, hex) >= 0 && (at === 0 || !network.city(own));
    const from = beside(hexes[head] as Cell, head) ? head : hexes.findIndex(beside);
    const isEnd = drawn?.ends.some((end) => sameCell(end.hex, hex)) && !hasCell(this.onward(), hex);
    if (network.city(hex) || isEnd || from < 0) {
      // Nothing goes on from a city, so a route that was drawn to one starts afresh.
      const kept = network.city(hexes[head] as Cell) ? plan.steps.slice(0, 1) : plan.steps;
      return { kind: "route", steps: kept, to: hex };
    }
    const edge = edgeTo(GRID, hexes[from] as Cell, hex);
    const offered = from === hexes.length - 1 ? drawn?.lays.find((lay) => lay.edge === edge) : undefined;
    return { ...plan, steps: [...steps.slice(0, from + 1), offered ?? { type: "lay", edge, town: false }] };
  }

  /** Crosses the track that a step leaves, or joins it as a town. The route keeps its hexes. */
  setTown(index: number, town: boolean): void {
    const [plan, drawn] = [planOf(this.draft.plan.value, "route"), this.drawn.value];
    if (!plan || !drawn) return;
    this.draft.change({
      ...plan,
      steps: drawn.steps.map((step, at) => (at === index ? { ...step, town } : step)),
    });
  }

  /** The neighbours of the head that a `lay` leads to. */
  private onward(): Cell[] {
    const { hexes = [], lays = [] } = this.drawn.value ?? {};
    return lays.map(({ edge }) => neighbours(GRID, hexes.at(-1) as Cell)[edge] as Cell);
  }
}
