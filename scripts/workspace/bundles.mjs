import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeDeclarations } from "./declarations.mjs";
import { refresh } from "./freshness.mjs";
import { noticesFor } from "./notices.mjs";
import { run, tool } from "./processes.mjs";
import { ROOT } from "./root.mjs";

/** Each becomes `dist/<out>.js`. */
const PROGRAMS = [
  { in: "apps/server/src/main.ts", out: "server" },
  { in: "apps/cli/src/main.ts", out: "cli" },
];
const LIBRARIES = [
  { in: "packages/client/src/public.ts", out: "client" },
  { in: "packages/rules/src/public.ts", out: "rules" },
];

const NOTICES = "dist/licenses.txt";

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

/** @type {import("esbuild").BuildOptions} */
const BUNDLING = { absWorkingDir: ROOT, outdir: "dist", bundle: true, format: "esm", target: "node20" };

/** @type {import("esbuild").BuildOptions} */
export const PROGRAM_BUNDLING = {
  ...BUNDLING,
  platform: "node",
  sourcemap: true,
  banner: { js: REQUIRE_BANNER },
  external: NATIVE_MODULES,
};

/**
 * @param {import("esbuild").Metafile[]} metafiles
 * @returns {void}
 */
function writeNotices(metafiles) {
  const files = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([file, { bytesInOutput }]) => (bytesInOutput > 0 ? [join(ROOT, file)] : []));
  const subject = "the scripts in this folder (web/licenses.txt lists those in the page)";
  writeFileSync(join(ROOT, NOTICES), noticesFor(subject, files));
}

/** @returns {Promise<void>} */
async function bundleServer() {
  console.log("Building the server…");
  // Imported late, because on a fresh clone it is not installed when this file loads.
  const esbuild = await import("esbuild");
  let bundles;
  try {
    bundles = [
      // With nothing of Node's in them, so that a page can bundle them too.
      await esbuild.build({
        ...BUNDLING,
        entryPoints: LIBRARIES,
        external: ["socket.io-client"],
        metafile: true,
      }),
      await esbuild.build({ ...PROGRAM_BUNDLING, entryPoints: PROGRAMS, metafile: true }),
    ];
  } catch (cause) {
    throw new Error("Building the server failed.", { cause });
  } finally {
    // Its child process would otherwise live as long as a server started from here.
    await esbuild.stop();
  }
  writeNotices(bundles.map(({ metafile }) => metafile));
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
    inputs: [...SHARED_INPUTS, ...PROGRAMS.map((entry) => entry.in.replace(/\/src\/.*/, ""))],
    outputs: [...[...PROGRAMS, ...LIBRARIES].map((entry) => `dist/${entry.out}.js`), NOTICES],
    make: bundleServer,
  },
  {
    name: "page",
    inputs: [...SHARED_INPUTS, "apps/web"],
    outputs: ["dist/web/index.html", "dist/web/licenses.txt"],
    make: bundlePage,
  },
];

/** @type {import("./freshness.mjs").Task} */
const DECLARATIONS = {
  name: "declarations",
  inputs: [...SHARED_INPUTS, "tsconfig.types.json"],
  outputs: ["dist/types/client/src/index.d.ts"],
  make: writeDeclarations,
};

/**
 * @param {{ force?: boolean, declarations?: boolean }} [options] Only a package needs declarations.
 * @returns {Promise<void>}
 */
export async function build({ force, declarations } = {}) {
  for (const task of declarations ? [...BUNDLES, DECLARATIONS] : BUNDLES) await refresh(task, { force });
}
