import type { Identifier } from "@mdn/browser-compat-data";
import { parseAst } from "vite";
import { child, isTooNew, MDN } from "./support";

interface Node {
  type?: string;
  name?: string;
  computed?: boolean;
  optional?: boolean;
  object?: Node;
  property?: Node;
  callee?: Node;
}

const { api } = MDN;
const builtins = MDN.javascript.builtins as Identifier;
const INSTANCES: Record<string, string> = {
  crypto: "Crypto",
  document: "Document",
  navigator: "Navigator",
  window: "Window",
};

/** A script has no types, so a method counts as too new only if it is so on everything that has one so named. */
const NEW_METHODS = (() => {
  const verdicts = new Map<string, boolean>();
  const owners = [builtins, child(builtins, "Intl"), api].flatMap((group) => Object.values(group ?? {}));
  for (const owner of owners as Identifier[]) {
    if (isTooNew(owner)) continue;
    for (const key of Object.keys(owner)) {
      const name = key.replace(/_static$/, "");
      verdicts.set(name, (verdicts.get(name) ?? true) && isTooNew(child(owner, key)));
    }
  }
  return new Set([...verdicts].filter(([, tooNew]) => tooNew).map(([name]) => name));
})();

/** What a minified script uses that the oldest supported browsers lack. The build sees to its syntax. */
export function tooNewInScript(code: string): string[] {
  const found = new Set<string>();
  if (/\(\?<[=!]/.test(code)) found.add("lookbehind");
  const visit = (node: Node) => {
    const name = tooNewName(node);
    if (name) found.add(name);
    for (const [role, part] of Object.entries(node)) {
      const isKey = (role === "key" || role === "property") && !node.computed;
      if (part && typeof part === "object" && !isKey) visit(part);
    }
  };
  visit(parseAst(code));
  return [...found];
}

function tooNewName({ type, name = "", object, property, callee, computed, optional }: Node) {
  if (type === "Identifier") {
    return isTooNew(child(builtins, name) ?? child(api, name) ?? child(api.Window, name)) && name;
  }
  if (type === "MemberExpression" && !computed && object?.name && property?.name) {
    const member =
      child(child(builtins, object.name), property.name) ??
      child(child(api, object.name), `${property.name}_static`) ??
      child(child(api, INSTANCES[object.name] ?? ""), property.name);
    return isTooNew(member) && `${object.name}.${property.name}`;
  }
  const method = type === "CallExpression" && !optional && !callee?.computed && callee?.property?.name;
  return method && NEW_METHODS.has(method) && `.${method}()`;
}
