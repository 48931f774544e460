/** What MDN's compatibility data says about the oldest supported browsers. */
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import { FLOOR } from "./floor";

// An import would have the test runner transform 20 MB of JSON.
export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export function child(parent: Identifier | undefined, name: string): Identifier | undefined {
  return parent && name !== "__compat" && Object.hasOwn(parent, name) ? parent[name] : undefined;
}

/** Whether any of them lacks this feature. One that MDN does not know is taken to be the client's own. */
export function isTooNew(feature: Identifier | undefined, prefix?: string): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(FLOOR).some(([browser, oldest]) => {
    const reached = (version: unknown) =>
      typeof version === "string" &&
      version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
    return ![support[browser as BrowserName] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || way.prefix === prefix))
      .some((way) => reached(way.version_added) && !reached(way.version_removed));
  });
}
