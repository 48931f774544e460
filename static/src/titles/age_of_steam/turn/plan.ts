import type { Cell } from "../../../table/grid/grid";
import type { StepsDraft } from "../../../table/steps-draft";
import type { Advice, Step } from "../types";

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** What the player has picked on the map or in its panel, and not yet committed. */
export type Plan =
  /** The steps are those drawn by hand. With `to`, the server finds the cheapest rest. */
  | { kind: "route"; steps: Step[]; to?: Cell }
  | { kind: "restation"; city?: string; hex?: Cell }
  /** `picked` are places among the city's cubes, and `edges` name a way other than the best. */
  | { kind: "delivery"; hex: Cell; picked: number[]; cubes: StepOf<"load">["cubes"]; edges?: string }
  | { kind: "improve"; what?: StepOf<"improve">["what"] }
  | { kind: "restock"; city: string }
  | { kind: "pass" };

export type SunDraft = StepsDraft<Plan, Advice>;

/** One of the things that are done by picking hexes. */
export interface Task {
  targets(): readonly Cell[];
  picked(): readonly Cell[];
  /** `cube` is its place among a city's cubes, if the pointer was on one. */
  press(hex: Cell, cube?: number): void;
}

export function planOf<Kind extends Plan["kind"]>(plan: Plan | undefined, kind: Kind) {
  return plan?.kind === kind ? (plan as Extract<Plan, { kind: Kind }>) : undefined;
}

/** What to ask the advice about a plan. */
export function question(plan: Plan): object | null {
  switch (plan.kind) {
    case "route":
      return plan.to
        ? { type: "route", steps: plan.steps, to: plan.to }
        : { type: "steps", steps: plan.steps };
    case "restation":
      return plan.city && plan.hex
        ? { type: "steps", steps: [{ type: "restation", city: plan.city, hex: plan.hex }] }
        : null;
    case "delivery":
      return plan.picked.length > 0 ? { type: "load", hex: plan.hex, cubes: plan.cubes } : null;
    default:
      return null;
  }
}
