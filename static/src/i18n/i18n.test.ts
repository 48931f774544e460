import { afterEach, expect, test } from "vitest";
import { explain, setCurrentTitle, shellMessages, signed, titleMessages, tOr } from ".";

afterEach(() => setCurrentTitle(undefined));

const late = { code: "late", detail: "As sent.", params: { count: 2 } };

test("a lazy part's messages join the catalogue", () => {
  const t = shellMessages({
    trains: { "error.slow": "{count, plural, one {# minute} other {# minutes}} late" },
  });
  expect([t("error.slow", { count: 1 }), t("app.close")]).toEqual(["1 minute late", "Close"]);
  expect(explain({ ...late, code: "slow" })).toBe("2 minutes late");
});

test("two titles can use one key, in whichever order they load", () => {
  const roads = titleMessages("roads", { main: { "advice.block": "Block the road." } });
  const rails = titleMessages("rails", { main: { "advice.block": "Block the line." } });
  expect([roads("advice.block"), rails("advice.block")]).toEqual(["Block the road.", "Block the line."]);
  expect(tOr("advice.block", "None")).toBe("None");
  setCurrentTitle("roads");
  expect(tOr("advice.block", "None")).toBe("Block the road.");
});

test("an error is worded by the page's title, or else the shell, or else the server", () => {
  titleMessages("rails", { main: { "error.game_over": "End of the line." } });
  setCurrentTitle("rails");
  expect(["game_over", "paused", "late"].map((code) => explain({ ...late, code }))).toEqual([
    "End of the line.",
    "The game is paused.",
    "As sent.",
  ]);
});

test("signs", () => {
  expect([7, 0, -7].map(signed)).toEqual(["+7", "0", "−7"]);
});
