import { mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { refresh } from "./freshness.mjs";

let root: string;
const at = (path: string) => join(root, path);
const make = vi.fn(async () => writeFileSync(at("out"), ""));
const build = () => refresh({ name: "bundle", inputs: ["src"], outputs: ["out"], make }, { root });

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), "numberhall-freshness-"));
  mkdirSync(at("src"));
  writeFileSync(at("src/a.ts"), "one");
  await build();
  make.mockClear();
});
afterEach(() => rmSync(root, { recursive: true }));

it.each([
  ["a file's time changes", 0, () => utimesSync(at("src/a.ts"), 1, 1)],
  ["a test is added", 0, () => writeFileSync(at("src/a.test.ts"), "")],
  ["a file's content changes", 1, () => writeFileSync(at("src/a.ts"), "two")],
  ["a file is renamed", 1, () => renameSync(at("src/a.ts"), at("src/b.ts"))],
  ["the output is deleted", 1, () => rmSync(at("out"))],
])("when %s, two starts build %i times", async (_, builds, change) => {
  change();
  await build();
  await build();
  expect(make).toHaveBeenCalledTimes(builds);
});

it("builds again after a failure, even if the change is undone", async () => {
  writeFileSync(at("src/a.ts"), "broken");
  make.mockRejectedValueOnce(new Error("Building failed."));
  await expect(build()).rejects.toThrow("Building failed.");
  writeFileSync(at("src/a.ts"), "one");
  await build();
  expect(make).toHaveBeenCalledTimes(2);
});
