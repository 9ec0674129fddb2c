import { randomBytes } from "node:crypto";
import { build } from "vite";
import { expect, test } from "vitest";
import { scriptBudget } from "./script-budget.ts";

/** Builds an entry that reaches about 20 KB of incompressible script by the given import. */
function buildWith(entry: string, isAlternative?: (id: string) => boolean) {
  const sources: Record<string, string> = {
    entry,
    heavy: `console.log("${randomBytes(20_000).toString("hex")}");`,
  };
  const inMemory = {
    name: "in-memory",
    resolveId: (id: string) => (id in sources ? id : null),
    load: (id: string) => sources[id],
  };
  return build({
    configFile: false,
    logLevel: "silent",
    plugins: [inMemory, scriptBudget(10_000, isAlternative)],
    build: { write: false, rolldownOptions: { input: "entry" } },
  });
}

test("the build fails when the first screen's script is over budget", async () => {
  await expect(buildWith('import "heavy";')).rejects.toThrow("may load 10000");
});

test("script that loads later does not count", async () => {
  await expect(buildWith('import("heavy");')).resolves.toHaveProperty("output.length", 2);
});

test("the language that the first screen fetches does count", async () => {
  await expect(buildWith('import("heavy");', (id) => id === "heavy")).rejects.toThrow("may load 10000");
});
