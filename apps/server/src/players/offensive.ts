// Whether a name is an obscenity or a hate term. Real names hold rude words by chance, as György and Siriporn do,
// so a term counts only where it is a whole word, unless no name could hold it.

import lists from "naughty-words";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import unhomoglyph from "unhomoglyph";
import { SYMBOLS, Terms } from "./disguised-terms.ts";
import { ENDINGS, ENGLISH_WORDS, JOINED, OFFICES, OTHER_WORDS, UNMISTAKABLE } from "./offensive-terms.ts";

/** The libraries' shorter terms are someone's name too often, as Anita and Pinto are. */
const LEAST_LETTERS = { english: 6, listed: 7 };
const LISTED_LANGUAGES = ["en", "es", "fr", "de", "pt", "ar", "hi"];

/** Two ways to write one sound, which writers of these languages mix freely. */
const SPELLINGS: Record<string, string> = { ß: "ss", ة: "ه", ى: "ي", "ँ": "ं", न्ड: "ंड", ण्ड: "ंड" };
const SPELLING = new RegExp(Object.keys(SPELLINGS).join("|"), "gu");

/** NFKD leaves white-on-black letters as they are. Their two alphabets begin 32 code points apart. */
function unboxed(letter: string): string {
  const firstBoxedA = 0x1f150;
  return "abcdefghijklmnopqrstuvwxyz".charAt(((letter.codePointAt(0) ?? 0) - firstBoxedA) % 32);
}

/** Without accents, invisible marks or case. Another script's look-alike becomes Latin only in a word that is partly Latin. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[🅐-🅩🅰-🆉]/gu, unboxed)
    .replace(/[\u0300-\u036f\u064b-\u065f\u093c]|[\u0640\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/\p{L}+/gu, (word) =>
      /[a-z]/i.test(word) ? word.replace(/[^a-zß]/giu, (letter) => unhomoglyph(letter)) : word,
    )
    .replace(SPELLING, (spelling) => SPELLINGS[spelling] ?? spelling)
    .toLowerCase()
    .replace(/(.)\1{4,}/gu, "$1$1$1$1");
}

function termsOf(terms: readonly string[]): Terms {
  return new Terms(terms.map((term) => plain(term).replaceAll(" ", "")));
}

const [INSIDE, OFFICE] = [termsOf(UNMISTAKABLE), termsOf(OFFICES)];
const WORDS = termsOf([
  ...OTHER_WORDS,
  ...ENGLISH_WORDS.flatMap((word) => ["", ...ENDINGS].map((ending) => word + ending)),
]);
const AFFIXES = [...JOINED, ..."0123456789", ...SYMBOLS];
const LISTED = new Set(
  LISTED_LANGUAGES.flatMap((language) => lists[language] ?? [])
    .map((term) => plain(term).replaceAll(" ", ""))
    .filter((term) => term.length >= LEAST_LETTERS.listed),
);
const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export function joinSpeltOut(text: string): string {
  return text.replace(
    /(?<=(?<![\p{L}\p{M}\p{N}])[\p{L}\p{N}])[\s\p{P}]+(?=[\p{L}\p{N}](?![\p{L}\p{M}\p{N}]))/gu,
    "",
  );
}

/** A number is only a number here, though 455 could be read as letters. So is an age or a year after a name, as in Ana12. */
function wordsIn(text: string): string[] {
  return joinSpeltOut(plain(text))
    .split(new RegExp(`[^\\p{L}\\p{M}\\p{N}${SYMBOLS}]+`, "u"))
    .map((word) => word.replace(/(?<=^\p{L}+)(?:1|\d{2,})$/u, ""))
    .filter((word) => /\p{L}/u.test(word));
}

function holdsTerm(word: string): boolean {
  return word.split("").some((_, start) => INSIDE.endsFrom(word, start).length > 0);
}

/** Whether it is one of these terms, with at most a plural and a number after it. */
function isOneOf(terms: Terms, text: string): boolean {
  return terms.endsFrom(text, 0).some((end) => /^s?\d*$/.test(text.slice(end)));
}

/** Whether it is made of rude words and what people join to them, and of nothing else. */
function isCompound(word: string): boolean {
  // These hold each index that the parts reach, before and after a rude one.
  const [clean, rude] = [new Set([0]), new Set<number>()];
  for (let at = 0; at < word.length; at++) {
    const reached = [clean, rude].filter((ends) => ends.has(at));
    if (reached.length === 0) continue;
    for (const affix of AFFIXES)
      if (word.startsWith(affix, at)) for (const ends of reached) ends.add(at + affix.length);
    for (const end of WORDS.endsFrom(word, at)) rude.add(end);
  }
  return rude.has(word.length);
}

function isEnglishTerm(word: string): boolean {
  return (
    word.length >= LEAST_LETTERS.english &&
    english
      .getAllMatches(word)
      .some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === word.length - 1)
  );
}

export function isOffensive(name: string): boolean {
  // A capital begins a new word, as in MrPenis, but mixed capitals can disguise one too.
  const split = name.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, " ");
  // A space before a small letter may hide one word, as in "sh it", where a surname would have a capital.
  const joined = name.replace(/(?<=^\p{L}{2,3}) (?=\p{Ll}{2,3}$)/u, "");
  return [...new Set([name, split, joined])]
    .map(wordsIn)
    .some(
      (words) =>
        isOneOf(OFFICE, words.join("").replace(/^(the|site)/, "")) ||
        LISTED.has(words.join("")) ||
        words.some(
          (word, index) =>
            holdsTerm(word) ||
            [2, 3, 4].some((count) => isOneOf(INSIDE, words.slice(index, index + count).join(""))) ||
            isCompound(word) ||
            LISTED.has(word) ||
            isEnglishTerm(word),
        ),
    );
}
