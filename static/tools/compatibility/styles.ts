import type { Identifier } from "@mdn/browser-compat-data";
import { child, isTooNew, MDN } from "./support";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;
const FUNCTION_OWNERS = [
  types,
  ...["color", "image", "basic-shape", "easing-function"].map((kind) => child(types, kind)),
];

/** What a minified stylesheet uses, outside `@supports`, that the oldest supported browsers lack. */
export function tooNewInStyles(sheet: string): string[] {
  const code = withoutSupports(sheet.replace(/url\([^)]*\)|"[^"]*"/g, ""));
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined, prefix?: string) => {
    if (isTooNew(feature, prefix)) found.add(name);
  };
  for (const prelude of all(code, /([^{};]+)\{/g)) {
    for (const rule of all(prelude, /^@([\w-]+)/g)) check(`@${rule}`, child(atRules, rule));
    if (/^@media.*( or |[<>]|not \()/.test(prelude)) found.add(prelude);
    if (prelude.startsWith("@")) continue;
    for (const pseudo of all(prelude, /:([\w-]+)/g)) check(`:${pseudo}`, child(selectors, pseudo));
  }
  for (const [, name = "", value = ""] of code.matchAll(/(?<=[{;])([\w-]+):([^;{}]+)(?=[;}])/g)) {
    const property = child(properties, name);
    const prefix = code.includes(`-webkit-${name}:`) ? "-webkit-" : undefined;
    check(name, property, prefix);
    for (const word of isTooNew(property) ? [] : value.split(/[ ,]/)) {
      check(`${name}: ${word}`, child(property, word));
    }
    for (const called of all(value, /([\w-]+)\(/g)) {
      for (const owner of FUNCTION_OWNERS) check(`${called}()`, child(owner, called));
    }
    for (const unit of all(value, /\d([a-z]+)\b/g)) {
      check(
        unit,
        child(child(types, "length"), unit.startsWith("cq") ? "container_query_length_units" : unit),
      );
    }
  }
  return [...found];
}

function all(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, group = ""]) => group);
}

function withoutSupports(code: string): string {
  return code.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
}
