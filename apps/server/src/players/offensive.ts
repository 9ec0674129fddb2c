// Whether a name is an obscenity or a hate term. Real names hold rude words by chance, as György and Siriporn do,
// so a term counts only where it is a whole word, unless no name could hold it.

import lists from "naughty-words";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import unhomoglyph from "unhomoglyph";
import { ENDINGS, ENGLISH_WORDS, JOINED, OFFICES, OTHER_WORDS, UNMISTAKABLE } from "./offensive-terms.ts";

/** The libraries' shorter terms are someone's name too often, as Anita and Pinto are. */
const LEAST_LETTERS = { english: 6, listed: 7 };
const LISTED_LANGUAGES = ["en", "es", "fr", "de", "pt", "ar", "hi"];

/** What people type for a letter. */
const STAND_INS: Record<string, string> = {
  a: "4@",
  b: "8",
  e: "3€",
  g: "69",
  i: "1!|",
  l: "1|",
  o: "0",
  s: "5$",
  t: "7+",
  u: "v",
};
const SYMBOLS = "@€!|$+*";

/** Two ways to write one sound, which writers of these languages mix freely. */
const SPELLINGS: Record<string, string> = { ß: "ss", ة: "ه", ى: "ي", "ँ": "ं", न्ड: "ंड", ण्ड: "ंड" };
const SPELLING = new RegExp(Object.keys(SPELLINGS).join("|"), "gu");

/** Without accents, invisible marks or case. Another script's look-alike becomes Latin only in a word that is partly Latin. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[🅐-🅩🅰-🆉]/gu, (boxed) =>
      String.fromCharCode(97 + (((boxed.codePointAt(0) ?? 0) - 0x1f150) % 32)),
    )
    .replace(/[\u0300-\u036f\u064b-\u065f\u093c]|[\u0640\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/\p{L}+/gu, (word) =>
      /[a-z]/i.test(word) ? word.replace(/[^a-zß]/giu, (letter) => unhomoglyph(letter)) : word,
    )
    .replace(SPELLING, (spelling) => SPELLINGS[spelling] ?? spelling)
    .toLowerCase()
    .replace(/(.)\1{4,}/gu, "$1$1$1$1");
}

/** A letter may be drawn out, though only i and u merely doubled, which is how real names differ. One in the middle may be starred out. */
function patternOf(term: string): string {
  return Array.from(plain(term).replaceAll(" ", ""), (letter, index) => {
    const one = `[${letter}${STAND_INS[letter] ?? ""}${index > 0 && index < term.length - 1 && /[aeiou]/.test(letter) ? "*" : ""}]`;
    return `${one}(?:${one}{${"iu".includes(letter) ? 1 : 2},4})?`;
  }).join("");
}

function anyOf(terms: readonly string[]): string {
  return `(?:${terms.map(patternOf).join("|")})`;
}

const INSIDE = new RegExp(anyOf(UNMISTAKABLE), "u");
const PHRASE = new RegExp(`^${anyOf(UNMISTAKABLE)}s?\\d*$`, "u");
const AFFIX = `(?:${JOINED.join("|")}|[\\d${SYMBOLS}])`;
const WORD = `(?:${anyOf(ENGLISH_WORDS)}(?:${ENDINGS.join("|")})?|${anyOf(OTHER_WORDS)})`;
const WHOLE = new RegExp(`^${AFFIX}{0,4}${WORD}{1,2}${AFFIX}{0,4}$`, "u");
const OFFICE = new RegExp(`^(?:the|site)?${anyOf(OFFICES)}\\d*$`, "u");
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

function isEnglishTerm(word: string): boolean {
  return (
    word.length >= LEAST_LETTERS.english &&
    english
      .getAllMatches(word)
      .some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === word.length - 1)
  );
}

export function isOffensive(name: string): boolean {
  // A capital begins a new word, as in MrPenis, but mixed capitals can disguise one too. With no capital, a space may split one.
  const split = name.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, " ");
  const joined = name.replace(/(?<=^\p{L}{2,3}) (?=\p{Ll}{2,3}$)/u, "");
  return [...new Set([name, split, joined])]
    .map(wordsIn)
    .some(
      (words) =>
        OFFICE.test(words.join("")) ||
        LISTED.has(words.join("")) ||
        words.some(
          (word, index) =>
            INSIDE.test(word) ||
            [2, 3, 4].some((count) => PHRASE.test(words.slice(index, index + count).join(""))) ||
            WHOLE.test(word) ||
            LISTED.has(word) ||
            isEnglishTerm(word),
        ),
    );
}
