import { renameSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Below node_modules, from where the native modules resolve. */
const BUNDLE = fileURLToPath(new URL("../../../../node_modules/.cache/fault-server.mjs", import.meta.url));

async function bundle() {
  const outfile = `${BUNDLE}.${process.pid}`;
  await build({
    entryPoints: [fileURLToPath(new URL("../main.ts", import.meta.url))],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["libsql", "bufferutil", "utf-8-validate"],
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });
  // In one step, because another run may be starting a server from it.
  renameSync(outfile, BUNDLE);
  return BUNDLE;
}

let bundled: Promise<string> | undefined;

/** The server's current source as one file, which starts several times faster. */
export function serverBundle() {
  return (bundled ??= bundle());
}
