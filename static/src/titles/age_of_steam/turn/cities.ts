/** The two choices of a city: which to move, and which to restock. */
import { computed } from "@preact/signals";
import { type Cell, hasCell } from "../../../table/grid/grid";
import type { TableModel } from "../model";
import type { Step } from "../types";
import { planOf, type SunDraft, type Task } from "./plan";

export class RestationTask implements Task {
  readonly plan = computed(() => planOf(this.draft.shown.value?.plan, "restation"));
  readonly cities = computed(() => citiesNamed(this.table, this.table.choices("restation")));
  readonly towns = computed(() => {
    const hexes = this.table.choices("restation").map(({ hex }) => hex);
    return hexes.filter((hex, index) => !hasCell(hexes.slice(0, index), hex));
  });
  readonly action = computed((): Step | undefined => {
    const { city, hex } = this.plan.value ?? {};
    return city && hex && this.draft.settled.value ? { type: "restation", city, hex: [...hex] } : undefined;
  });

  constructor(
    private readonly table: TableModel,
    private readonly draft: SunDraft,
  ) {}

  targets(): Cell[] {
    return [...this.cities.value.map(({ hex }) => hex), ...this.towns.value];
  }

  picked(): Cell[] {
    const { city, hex } = this.plan.value ?? {};
    return [
      ...this.cities.value.filter(({ name }) => name === city).map(({ hex }) => hex),
      ...(hex ? [hex] : []),
    ];
  }

  /** In either order. Once there is a city, the advice says why it cannot go to some other hex. */
  press(hex: Cell): void {
    const plan = { ...planOf(this.draft.plan.value, "restation"), kind: "restation" } as const;
    const city = this.table.network.value.city(hex)?.name;
    if (city) this.draft.change({ ...plan, city });
    else if (plan.city || hasCell(this.towns.value, hex)) this.draft.change({ ...plan, hex });
  }
}

export class RestockTask implements Task {
  readonly cities = computed(() => citiesNamed(this.table, this.table.choices("restock")));
  readonly action = computed(() =>
    this.table.choices("restock").find(({ city }) => city === planOf(this.draft.plan.value, "restock")?.city),
  );

  constructor(
    private readonly table: TableModel,
    private readonly draft: SunDraft,
  ) {}

  targets(): Cell[] {
    return this.cities.value.map(({ hex }) => hex);
  }

  picked(): Cell[] {
    return this.cities.value.filter(({ name }) => name === this.action.value?.city).map(({ hex }) => hex);
  }

  press(hex: Cell): void {
    const city = this.table.network.value.city(hex)?.name;
    if (city && hasCell(this.targets(), hex)) this.draft.change({ kind: "restock", city });
  }
}

function citiesNamed({ view }: TableModel, steps: readonly { city: string }[]) {
  return view.value.cities.filter(({ name }) => steps.some(({ city }) => city === name));
}
