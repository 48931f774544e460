import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { Draft } from "./draft";

const game = { route: signal(0), card: signal(0) };
let tabs: ((event: { key: string }) => void)[];

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
  tabs = [];
  vi.stubGlobal("addEventListener", (_: string, listener: (typeof tabs)[number]) => tabs.push(listener));
  game.route = signal(0);
  game.card = signal(0);
});

function opened(seen = { ...game }) {
  return new Draft<{ route: string; card: string }>("key", (part) => seen[part].value);
}

test("each part lasts until its own basis changes, and does not come back with it", () => {
  const draft = opened();
  draft.run();
  draft.set({ route: "a", card: "b" });
  game.card.value = 1;
  expect(draft.current.value).toEqual({ route: "a" });
  game.card.value = 0;
  expect(draft.current.value).toEqual({ route: "a" });
  expect(opened().current.value).toEqual({ route: "a" });
});

test("a reload finds what the moves made meanwhile have left", () => {
  opened().set({ route: "a", card: "b" });
  expect(opened().current.value).toEqual({ route: "a", card: "b" });
  game.route.value = 1;
  expect(opened().current.value).toEqual({ card: "b" });
});

test("a tab that is a move behind does not undo another's pick", () => {
  opened({ route: signal(-1), card: signal(0) }).run();
  opened().set({ route: "a" });
  for (const tab of tabs) tab({ key: "key" });
  expect(opened().current.value).toEqual({ route: "a" });
});

test("it works without storage", () => {
  vi.stubGlobal("localStorage", undefined);
  const draft = opened();
  draft.set({ route: "a" });
  expect(draft.current.value).toEqual({ route: "a" });
});
