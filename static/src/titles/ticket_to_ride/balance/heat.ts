import type { RouteLine } from "./messages";

export const MEASURES = ["contested", "claimed", "blocked", "when"] as const;
export type Measure = (typeof MEASURES)[number];

const STEPS = 5;

export interface Scale {
  /** From the lowest values up. `heat` runs from 0, the coolest. */
  bands: { from: number; to: number; heat: number }[];
  /** Null for a route to which it never happened. */
  heatOf(route: RouteLine): number | null;
}

/** Five even bands of whole percents that cover this board's routes. */
export function scaleOf(routes: readonly RouteLine[], measure: Measure): Scale {
  const percentOf = (route: RouteLine) => {
    const value = route[measure]?.value;
    return value === undefined || (value === 0 && measure !== "when") ? null : Math.round(100 * value);
  };
  const values = routes.flatMap((route) => percentOf(route) ?? []);
  const least = measure === "when" && values.length > 0 ? Math.min(...values) : 0;
  const width = Math.max(1, Math.ceil((Math.max(least, ...values) - least) / STEPS));
  const heat = (step: number) => (measure === "when" ? STEPS - 1 - step : step);
  return {
    bands: Array.from({ length: STEPS }, (_, step) => ({
      from: (least + step * width) / 100,
      to: Math.min(1, (least + (step + 1) * width) / 100),
      heat: heat(step),
    })),
    heatOf(route) {
      const value = percentOf(route);
      return value === null ? null : heat(Math.min(STEPS - 1, Math.floor((value - least) / width)));
    },
  };
}
