import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {{ packageManager?: string, bin?: string | Record<string, string> }} Manifest */

/**
 * @param {string} file
 * @returns {unknown}
 */
export function readJson(file) {
  return JSON.parse(readFileSync(file, "utf8"));
}

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function manifestIn(folder) {
  return /** @type {Manifest} */ (readJson(join(folder, "package.json")));
}
