import type { MediaCondition, MediaQuery } from "lightningcss";

/**
 * Rewrites `a and (b or c)` as `a and b, a and c`. Safari reads `or` and nested brackets only from 16.4,
 * and Lightning CSS lowers neither.
 */
export function withoutOr(query: MediaQuery): MediaQuery[] | undefined {
  if (query.condition?.type !== "operation" || query.qualifier === "not") return undefined;
  return alternatives(query.condition).map((conditions) => ({
    ...query,
    condition: conditions.length > 1 ? { type: "operation", operator: "and", conditions } : conditions[0],
  }));
}

/** Each is a list of conditions that must all hold. */
function alternatives(condition: MediaCondition): MediaCondition[][] {
  if (condition.type !== "operation") return [[condition]];
  const parts = condition.conditions.map(alternatives);
  if (condition.operator === "or") return parts.flat();
  return parts.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])));
}
