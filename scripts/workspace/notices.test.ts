import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { noticesFor } from "./notices.mjs";

let root: string;
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), "numberhall-notices-"))));
afterEach(() => rmSync(root, { recursive: true }));

/** Installs a package in pnpm's layout, and returns the path of its code. */
function installed(name: string, files: Record<string, string>, license = "MIT") {
  const folder = join(root, "node_modules/.pnpm/any/node_modules", name);
  mkdirSync(folder, { recursive: true });
  const all = {
    "package.json": JSON.stringify({ name, version: "1.0.0", license }),
    "index.js": "",
    ...files,
  };
  for (const [file, text] of Object.entries(all)) writeFileSync(join(folder, file), text);
  return join(folder, "index.js");
}

it("names each bundled package above its licence and notice, and prints a shared text once", () => {
  installed("unused", { LICENSE: "Unused terms" });
  const text = noticesFor("a test", [
    installed("b", { "LICENSE.md": "Shared terms" }),
    installed("@scope/a", { licence: "Shared terms" }),
    installed("c", { "LICENSE-APACHE": "Own terms", NOTICE: "Own notice" }, "Apache-2.0"),
    join(root, "src/ours.ts"),
  ]);
  expect(
    text
      .trim()
      .split(/\n+-+\n+/)
      .slice(1),
  ).toEqual([
    "@scope/a 1.0.0 (MIT)\nb 1.0.0 (MIT)\n\nShared terms",
    "c 1.0.0 (Apache-2.0)\n\nOwn terms\n\nOwn notice",
  ]);
});

it.each([{}, { LICENSE: "\n" }, { NOTICE: "A notice" }, { "license.js": "code" }])(
  "refuses a package that has only %o",
  (files) => {
    expect(() => noticesFor("a test", [installed("bare", files)])).toThrow(
      "No licence text was found for bare 1.0.0",
    );
  },
);

it("supplies node-redis's licence and the credits in its code, unless it comes to declare another", () => {
  const code = { "index.js": "/* Copyright Somebody */ /* A remark */" };
  expect(noticesFor("a test", [installed("@redis/client", code)])).toMatch(
    /Redis, inc[^]*\/\* Copyright Somebody \*\/\n$/,
  );
  expect(() => noticesFor("a test", [installed("redis", {}, "SSPL-1.0")])).toThrow("redis 1.0.0 (SSPL-1.0)");
});
