import { computed } from "@preact/signals";
import { type Cell, hasCell, sameCell } from "../../../table/grid/grid";
import { asOneMove } from "../../../table/steps-draft";
import { cubesOf } from "../art/City";
import type { TableModel } from "../model";
import type { CityView, Color, Step } from "../types";
import { planOf, type StepOf, type SunDraft, type Task } from "./plan";

/** It tells the ways of one load apart. */
export function edgesOf(steps: readonly Step[]): string {
  return steps.flatMap((step) => (step.type === "go" ? step.edge : [])).join("");
}

/** Drafting a delivery: a city, some of its cubes, and one of their ways. */
export class DeliveryTask implements Task {
  /** The best load of each city that has one, the best first. */
  readonly offers = computed(() => {
    const loads = this.table.choices("load").length > 0 ? (this.table.advice.value?.loads ?? []) : [];
    return loads.filter((load) => load === loads.find(({ step }) => sameCell(step.hex, load.step.hex)));
  });
  private readonly plan = computed(() => planOf(this.draft.shown.value?.plan, "delivery"));
  readonly source = computed(() => this.plan.value && this.table.network.value.city(this.plan.value.hex));
  /** A load that a program has made for this seat has its ways without asking. */
  readonly ways = computed(() => {
    const advice =
      this.table.choices("go").length > 0 ? this.table.advice.value : this.draft.shown.value?.advice;
    return advice?.ways ?? [];
  });
  readonly way = computed(
    () =>
      this.ways.value.find(({ steps }) => edgesOf(steps) === this.plan.value?.edges) ?? this.ways.value[0],
  );
  readonly action = computed(() =>
    this.way.value && this.draft.settled.value ? asOneMove(this.way.value.steps) : undefined,
  );

  constructor(
    private readonly table: TableModel,
    private readonly draft: SunDraft,
  ) {}

  targets(): Cell[] {
    return this.offers.value.map(({ step }) => step.hex);
  }

  picked(): Cell[] {
    return this.way.value?.hexes ?? (this.source.value ? [this.source.value.hex] : []);
  }

  /** A cube is loaded, a city offers its best load, and a hex of another way chooses that way. */
  press(hex: Cell, cube?: number): void {
    const [city, ways, way] = [this.table.network.value.city(hex), this.ways.value, this.way.value];
    const there = ways.filter(({ hexes }) => (city ? sameCell(hexes.at(-1), hex) : hasCell(hexes, hex)));
    const next = way && there[(there.indexOf(way) + 1) % there.length];
    const best = this.offers.value.find(({ step }) => sameCell(step.hex, hex));
    const source = this.table.view.value.delivery ? undefined : city;
    if (source && cube !== undefined) this.toggle(source, cube);
    else if (next && next !== way) this.choose(next.steps);
    else if (best) this.load(best.step);
    // The advice then says why it cannot go.
    else if (source && cubesOf(source.cubes).length > 0) this.toggle(source, 0);
  }

  load({ hex, cubes }: StepOf<"load">, edges?: string): void {
    const held = cubesOf(this.table.network.value.city(hex)?.cubes ?? {});
    const picked = held.flatMap((color, index) =>
      index - held.indexOf(color) < (cubes[color] ?? 0) ? index : [],
    );
    this.draft.change({ kind: "delivery", hex, picked, cubes, edges });
  }

  /** A cube joins those that are loaded if they can go together, and otherwise takes their place. */
  toggle(city: CityView, cube: number): void {
    const plan = planOf(this.draft.plan.value, "delivery");
    const before = plan && sameCell(plan.hex, city.hex) ? plan.picked : [];
    let picked = before.filter((other) => other !== cube);
    if (!before.includes(cube)) picked = this.canLoad(city, [...before, cube]) ? [...before, cube] : [cube];
    this.draft.change({ kind: "delivery", hex: city.hex, picked, cubes: counted(city, picked) });
  }

  choose(steps: readonly Step[]): void {
    const begun = this.table.view.value.delivery;
    const plan =
      this.plan.value ?? (begun && { kind: "delivery" as const, hex: begun.hex, picked: [], cubes: {} });
    if (plan) this.draft.change({ ...plan, edges: edgesOf(steps) });
  }

  /** While the player may load: whether a cube is loaded, could be, or has nowhere to go. */
  cubeState(city: CityView, cube: number): "loaded" | "free" | "stuck" | undefined {
    if (this.table.choices("load").length === 0) return undefined;
    if (sameCell(this.plan.value?.hex, city.hex) && this.plan.value?.picked.includes(cube)) return "loaded";
    return this.canLoad(city, [cube]) ? "free" : "stuck";
  }

  private canLoad(city: CityView, picked: readonly number[]): boolean {
    const wanted = cubesOf(counted(city, picked)).join();
    return this.table
      .choices("load")
      .some(({ hex, cubes }) => sameCell(hex, city.hex) && cubesOf(cubes).join() === wanted);
  }
}

function counted(city: CityView, picked: readonly number[]): Partial<Record<Color, number>> {
  const counts: Partial<Record<Color, number>> = {};
  for (const color of cubesOf(city.cubes).filter((_, index) => picked.includes(index)))
    counts[color] = (counts[color] ?? 0) + 1;
  return counts;
}
