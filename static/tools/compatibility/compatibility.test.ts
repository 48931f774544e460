import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FLOOR } from "./floor";
import { tooNewInScript } from "./scripts";
import { tooNewInStyles } from "./styles";

test.each([
  ["a.toSorted()", [".toSorted()"]],
  ["a.form.requestSubmit()", [".requestSubmit()"]],
  ["f(AbortSignal.timeout(1))", ["AbortSignal.timeout"]],
  ["Object.groupBy", ["Object.groupBy"]],
  ["new Intl.Segmenter", ["Intl.Segmenter"]],
  ["new OffscreenCanvas(1,1)", ["OffscreenCanvas"]],
  ["requestIdleCallback(f)", ["requestIdleCallback"]],
  ["/(?<!a)b/", ["lookbehind"]],
  ["a.findLast(f).at(-1),structuredClone(a),CSS.escape(a),a.checkVisibility?.(),{Highlight:1}", []],
])("the script %s", (code, faults) => {
  expect(tooNewInScript(code)).toEqual(expect.arrayContaining(faults));
  expect(tooNewInScript(code).length > 0).toBe(faults.length > 0);
});

test.each([
  ["a{overflow:clip}", ["overflow: clip"]],
  ["a{top:0;--ink:color-mix(in srgb,red,blue)}", ["color-mix()"]],
  ["a{height:2lh;width:5cqw}", ["lh", "cqw"]],
  ["a:popover-open{field-sizing:content}", [":popover-open", "field-sizing"]],
  ["@container (min-width:1px){a{top:0}}", ["@container"]],
  ["@media (hover) or (color){a{top:0}}", ["@media (hover) or (color)"]],
  ["a{user-select:none}", ["user-select"]],
  ["a:has(b){-webkit-user-select:none;user-select:none;height:1dvh;translate:1px}", []],
  ["@supports (overflow:clip){a{overflow:clip}b{top:0}}c{top:1lh}", ["lh"]],
])("the styles %s", (code, faults) => {
  expect(tooNewInStyles(code)).toEqual(faults);
});

test.each(["index.html", "../docs/players/at-the-table.md"])("%s names the oldest browsers", (file) => {
  const { safari_ios, chrome, samsunginternet_android, firefox } = FLOOR;
  const samsung = Number(samsunginternet_android);
  expect(readFileSync(file, "utf8")).toContain(
    `Safari or iOS ${safari_ios}, Chrome or Edge ${chrome}, Samsung Internet ${samsung}, Firefox ${firefox}`,
  );
});
