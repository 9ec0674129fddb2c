import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./root.mjs";

/**
 * Work that turns inputs into outputs. Paths are relative to the repository.
 * @typedef {object} Task
 * @property {string} name
 * @property {string[]} inputs Files and folders.
 * @property {string[]} outputs
 * @property {() => Promise<void>} make
 */

const NO_INPUT = /^(node_modules|testing|\.DS_Store)$|\.test\.ts$/;

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(root, path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !NO_INPUT.test(name))
    .sort()
    .flatMap((name) => filesAt(root, `${path}/${name}`));
}

/**
 * Contents, because a checkout or a copy changes every file's time. Native modules tie it to a platform.
 * @param {string} root
 * @param {string[]} inputs
 * @returns {string}
 */
function fingerprint(root, inputs) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap((path) => filesAt(root, path))) {
    const content = readFileSync(join(root, file));
    hash.update(`\0${file}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

/**
 * Does the task, unless its outputs were made from these very inputs.
 * @param {Task} task
 * @param {{ force?: boolean, root?: string }} [options]
 * @returns {Promise<void>}
 */
export async function refresh({ name, inputs, outputs, make }, { force = false, root = ROOT } = {}) {
  const stamp = join(root, "node_modules", ".cache", "numberhall", name);
  const current = fingerprint(root, inputs);
  const made = existsSync(stamp) && outputs.every((output) => existsSync(join(root, output)));
  if (!force && made && readFileSync(stamp, "utf8") === current) return;
  // Work that fails halfway must not pass for the last that succeeded.
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}
