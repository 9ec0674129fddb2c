// Whether a name is an obscenity or a hate term. Real names hold rude words by chance, as György and Siriporn do,
// so a term counts only where it is a whole word, unless no name could hold it.

import lists from "naughty-words";
import {
  collapseDuplicatesTransformer,
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
  remapCharactersTransformer,
  resolveLeetSpeakTransformer,
} from "obscenity";
import unhomoglyph from "unhomoglyph";
import {
  ENGLISH_WORDS,
  JOINED,
  OFFICES,
  OTHER_WORDS,
  REAL_NAMES,
  SIGNS,
  UNMISTAKABLE,
} from "./offensive-terms.ts";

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

/** The text on each side of a term that was found. */
interface Found {
  readonly before: string;
  readonly term: string;
  readonly after: string;
}

/** Whether a term counts where it was found. */
type Test = (found: Found) => boolean;

/** These are typed for letters, so they do not end a word. */
const SYMBOLS = "@€!|$+*";
const PARTS = [...JOINED, ...ENGLISH_WORDS, ...OTHER_WORDS].map(plain).join("|");
const COMPOUND = `(?:${PARTS}|[\\d${SYMBOLS}])*`;
const COMPOUND_BEFORE = new RegExp(`(?:^| )${COMPOUND}$`);
const COMPOUND_AFTER = new RegExp(`^${COMPOUND}(?: |$)`);
const ENGLISH_ENDING = /^(?:s|z|ing|ty)/;

/** It counts inside any word, but across a space only as whole words, with at most a plural and a number after it. */
const isUnmistakable: Test = ({ before, term, after }) =>
  !term.includes(" ") || (/(^| )$/.test(before) && /^s?\d*( |$)/.test(after));

/** Its word is made of rude words and what people join to them, and of nothing else. */
const isWord: Test = ({ before, after }) => COMPOUND_BEFORE.test(before) && COMPOUND_AFTER.test(after);

const isEnglishWord: Test = (found) =>
  isWord(found) || isWord({ ...found, after: found.after.replace(ENGLISH_ENDING, "") });

const isWholeName: Test = ({ before, after }) => /^((the|site) ?)?$/.test(before) && /^s?\d*$/.test(after);

const terms = new DataSet<Test>();

/** `gap` is the pattern for what may come between two of a term's letters. */
function addTerms(list: readonly string[], test: Test, gap = ""): void {
  terms.addPhrase((phrase) => {
    for (const term of list)
      phrase.addPattern(parseRawPattern(Array.from(plain(term).replaceAll(" ", "")).join(gap)));
    return phrase.setMetadata(test);
  });
}

addTerms(UNMISTAKABLE, isUnmistakable, "[ ]");
addTerms(OFFICES, isWholeName, "[ ]");
addTerms(ENGLISH_WORDS, isEnglishWord);
addTerms(OTHER_WORDS, isWord);

const matcher = new RegExpMatcher({
  ...terms.build(),
  whitelistedTerms: REAL_NAMES,
  blacklistMatcherTransformers: [
    resolveLeetSpeakTransformer(),
    remapCharactersTransformer({ b: "8", e: "€", g: "9", t: "+" }),
    // A doubled letter is how many real names differ from a term, unless it is an i or a u. One term has three of k.
    collapseDuplicatesTransformer({
      defaultThreshold: 2,
      customThresholds: new Map(Object.entries({ i: 1, u: 1, k: 3 })),
    }),
  ],
});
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

function holdsTerm(text: string): boolean {
  return matcher.getAllMatches(text).some((match) => {
    const [start, end] = [match.startIndex, match.endIndex + 1];
    const found = { before: text.slice(0, start), term: text.slice(start, end), after: text.slice(end) };
    return terms.getPayloadWithPhraseMetadata(match).phraseMetadata?.(found);
  });
}

function isEnglishTerm(word: string): boolean {
  return (
    word.length >= LEAST_LETTERS.english &&
    english
      .getAllMatches(word)
      .some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === word.length - 1)
  );
}

/** A transformer reads a character in only one way, so a name that can be read in several is checked in each. */
function readingsOf(name: string): Set<string> {
  return new Set([
    name,
    // A capital begins a new word, as in MrPenis, but mixed capitals can disguise one too.
    name.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, " "),
    // A space before a small letter may hide one word, as in "sh it", where a surname would have a capital.
    name.replace(/(?<=^\p{L}{2,3}) (?=\p{Ll}{2,3}$)/u, ""),
    // A letter that is drawn out may stand for one, or for two.
    ...["$1", "$1$1"].map((letters) => name.replace(/(.)\1{2,}/giu, letters)),
    // A 1 or a bar may be an l, a v may be a u, and a star may be any vowel.
    name.replace(/[1|](?=[\p{L}\d]*\p{L})/gu, "l"),
    name.replace(/v/gi, "u"),
    ...Array.from("aeiou", (vowel) => name.replace(/(?<=\p{L})\*(?=\p{L})/gu, vowel)),
  ]);
}

export function isOffensive(name: string): boolean {
  if (SIGNS.test(name)) return true;
  return Array.from(readingsOf(name), wordsIn).some(
    (words) =>
      holdsTerm(words.join(" ")) ||
      LISTED.has(words.join("")) ||
      words.some((word) => LISTED.has(word) || isEnglishTerm(word)),
  );
}
