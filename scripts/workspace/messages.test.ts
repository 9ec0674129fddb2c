import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readCatalogue } from "./messages.mjs";
import { ROOT } from "./root.mjs";

const NOT_SOURCE = /node_modules|compiled|testing|\.test\.ts$/;

const source = ["apps", "packages"]
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name, "src")))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ts|svelte)$/.test(name) && !NOT_SOURCE.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8")),
  )
  .concat(readFileSync(join(ROOT, "apps/web/catalogues.ts"), "utf8"))
  .join("\n");

it("every message in the catalogue is used", () => {
  const keys = readCatalogue().map(([key]) => key);
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => !source.includes(`"${key}"`))).toEqual([]);
});
