// The page's languages. Each is one file beside the English catalogue, and is found by being there.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { allTokens, newFormat, paramsIn, readCatalogue } from "./messages.mjs";
import { ROOT } from "./root.mjs";

/** @typedef {[key: string, text: string][]} Messages */

/** The terminal and the server's log stay in English. */
const TRANSLATED = /^(error|rules|prompt|lesson|page)\./;

/** @returns {string[]} */
export function languages() {
  return readdirSync(join(ROOT, "packages/messages")).flatMap(
    (name) => /^([a-z]{2,3}(?:-\w+)?)\.json$/.exec(name)?.[1] ?? [],
  );
}

/**
 * A message that the language lacks is in English, so that an unfinished file can be tried.
 * @param {string} language
 * @returns {Messages}
 */
export function pageMessages(language) {
  const own = new Map(readCatalogue(language));
  return readCatalogue().flatMap(([key, text]) =>
    TRANSLATED.test(key) ? [[key, own.get(key) ?? text]] : [],
  );
}

/**
 * Each case of each `select`, as "parameter=case".
 * @param {import("@messageformat/parser").Token[]} tokens
 * @returns {string[]}
 */
function choicesIn(tokens) {
  return allTokens(tokens).flatMap((token) =>
    token.type === "select"
      ? token.cases.flatMap(({ key }) => (key === "other" ? [] : `${token.arg}=${key}`))
      : [],
  );
}

/**
 * @param {string} text
 * @param {string} english
 * @param {typeof import("@messageformat/parser").parse} parse
 * @returns {string[]}
 */
function differences(text, english, parse) {
  const [own, wanted] = [parse(text), parse(english)];
  const [used, given] = [own, wanted].map((tokens) => new Map(paramsIn(tokens)));
  const shown = allTokens(wanted).flatMap((token) =>
    token.type === "argument" || token.type === "function" ? token.arg : [],
  );
  const isList = (/** @type {string | undefined} */ type) => type?.endsWith("[]");
  const choices = choicesIn(own);
  const countOf = (/** @type {string} */ each, /** @type {string} */ tag) => each.split(tag).length;
  return [
    ...[...(used ?? [])].flatMap(([name, type]) => {
      if (!given?.has(name)) return `has no parameter named ${name}`;
      return isList(type) === isList(given.get(name)) ? [] : `must use ${name} as English does`;
    }),
    ...new Set(shown.filter((name) => !used?.has(name)).map((name) => `leaves out ${name}`)),
    // A language may need no choice at all where English makes one, but it may not lose part of one.
    ...new Set(
      choicesIn(wanted)
        .filter(
          (choice) =>
            !choices.includes(choice) &&
            choices.some((other) => other.split("=")[0] === choice.split("=")[0]),
        )
        .map((choice) => `leaves out the case ${choice}`),
    ),
    ...(countOf(text, "<b>") === countOf(text, "</b>") && (english.includes("<b>") || !text.includes("<b>"))
      ? []
      : ["has a stray <b>"]),
  ];
}

/**
 * @param {string} language
 * @param {Messages} messages
 * @returns {Promise<string[]>} One line for each message that is missing, unused or malformed.
 */
export async function faultsIn(language, messages = readCatalogue(language)) {
  const [{ parse }, format] = await Promise.all([import("@messageformat/parser"), newFormat(language)]);
  const [english, own] = [new Map(pageMessages("en")), new Map(messages)];
  const faultsOf = (/** @type {string} */ key, /** @type {string} */ text) => {
    const wanted = english.get(key);
    if (wanted === undefined) return ["is not used"];
    try {
      format.compile(text);
      return differences(text, wanted, parse);
    } catch (error) {
      return [`is malformed. ${/** @type {Error} */ (error).message.split("\n")[0]}`];
    }
  };
  return [
    ...[...english.keys()].filter((key) => !own.has(key)).map((key) => `${key} is missing`),
    ...messages.flatMap(([key, text]) => faultsOf(key, text).map((fault) => `${key} ${fault}`)),
  ].map((fault) => `${language}.json: ${fault}`);
}
