import { refresh } from "./freshness.mjs";
import { run, tool } from "./processes.mjs";
import { ROOT } from "./root.mjs";

/** Each becomes `dist/<out>.js`. */
const ENTRY_POINTS = [{ in: "apps/server/src/main.ts", out: "server" }];

const NATIVE_MODULES = ["libsql", "bufferutil", "utf-8-validate"];
const SHARED_INPUTS = [
  "packages",
  "package.json",
  "pnpm-lock.yaml",
  "tsconfig.base.json",
  "scripts/workspace",
];

/** Bundled CommonJS packages still call `require`, which an ES module lacks. */
const REQUIRE_BANNER =
  'import { createRequire as bannerCreateRequire } from "node:module"; const require = bannerCreateRequire(import.meta.url);';

/** @returns {Promise<void>} */
async function bundleServer() {
  console.log("Building the server…");
  // Imported late, because on a fresh clone it is not installed when this file loads.
  const esbuild = await import("esbuild");
  try {
    await esbuild.build({
      absWorkingDir: ROOT,
      entryPoints: ENTRY_POINTS,
      outdir: "dist",
      bundle: true,
      platform: "node",
      format: "esm",
      target: "node20",
      sourcemap: true,
      banner: { js: REQUIRE_BANNER },
      external: NATIVE_MODULES,
    });
  } catch (cause) {
    throw new Error("Building the server failed.", { cause });
  } finally {
    // Its child process would otherwise live as long as a server started from here.
    await esbuild.stop();
  }
}

/** @returns {Promise<void>} */
async function bundlePage() {
  console.log("Building the page…");
  const vite = tool("vite", ["build", "--logLevel", "warn"], "apps/web");
  if (!(await run({ ...vite, env: { NODE_ENV: "production" } })))
    throw new Error("Building the page failed.");
}

/** @type {import("./freshness.mjs").Task[]} */
const BUNDLES = [
  {
    name: "server",
    inputs: [...SHARED_INPUTS, ...ENTRY_POINTS.map((entry) => entry.in.replace(/\/src\/.*/, ""))],
    outputs: ENTRY_POINTS.map((entry) => `dist/${entry.out}.js`),
    make: bundleServer,
  },
  {
    name: "page",
    inputs: [...SHARED_INPUTS, "apps/web"],
    outputs: ["dist/web/index.html"],
    make: bundlePage,
  },
];

/**
 * @param {{ force?: boolean }} [options]
 * @returns {Promise<void>}
 */
export async function build(options) {
  for (const bundle of BUNDLES) await refresh(bundle, options);
}
