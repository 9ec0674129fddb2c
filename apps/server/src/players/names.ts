import { parseName, parseTitle, generateName, refuse, seededRandom, type Decision } from "@numberhall/rules";
import unhomoglyph from "unhomoglyph";
import { isOffensive, joinSpeltOut } from "./offensive.ts";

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

export function isRefused(name: string, { blocked, allowed }: WordLists, isFiltered = true): boolean {
  const words = ` ${wordsOf(name)} `;
  const permitted = allowed.filter((word) => words.includes(` ${word} `));
  // The name's own punctuation is kept for the filter, which reads some of it as letters.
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
  return blocked.some(holds) || (isFiltered && isOffensive(rest));
}

export function checkName(typed: string, words = NO_WORDS, isFiltered = true): Decision<string> {
  const name = parseName(typed);
  return name.ok && isRefused(name.value, words, isFiltered)
    ? refuse("invalid_name", "error.name.offensive")
    : name;
}

/** For a name that a teacher gives. They know their pupils, so only the operator's list overrules them. */
export function checkGivenName(typed: string, words: WordLists): Decision<string> {
  return checkName(typed, words, false);
}

/** For what a group calls itself, a challenge or a lesson. */
export function checkTitle(typed: string, words: WordLists, isFiltered = true): Decision<string> {
  const title = parseTitle(typed);
  return title.ok && isRefused(title.value, words, isFiltered)
    ? refuse("invalid_request", "error.title.offensive")
    : title;
}

/** A generated name that is always the same for this player. */
export function standInName(playerId: string): string {
  return generateName(seededRandom(Buffer.from(playerId.padEnd(4)).readUInt32LE()));
}

const blockedUnder = new WeakMap<WordLists, Map<string, boolean>>();
const VERDICTS_KEPT = 20_000;

/** A name may have been blocked since it was given. A class's page asks about every name at every change. */
function isBlocked(name: string, words: WordLists): boolean {
  if (words.blocked.length === 0) return false;
  const verdicts = blockedUnder.get(words) ?? new Map<string, boolean>();
  if (verdicts.size >= VERDICTS_KEPT) verdicts.clear();
  const verdict = verdicts.get(name) ?? isRefused(name, words, false);
  blockedUnder.set(words, verdicts.set(name, verdict));
  return verdict;
}

interface Player {
  readonly playerId: string;
  readonly isPupil?: boolean;
  readonly isHidden?: boolean;
}

/**
 * Which name an audience sees of a player who goes by `name`: their own `group`, a room that `guests` can be in, or
 * the `public` of boards, pages and replays. The name on a class's list never leaves that class, and nobody sees
 * one that the operator has blocked.
 */
export function nameFor(audience: "group" | "guests", player: Player, name: string, words: WordLists): string;
export function nameFor(audience: "public", player: Player, name: string, words: WordLists): string | null;
export function nameFor(audience: string, player: Player, name: string, words: WordLists): string | null {
  if (audience === "public" && (player.isPupil || player.isHidden)) return null;
  const isKeptFrom = audience === "guests" && player.isPupil;
  return isKeptFrom || isBlocked(name, words) ? standInName(player.playerId) : name;
}

/** For searching. It drops case, accents and invisible marks, because nobody can be expected to type them. */
export function foldName(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .trim()
    .toLowerCase();
}

const lookAlikes = new Map<string, string>();
const LOOK_ALIKES_KEPT = 20_000;

function looksOf(name: string): string {
  if (lookAlikes.size >= LOOK_ALIKES_KEPT) lookAlikes.clear();
  const looks =
    lookAlikes.get(name) ??
    unhomoglyph(name.normalize("NFKC").replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")).toLowerCase();
  lookAlikes.set(name, looks);
  return looks;
}

/** Whether a reader could take one for the other, as with Alex and AIex. */
export function areNamesakes(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase() || looksOf(a) === looksOf(b);
}
