/** Holds the client's folders to their layout. */
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";

const MOST_MODULES = 20;

const files = import.meta.glob<string>(["../src/**/*.{ts,tsx,json}", "!**/*.{test,d}.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const sources = Object.entries(files).map(([path, text]) => ({ path: path.replace("../src/", ""), text }));
const modules = sources.filter(({ path }) => !path.endsWith(".json"));
const titleOf = (path: string) => /^titles\/(\w+)\//.exec(path)?.[1];
const titles = [...new Set(modules.flatMap(({ path }) => titleOf(path) ?? []))];

test(`no folder has more than ${MOST_MODULES} modules`, () => {
  const folders = modules.map(({ path }) => dirname(path));
  const crowded = (folder: string) => folders.filter((other) => other === folder).length > MOST_MODULES;
  expect([...new Set(folders)].filter(crowded)).toEqual([]);
});

test("nothing outside a title's folder names it", () => {
  expect(titles.length).toBeGreaterThan(1);
  for (const title of titles) {
    const name = new RegExp(title.replaceAll("_", ".?"), "i");
    const naming = sources.filter(({ path, text }) => titleOf(path) !== title && name.test(text));
    expect(
      naming.map(({ path }) => path),
      title,
    ).toEqual([]);
  }
});

test("a part of a catalogue is imported under its folder's name, by which its translations are found", () => {
  const imports = modules.flatMap(({ path, text }) =>
    [...text.matchAll(/import (\w+) from "(.*)\/en\.json"/g)].map(([, name, folder = ""]) => {
      const root = titleOf(path) ? `titles/${titleOf(path)}/locales` : "locales";
      return { path, found: join(dirname(path), folder), wanted: name === "main" ? root : `${root}/${name}` };
    }),
  );
  expect(imports.length).toBeGreaterThan(1);
  expect(imports.filter(({ found, wanted }) => found !== wanted)).toEqual([]);
});
