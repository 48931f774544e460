import { expect, test } from "vitest";
import { join } from "./joining";
import type { Fault } from "./requests";

test("a fault in joined files is given its own file's name and row", async () => {
  const { file, placed } = await join([
    new File(['Name,Notes\r\nBasel,"two\nlines"\r\n'], "cities.csv"),
    new File(["From,To\nBasel,Bern"], "routes.csv"),
  ]);
  expect(await file.text()).toBe('Name,Notes\r\nBasel,"two\nlines"\r\n\r\n\r\nFrom,To\nBasel,Bern\r\n\r\n');
  expect([2, 5, 6, undefined].map((row) => placed({ row } as Fault))).toEqual([
    { sheet: "cities.csv", row: 2 },
    { sheet: "routes.csv", row: 1 },
    { sheet: "routes.csv", row: 2 },
    {},
  ]);
});
