import { expect, test } from "vitest";
import * as edit from "./draft";
import { shifted } from "./dragging";
import { History, MOST_STEPS } from "./history";
import { sheetFor } from "./sheet";
import { fitLengths, freeName, freeSpot, spacesByColor, suggestLength, suggestRoute } from "./suggestions";
import { type Fault, findings } from "./validation";

const LENGTHS = [1, 2, 3, 4, 5, 6, 8];

function join(draft: edit.Draft, a: string, b: string): edit.Draft {
  return edit.addRoute(draft, suggestRoute(draft, { a, b }, LENGTHS));
}

function triangle(): edit.Draft {
  let draft = edit.blank("Triangle");
  draft = edit.addCity(draft, "York", { x: 0, y: 0 });
  draft = edit.addCity(draft, "Hull", { x: 140, y: 0 });
  draft = edit.addCity(draft, "Leeds", { x: 0, y: 210 });
  draft = join(join(draft, "york", "hull"), "york", "leeds");
  return {
    ...edit.addTicket(draft, { a: "hull", b: "leeds", points: 8, long: false }),
    london: ["york", "hull"],
  };
}

test("a city's id comes from its name, and is always one that the format takes", () => {
  const names = [
    "Zürich HB",
    "zurich-hb",
    "King’s Cross",
    "東京",
    "大阪",
    "221B",
    "Constructor",
    "x".repeat(40),
  ];
  const { cities } = names.reduce((draft, name) => edit.addCity(draft, name, { x: 0, y: 0 }), edit.blank(""));
  expect(cities.map(({ id }) => id)).toEqual([
    "zurich-hb",
    "zurich-hb-2",
    "kings-cross",
    "city",
    "city-2",
    "city-221b",
    "constructor-2",
    "x".repeat(32),
  ]);
});

test("routes, tickets and the ring follow a renamed city, even through another's name", () => {
  const draft = ["Hul", "Hull", "Hull Docks"].reduce(
    (now, name) => edit.renameCity(now, 0, name),
    triangle(),
  );
  expect(draft.cities.map(({ id }) => id)).toEqual(["hull-docks", "hull", "leeds"]);
  expect(draft.routes.map(({ a, b }) => [a, b])).toEqual([
    ["hull-docks", "hull"],
    ["hull-docks", "leeds"],
  ]);
  expect([draft.london, draft.tickets]).toEqual([["hull-docks", "hull"], triangle().tickets]);
});

test("a deleted city takes its routes and tickets, unless it was a file's repeat of another", () => {
  const draft = edit.remove(triangle(), { kind: "city", index: 1 });
  expect([draft.routes.map(({ b }) => b), draft.tickets, draft.london]).toEqual([["leeds"], [], ["york"]]);
  const repeated = {
    ...triangle(),
    cities: [...triangle().cities, { id: "hull", name: "Hull", x: 9, y: 9 }],
  };
  expect(edit.remove(repeated, { kind: "city", index: 3 })).toEqual(triangle());
  expect(edit.renameCity(repeated, 3, "Goole").routes).toEqual(triangle().routes);
});

test("a length is suggested from the distance, along the curve", () => {
  const draft = triangle();
  expect(draft.routes.map(({ length }) => length)).toEqual([3, 5]);
  expect(suggestLength(edit.bendRoute(draft, 0, 50), { a: "hull", b: "york" }, LENGTHS)).toBe(4);
  const at = (x: number) =>
    fitLengths(edit.moveCity(draft, 1, { x, y: 0 }), "hull", LENGTHS).routes[0]?.length;
  expect([5, 280, 310, 2000].map(at)).toEqual([1, 6, 8, 8]);
  expect(fitLengths(draft, "york", LENGTHS)).toBe(draft);
});

test("suggested colours stay even, and differ at a city", () => {
  let draft = edit.blank("");
  for (let city = 0; city < 90; city++) {
    draft = edit.addCity(draft, `c${city}`, { x: 120 * city + 45 * (city % 3), y: 0 });
    if (city > 0) draft = join(draft, `c${city - 1}`, `c${city}`);
  }
  const { grey, ...colored } = spacesByColor(draft.routes);
  const [least, most] = [Math.min(...Object.values(colored)), Math.max(...Object.values(colored))];
  expect(most - least).toBeLessThanOrEqual(3);
  expect(grey).toBeGreaterThan(2 * most);
  const repeats = draft.routes.filter(({ color }, index) => color === draft.routes[index + 1]?.color);
  expect(repeats.filter(({ color }) => color !== "grey")).toEqual([]);
});

test("a double's tracks share a length and a curve, which outlives the first", () => {
  let draft = join(edit.changeRoute(triangle(), 0, { tunnel: true }), "hull", "york");
  draft = edit.bendRoute(edit.changeRoute(draft, 2, { length: 4 }), 2, 30);
  const [first, , second] = draft.routes;
  expect(first).toMatchObject({ length: 4, bend: 30, color: "red" });
  expect(second).toEqual({
    a: "york",
    b: "hull",
    length: 4,
    color: "yellow",
    tunnel: true,
    ferry: 0,
    bridge: false,
  });
  expect(edit.remove(draft, { kind: "route", index: 0 }).routes[1]).toEqual({ ...second, bend: 30 });
});

test("a drag bends a route by its part across the route, and keeps a city on its scenery", () => {
  const bent = shifted(triangle(), { kind: "route", index: 0 }, { x: 99, y: 20.4 });
  expect(bent.routes[0]?.bend).toBe(20);
  expect(shifted(bent, { kind: "route", index: 0 }, { x: 0, y: -20 })).toStrictEqual(triangle());
  const winding = edit.changeRoute(triangle(), 0, {
    via: [
      [40, 30],
      [100, -30],
    ],
  });
  expect(
    shifted(winding, { kind: "route", index: 0 }, { x: 1, y: 2 }, { x: 90, y: 0 }).routes[0]?.via,
  ).toEqual([
    [40, 30],
    [101, -28],
  ]);
  const island = { ...triangle(), scenery: { width: 300, height: 300, land: "" } };
  expect(shifted(island, { kind: "city", index: 1 }, { x: 900, y: 50 }).cities[1]).toMatchObject({
    x: 280,
    y: 50,
  });
});

test("a city added without pointing gets a free name and room, on a sheet that grows", () => {
  let draft = edit.blank("");
  let sheet = sheetFor(draft);
  for (let count = 0; count < 20; count++) {
    const spot = freeSpot(draft.cities, sheet);
    expect(draft.cities.filter(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < 100)).toEqual([]);
    draft = edit.addCity(
      draft,
      freeName(draft, ["Ash", "City 3"], (number) => `City ${number}`),
      spot,
    );
    sheet = sheetFor(draft, sheet);
  }
  expect(new Set(draft.cities.map(({ name }) => name)).size).toBe(20);
  expect(sheetFor(edit.moveCity(draft, 0, { x: -500, y: 300 }), sheet)).toEqual({ ...sheet, left: -660 });
});

test("faults stay with their parts until the next answer", () => {
  const checked = triangle();
  const about = (route: number) => ({ code: "no_score", route }) as Fault;
  const now = edit.remove(checked, { kind: "route", index: 0 });
  expect(findings([about(0), about(1)], checked, now)).toEqual([
    { fault: about(1), part: { kind: "route", index: 0 } },
  ]);
});

test("undo and redo take a run of changes as one step, and a new change ends the redo", () => {
  const history = new History("");
  for (const text of ["Y", "Yo", "York"]) history.push(text, "name");
  history.endRun();
  history.push("York!", "name");
  const after = (step: "undo" | "redo") => {
    history[step]();
    return history.now.value;
  };
  expect((["undo", "undo", "undo", "redo"] as const).map(after)).toEqual(["York", "", "", "York"]);
  history.push("Yore", "name");
  expect([history.canRedo.value, after("undo")]).toEqual([false, "York"]);
  for (let step = 0; step < MOST_STEPS + 5; step++) history.push(`${step}`);
  while (history.canUndo.value) history.undo();
  expect(history.now.value).toBe("4");
});
