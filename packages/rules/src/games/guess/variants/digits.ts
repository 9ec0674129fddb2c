// The secret is a code of different digits from 1 to 9. An answer counts the right digits in and out of place.

import { message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../../../core/decision.ts";
import { pick } from "../../../core/random.ts";
import { parseWholeNumber } from "../../../core/typed-input.ts";
import type { GuessResult } from "../feedback.ts";
import type { Puzzle } from "../settings.ts";
import { leavingLeast, ruledOut, type Position, type Sight, type Variant } from "./variant.ts";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** An easy bot remembers only this many answers. */
const EASY_MEMORY = 2;
/** An answer is coded as the digits out of their place times this, plus the digits in common. */
const ANSWER_BASE = 5;

export function digitsOf(code: number): number[] {
  return Array.from(String(code), Number);
}

/** Finding the best guess compares a million pairs. So a code is packed: a nibble for each digit, and above them its set of digits. */
function pack(code: number): number {
  let packed = 0;
  for (let [rest, shift] = [code, 0]; rest > 0; [rest, shift] = [Math.floor(rest / 10), shift + 4])
    packed |= ((rest % 10) << shift) | (1 << (15 + (rest % 10)));
  return packed;
}

function unpack(packed: number): number {
  return Number((packed & 0xffff).toString(16));
}

const SET_SIZES = /* @__PURE__ */ Uint8Array.from(
  { length: 512 },
  (_, set) => set.toString(2).replaceAll("0", "").length,
);

function answerTo(guess: number, secret: number): number {
  let different = guess ^ secret;
  different |= different >> 1;
  different = (different | (different >> 2)) & 0x1111;
  return (((different * 0x1111) >> 12) & 15) * ANSWER_BASE + (SET_SIZES[(guess & secret) >> 16] ?? 0);
}

/** In rising order. Of the `alike` digits, only the lowest that is still free is tried in each place. */
function codesOf(length: number, alike: readonly number[] = []): number[] {
  const codes: number[] = [];
  const extend = (nibbles: number, set: number, left: number): void => {
    if (left === 0) return void codes.push(nibbles | (set << 16));
    const isFree = (digit: number): boolean => (set & (1 << (digit - 1))) === 0;
    const firstAlike = alike.find(isFree);
    for (const digit of DIGITS) {
      if (isFree(digit) && (digit === firstAlike || !alike.includes(digit)))
        extend((nibbles << 4) | digit, set | (1 << (digit - 1)), left - 1);
    }
  };
  extend(0, 0, length);
  return codes;
}

const allCodes = new Map<number, readonly number[]>();

function everyCode({ length = 3 }: Puzzle): readonly number[] {
  const codes = allCodes.get(length) ?? codesOf(length);
  allCodes.set(length, codes);
  return codes;
}

function fitting(puzzle: Puzzle, guesses: readonly GuessResult[]): readonly number[] {
  return guesses.reduce((codes, { value, placed = 0, misplaced = 0 }) => {
    const guess = pack(value);
    const answer = ((puzzle.length ?? 3) - placed) * ANSWER_BASE + placed + misplaced;
    return codes.filter((code) => answerTo(guess, code) === answer);
  }, everyCode(puzzle));
}

const groups = /* @__PURE__ */ new Uint16Array(ANSWER_BASE * ANSWER_BASE);

function squaresLeft(guess: number, codes: Int32Array): number {
  groups.fill(0);
  for (const code of codes) {
    const answer = answerTo(guess, code);
    groups[answer] = (groups[answer] ?? 0) + 1;
  }
  // The first answers have no digit out of place, and so are hits.
  let squares = 0;
  for (let answer = ANSWER_BASE; answer < groups.length; answer++) squares += (groups[answer] ?? 0) ** 2;
  return squares;
}

function position(sight: Sight): Position {
  const codes = Int32Array.from(fitting(sight, sight.guesses));
  const count = codes.length;
  let found: { guess: number; squares: number } | undefined;
  const best = (): { guess: number; squares: number } => {
    // Nothing tells apart the digits that have not been tried, so one of each kind of guess stands for the rest.
    const tried = sight.guesses.flatMap(({ value }) => digitsOf(value));
    const untried = DIGITS.filter((digit) => !tried.includes(digit));
    return (found ??= leavingLeast(
      untried.length > 1 ? codesOf(sight.length ?? 3, untried) : everyCode(sight),
      (guess) => squaresLeft(guess, codes),
      (guess) => codes.includes(guess),
    ));
  };
  return {
    count,
    rulesOut: (value) => ruledOut(count, squaresLeft(pack(value), codes)),
    mostRuledOut: () => ruledOut(count, (found ?? best()).squares),
    bestGuess: () => unpack((found ?? best()).guess),
    allows: (value) => codes.includes(pack(value)),
  };
}

function check({ length = 3 }: Puzzle, earlier: readonly GuessResult[], input: unknown): Decision<number> {
  // People write a code with gaps, commas or dashes between its digits.
  const typed = typeof input === "string" ? input.replace(/(\p{Nd})[\s,\p{Pd}]+(?=\p{Nd})/gu, "$1") : input;
  const parsed = parseWholeNumber(typed);
  if (!parsed.ok) return parsed;
  const { value } = parsed;
  const digits = digitsOf(value);
  const written = typeof typed === "string" ? (typed.match(/\p{Nd}/gu)?.length ?? 0) : digits.length;
  if (value < 0 || written !== length) return refuse("invalid_move", "error.guess.codeLength", { length });
  if (digits.length < length || digits.includes(0)) return refuse("invalid_move", "error.guess.codeZero");
  const twice = digits.find((digit, place) => digits.indexOf(digit) < place);
  if (twice !== undefined) return refuse("invalid_move", "error.guess.codeTwice", { digit: twice });
  if (earlier.some((guess) => guess.value === value))
    return refuse("invalid_move", "error.guess.repeated", { value });
  return accept(value);
}

export const digits: Variant = {
  secrets(puzzle) {
    const codes = everyCode(puzzle);
    return { count: codes.length, at: (index) => unpack(codes[index] ?? 0) };
  },
  check,
  judge({ length = 3 }, secret, earlier, value) {
    const answer = answerTo(pack(value), pack(secret.value));
    const placed = length - Math.floor(answer / ANSWER_BASE);
    const feedback = placed === length ? "correct" : "wrong";
    return {
      value,
      attempt: earlier.length + 1,
      feedback,
      placed,
      misplaced: (answer % ANSWER_BASE) - placed,
    };
  },
  position,
  choose(sight, level, random, known) {
    if (level === "perfect") return known.bestGuess();
    const tried = sight.guesses.map(({ value }) => pack(value));
    const codes = fitting(sight, level === "easy" ? sight.guesses.slice(-EASY_MEMORY) : sight.guesses);
    const untried = codes.filter((code) => !tried.includes(code));
    return unpack(pick(untried, random));
  },
  advise(sight) {
    const known = position(sight);
    const [value, { count }] = [known.bestGuess(), known];
    if (count === 1) return { value, message: message("rules.guess.advice.oneCode") };
    if (sight.guesses.length === 0) return { value, message: message("rules.guess.advice.codeFirst") };
    return { value, message: message("rules.guess.advice.code", { count, fits: known.allows(value) }) };
  },
};
