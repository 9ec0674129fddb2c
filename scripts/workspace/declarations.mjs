import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { run, tool } from "./processes.mjs";
import { ROOT } from "./root.mjs";

const TYPES = join(ROOT, "dist", "types");

/**
 * The workspace's packages do not exist once installed, and nor do its `.ts` files.
 * @param {string} file
 * @returns {void}
 */
function relink(file) {
  const top = relative(dirname(file), TYPES).replaceAll("\\", "/");
  const text = readFileSync(file, "utf8")
    .replace(/"@numberhall\/(\w+)"/g, `"${top}/$1/src/index.js"`)
    .replace(/"@numberhall\/rules\/(\w+)"/g, `"${top}/rules/src/games/$1/index.js"`)
    .replace(/"@numberhall\/(\w+)\/(\w+)"/g, `"${top}/$1/src/$2.js"`)
    .replace(/"(\.[^"\n]*)\.ts"/g, '"$1.js"');
  writeFileSync(file, text);
}

/** @returns {Promise<void>} */
export async function writeDeclarations() {
  console.log("Writing the declarations…");
  rmSync(TYPES, { recursive: true, force: true });
  if (!(await run(tool("typescript:tsc", ["-p", "tsconfig.types.json"]))))
    throw new Error("Writing the declarations failed.");
  for (const name of readdirSync(TYPES, { recursive: true, encoding: "utf8" }))
    if (name.endsWith(".d.ts")) relink(join(TYPES, name));
}
