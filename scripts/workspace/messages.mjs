// Compiles the catalogue into one module for each of its sections, and into the types of its keys.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { refresh } from "./freshness.mjs";
import { readJson, ROOT } from "./root.mjs";

const CATALOGUE = "packages/messages/en.json";
const COMPILED = "packages/messages/src/compiled";
const SECTIONS = ["error", "rules", "prompt", "lesson", "page", "terminal", "operator"];
/** The text is British, and so its lists have no comma before the last item. */
const LOCALE = "en-GB";
const HEADER = "// Generated from en.json. Do not edit.\n";

/** The type of a parameter, by the way in which a message uses it. */
const PARAM_TYPES = {
  argument: "string | number",
  plural: "number",
  selectordinal: "number",
  select: "string | number | boolean",
  number: "number",
  expression: "string | number",
  list: "readonly (string | number)[]",
};

/**
 * @param {unknown} node
 * @param {string} path
 * @returns {[key: string, text: string][]}
 */
function flatten(node, path) {
  if (typeof node === "string") return [[path, node]];
  return Object.entries(/** @type {object} */ (node)).flatMap(([name, child]) =>
    flatten(child, path ? `${path}.${name}` : name),
  );
}

/**
 * @param {string} language
 * @returns {[key: string, text: string][]}
 */
export function readCatalogue(language = "en") {
  return flatten(readJson(join(ROOT, `packages/messages/${language}.json`)), "");
}

/**
 * @param {import("@messageformat/parser").Token[]} tokens
 * @returns {[name: string, type: string][]}
 */
export function paramsIn(tokens) {
  return tokens.flatMap((token) => {
    if (!("arg" in token)) return [];
    const use = token.type === "function" ? token.key : token.type;
    if (!Object.hasOwn(PARAM_TYPES, use)) throw new Error(`There is no formatter named ${use}.`);
    const nested = "cases" in token ? token.cases.flatMap((each) => paramsIn(each.tokens)) : [];
    return [[token.arg, PARAM_TYPES[/** @type {keyof PARAM_TYPES} */ (use)]], ...nested];
  });
}

/**
 * A parameter that is used in several ways must suit them all.
 * @param {[name: string, type: string][]} params
 * @returns {string}
 */
function typeOf(params) {
  const fields = [...new Set(params.map(([name]) => name))].map((name) => {
    const types = new Set(params.flatMap(([other, type]) => (other === name ? [`(${type})`] : [])));
    return `${name}: ${[...types].join(" & ")}`;
  });
  return fields.length === 0 ? "undefined" : `{ ${fields.join("; ")} }`;
}

/**
 * @param {import("@messageformat/parser").Token[]} tokens
 * @returns {import("@messageformat/parser").Token[]}
 */
export function allTokens(tokens) {
  return tokens.flatMap((token) => [
    token,
    ...("cases" in token ? token.cases.flatMap((each) => allTokens(each.tokens)) : []),
  ]);
}

/**
 * The compiler does not let its `number` be replaced, so ours goes under another name. Only the page formats and
 * isolates plain values and expressions. The protocol and the terminal give them as they are.
 * @param {string} text
 * @param {boolean} forPage
 * @param {typeof import("@messageformat/parser").parse} parse
 * @returns {string}
 */
function withFormatters(text, forPage, parse) {
  const values = forPage ? allTokens(parse(text)).filter(({ type }) => type === "argument") : [];
  return values
    .reduceRight(
      (before, { ctx: { offset } }) =>
        before.slice(0, offset) + before.slice(offset).replace("}", ", value}"),
      forPage ? text : text.replaceAll(", expression}", "}"),
    )
    .replace(/(\{\s*\w+\s*,\s*)number\s*\}/g, "$1plainNumber}");
}

/**
 * @param {string} [language] The page's. Without one it is the English of the server and the terminal.
 * @returns {Promise<import("@messageformat/core").default>}
 */
export async function newFormat(language) {
  // Imported late, because on a fresh clone it is not installed when this file loads.
  const { default: MessageFormat } = await import("@messageformat/core");
  const imported = (/** @type {string} */ id, module = "../formatters.ts") => ({
    id,
    module,
    formatter: String,
  });
  return new MessageFormat(!language || language === "en" ? LOCALE : `${language}-u-nu-latn`, {
    customFormatters: {
      plainNumber: imported(language ? "formatValue" : "formatNumber"),
      expression: imported("formatExpression", "../expressions.ts"),
      list: imported(language ? "formatValues" : "formatList"),
      value: imported("formatValue"),
    },
  });
}

/**
 * The code of a module in the folder of compiled messages, whose default export holds these.
 * @param {[key: string, text: string][]} messages
 * @param {string} [language] As for `newFormat`.
 * @returns {Promise<string>}
 */
export async function moduleOf(messages, language) {
  const { default: compileModule } = await import("@messageformat/core/lib/compile-module.js");
  const { parse } = await import("@messageformat/parser");
  return compileModule(
    await newFormat(language),
    Object.fromEntries(messages.map(([key, text]) => [key, withFormatters(text, !!language, parse)])),
  );
}

/** @returns {Promise<void>} */
async function compile() {
  const { parse } = await import("@messageformat/parser");
  const format = await newFormat();

  const messages = readCatalogue();
  const keys = messages.map(([key, text]) => {
    try {
      if (!SECTIONS.includes(key.split(".")[0] ?? "")) throw new Error("It is in no known section.");
      format.compile(text);
      return `  "${key}": ${typeOf(paramsIn(parse(text)))};\n`;
    } catch (cause) {
      throw new Error(`The message ${key} is malformed. ${/** @type {Error} */ (cause).message}`, { cause });
    }
  });

  mkdirSync(join(ROOT, COMPILED), { recursive: true });
  const write = (/** @type {string} */ name, /** @type {string} */ code) =>
    writeFileSync(join(ROOT, COMPILED, name), HEADER + code);
  write("keys.ts", `export interface ParamsOf {\n${keys.join("")}}\n`);
  write("en.ts", SECTIONS.map((name) => `export { ${name} } from "./en.${name}.ts";\n`).join(""));
  for (const name of SECTIONS) {
    const section = await moduleOf(messages.filter(([key]) => key.startsWith(`${name}.`)));
    const declaration = `export const ${name}: import("../message.ts").Section =`;
    const code = section.replace(/^export default/m, declaration);
    write(`en.${name}.ts`, `// @ts-nocheck\n${code};\n`);
  }
}

/** @returns {Promise<void>} */
export function compileMessages() {
  return refresh({
    name: "messages",
    inputs: [CATALOGUE, "scripts/workspace/messages.mjs"],
    outputs: [`${COMPILED}/keys.ts`, `${COMPILED}/en.ts`],
    make: compile,
  });
}
