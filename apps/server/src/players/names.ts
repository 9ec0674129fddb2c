import {
  parseName,
  parseTitle,
  pick,
  refuse,
  seededRandom,
  type Decision,
  type Random,
} from "@numberhall/rules";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const ADJECTIVES =
  "Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Quick Rapid Silver Snowy Sunny Swift Witty Zesty Zippy".split(
    " ",
  );
const ANIMALS =
  "Badger Bison Dolphin Eagle Falcon Finch Fox Gecko Heron Ibis Jaguar Koala Lemur Llama Lynx Moose Narwhal Newt Otter Owl Panda Penguin Puffin Quokka Rabbit Raven Robin Tiger Wombat Zebra".split(
    " ",
  );

/** Real names in which the library finds a rude word. Each passes only as a whole word. */
const ORDINARY = new Set(
  `analia analiese analisa analise analy anusha anushka anushree ashit asser assia assisi assunta cocke coco cumberbatch cumhur cummings
  cummins dickens dickinson dickson dikshit dyke fagan fagin fukuda fukui fukuyama harshit harshita ishita kshitij
  nigar penistone phuc phuoc pissarro porntip rishit semenov semenova sexton shiitake shital shitij shittu titus wankhede yamashita`.split(
    /\s+/,
  ),
);

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** The operator's own lists, each word or phrase as `wordsOf` gives it. */
export interface WordLists {
  readonly blocked: readonly string[];
  readonly allowed: readonly string[];
}

export const NO_WORDS: WordLists = { blocked: [], allowed: [] };

/** A blocked word of this length is found even across spaces. A shorter one would be found in too many names. */
const UNMISTAKABLE_LETTERS = 6;

/** Only the letters and digits, folded, with one space between words. */
export function wordsOf(text: string): string {
  return foldName(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

function joinSpeltOut(text: string): string {
  return text.replace(/(?<=(?<!\p{L})\p{L})[\s\p{P}]+(?=\p{L}(?!\p{L}))|(?<=\b\d) (?=\d\b)/gu, "");
}

export function isOffensive(name: string): boolean {
  const text = name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    // A number is only a number here, though the library would read 455 as letters.
    .replace(/\d{3,}|\b\d+\b/g, " ")
    .replace(/\p{L}+/gu, (word) => (ORDINARY.has(word.toLowerCase()) ? "" : word));
  return matcher.hasMatch(text) || matcher.hasMatch(joinSpeltOut(text));
}

function isRefused(name: string, { blocked, allowed }: WordLists): boolean {
  const words = ` ${wordsOf(name)} `;
  const permitted = allowed.filter((word) => words.includes(` ${word} `));
  // The name's own punctuation is kept for the library, which reads some of it as letters.
  const rest = permitted.reduce(
    (text, word) =>
      text.replace(
        new RegExp(`(?<![\\p{L}\\p{N}])${word.replaceAll(" ", "[^\\p{L}\\p{N}]+")}(?![\\p{L}\\p{N}])`, "gu"),
        " ",
      ),
    permitted.length > 0 ? foldName(name) : name,
  );
  const spaced = joinSpeltOut(wordsOf(rest));
  const joined = spaced.replaceAll(" ", "");
  const holds = (word: string): boolean => {
    const letters = word.replaceAll(" ", "");
    return letters.length < UNMISTAKABLE_LETTERS
      ? spaced.includes(joinSpeltOut(word))
      : joined.includes(letters);
  };
  return blocked.some(holds) || isOffensive(rest);
}

export function checkName(typed: string, words: WordLists = NO_WORDS): Decision<string> {
  const name = parseName(typed);
  return name.ok && isRefused(name.value, words) ? refuse("invalid_name", "error.name.offensive") : name;
}

/** The same for what a group calls itself or a challenge. */
export function checkTitle(typed: string, words: WordLists): Decision<string> {
  const title = parseTitle(typed);
  return title.ok && isRefused(title.value, words)
    ? refuse("invalid_request", "error.title.offensive")
    : title;
}

export function generateName(random: Random): string {
  return `${pick(ADJECTIVES, random)} ${pick(ANIMALS, random)}`;
}

/** A generated name that is always the same for this player. */
export function standInName(playerId: string): string {
  return generateName(seededRandom(Buffer.from(playerId.padEnd(4)).readUInt32LE()));
}

/** For searching. It drops case, accents and invisible marks, because nobody can be expected to type them. */
export function foldName(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .trim()
    .toLowerCase();
}

export function generateBotName(random: Random): string {
  return `Robo ${pick(ANIMALS, random)}`;
}
