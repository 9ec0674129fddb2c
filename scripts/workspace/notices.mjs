// The licence notices of the packages whose files went into a bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "./root.mjs";

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|ofl)([.-](?![cm]?[jt]s$)[\w.-]+)?$/i;
const NOTICE_FILE = /^notice(\.md|\.txt)?$/i;
const RULE = `\n\n${"-".repeat(80)}\n\n`;

/**
 * Packages that are published without the text of the licence that they declare, and the file here that has it.
 * @type {{ name: RegExp, license: string, file: string }[]}
 */
const SUPPLIED = [
  { name: /^(redis|@redis\/.+)$/, license: "MIT", file: "node-redis-licence.txt" },
  { name: /^@iconify-json\/fluent-emoji-flat$/, license: "MIT", file: "fluent-emoji-licence.txt" },
];

/**
 * @param {string | URL} file
 * @returns {string}
 */
function textOf(file) {
  return readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();
}

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]}
 */
function textsIn(folder, pattern) {
  const found = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && pattern.test(entry.name),
  );
  return found
    .map(({ name }) => textOf(join(folder, name)))
    .filter(Boolean)
    .sort();
}

/**
 * With no licence file, a package can only credit the code that it took from others in comments, which bundling drops.
 * @param {string[]} files
 * @returns {string[]}
 */
function copyrightComments(files) {
  const comments = files.flatMap((file) => textOf(file).match(/\/\*[^]*?\*\//g) ?? []);
  return [...new Set(comments.filter((comment) => comment.includes("Copyright")))];
}

/**
 * @param {string} folder
 * @param {string[]} files Those of the package's files that are bundled.
 * @returns {{ title: string, text: string }} The text is empty if no licence was found.
 */
function noticeOf(folder, files) {
  const { name, version, license } = /** @type {{ name: string, version: string, license?: unknown }} */ (
    readJson(join(folder, "package.json"))
  );
  const title = `${name} ${version}${typeof license === "string" ? ` (${license})` : ""}`;
  const texts = textsIn(folder, LICENCE_FILE);
  const supplied = SUPPLIED.find((each) => each.name.test(name) && each.license === license);
  if (texts.length === 0 && supplied)
    texts.push(textOf(new URL(supplied.file, import.meta.url)), ...copyrightComments(files));
  return { title, text: texts.length === 0 ? "" : [...texts, ...textsIn(folder, NOTICE_FILE)].join("\n\n") };
}

/**
 * Throws if a package has no licence text. Packages with the same text share one copy of it.
 * @param {string} subject What the files were bundled into.
 * @param {string[]} files Absolute paths. Those outside node_modules are this project's own.
 * @returns {string}
 */
export function noticesFor(subject, files) {
  /** @type {Map<string, string[]>} */
  const packages = new Map();
  for (const file of new Set(files)) {
    const folder = PACKAGE_FOLDER.exec(file.replaceAll("\\", "/"))?.[0];
    if (folder) packages.set(folder, [...(packages.get(folder) ?? []), file]);
  }
  const notices = Array.from(packages, ([folder, bundled]) => noticeOf(folder, bundled));
  /** @type {Map<string, Set<string>>} */
  const titles = new Map();
  for (const { title, text } of notices.sort((a, b) => a.title.localeCompare(b.title, "en")))
    titles.set(text, (titles.get(text) ?? new Set()).add(title));

  const unlicensed = titles.get("");
  if (unlicensed) {
    throw new Error(
      `No licence text was found for ${[...unlicensed].join(", ")}. ` +
        "Find it at the package's source, and add it to SUPPLIED in scripts/workspace/notices.mjs.",
    );
  }
  const sections = Array.from(titles, ([text, sharers]) => `${[...sharers].join("\n")}\n\n${text}`);
  return `${[`These packages are bundled into ${subject}, under the licences that follow their names.`, ...sections].join(RULE)}\n`;
}
