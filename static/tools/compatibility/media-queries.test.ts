import { transform } from "lightningcss";
import { expect, test } from "vitest";
import { withoutOr } from "./media-queries";

test.each([
  ["(hover)", "(hover)"],
  ["(hover) and (color)", "(hover) and (color)"],
  ["(hover) or (color)", "(hover),(color)"],
  ["(grid) and ((hover) or (color)), print", "(grid) and (hover),(grid) and (color),print"],
  ["((grid) and (hover)) or (color)", "(grid) and (hover),(color)"],
])("%s becomes %s", (query, lowered) => {
  const code = Buffer.from(`@media ${query} { a { top: 0 } }`);
  const built = transform({ filename: "a.css", code, minify: true, visitor: { MediaQuery: withoutOr } });
  expect(built.code.toString()).toBe(`@media ${lowered}{a{top:0}}`);
});
