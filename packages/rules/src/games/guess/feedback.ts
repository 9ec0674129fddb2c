// The answer to a guess, its hint, and the words for both.

import { message, type Message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { parseWholeNumber } from "../../core/typed-input.ts";
import type { HintKind, Puzzle } from "./settings.ts";

/** Only a code can be "wrong", since it is neither low nor high. */
export type Feedback = "low" | "high" | "correct" | "wrong";

export interface Bounds {
  low: number;
  high: number;
}

export type Hint =
  | { kind: "above" | "below"; value: number }
  | { kind: "warmer" | "colder" | "same" }
  | { kind: "divisible" | "indivisible"; value: number };

export interface GuessResult {
  value: number;
  attempt: number;
  feedback: Feedback;
  hint?: Hint;
  /** For a code: the digits in the right place, and the right digits in a wrong place. */
  placed?: number;
  misplaced?: number;
  /** In a sprint, the secret that this last attempt missed. */
  secret?: number;
  /** On an open board, what everyone's guesses had left before this one. */
  seen?: Bounds;
}

/** The same answer with its guess, and the number of a halfway hint, on another scale. */
export function convertResult(result: GuessResult, convert: (value: number) => number): GuessResult {
  const { hint } = result;
  const converted = { ...result, value: convert(result.value) };
  if (hint?.kind === "above" || hint?.kind === "below")
    converted.hint = { ...hint, value: convert(hint.value) };
  return converted;
}

export function isAllowed(value: number, allowed: Puzzle["allowed"]): boolean {
  return allowed === "any" || (value % 2 === 0) === (allowed === "even");
}

export function checkNumber(
  puzzle: Puzzle,
  earlier: readonly GuessResult[],
  input: unknown,
): Decision<number> {
  const parsed = parseWholeNumber(input);
  return parsed.ok ? checkValue(puzzle, earlier, parsed.value) : parsed;
}

export function checkValue(puzzle: Puzzle, earlier: readonly GuessResult[], value: number): Decision<number> {
  const { min, max, allowed } = puzzle;
  if (value < min || value > max)
    return refuse("invalid_move", "error.guess.outOfRange", { value, min, max });
  if (!isAllowed(value, allowed)) return refuse("invalid_move", "error.guess.notAllowed", { allowed });
  if (earlier.some((guess) => guess.value === value))
    return refuse("invalid_move", "error.guess.repeated", { value });
  return accept(value);
}

function nthPrime(n: number): number {
  const primes = [2];
  for (let candidate = 3; primes.length < n; candidate += 2) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes.at(-1) ?? 2;
}

function hintFor(
  kind: Exclude<HintKind, "none">,
  secret: number,
  value: number,
  previous: GuessResult,
): Hint {
  switch (kind) {
    case "halfway": {
      const half = Math.floor(Math.abs(secret - value) / 2);
      return value < secret ? { kind: "above", value: value + half } : { kind: "below", value: value - half };
    }
    case "warmth": {
      const gained = Math.abs(secret - previous.value) - Math.abs(secret - value);
      return { kind: gained > 0 ? "warmer" : gained < 0 ? "colder" : "same" };
    }
    case "divisor": {
      const prime = nthPrime((previous.attempt + 1) / 2);
      return { kind: secret % prime === 0 ? "divisible" : "indivisible", value: prime };
    }
  }
}

export function judgeGuess(
  hints: HintKind,
  secret: number,
  earlier: readonly GuessResult[],
  value: number,
): GuessResult {
  const attempt = earlier.length + 1;
  const feedback = value < secret ? "low" : value > secret ? "high" : "correct";
  const previous = earlier.at(-1);
  if (hints === "none" || feedback === "correct" || attempt % 2 === 1 || !previous) {
    return { value, attempt, feedback };
  }
  return { value, attempt, feedback, hint: hintFor(hints, secret, value, previous) };
}

export function feedbackMessage(feedback: Feedback): Message {
  return message("rules.guess.feedback", { feedback });
}

/** The whole answer to a guess, short of its hint. */
export function answerMessage({ feedback, placed = 0, misplaced = 0 }: GuessResult): Message {
  return feedback === "wrong"
    ? message("rules.guess.pegs", { placed, misplaced })
    : feedbackMessage(feedback);
}

export function attemptMessage(used: number, maxAttempts: number): Message {
  return message("rules.guess.attempt", { attempt: Math.min(used + 1, maxAttempts), max: maxAttempts });
}

/** For a decimal race, since its range does not show how fine it is. */
export function placesMessage({ places }: Pick<Puzzle, "places">): Message | undefined {
  return places ? message("rules.guess.places", { places }) : undefined;
}

export function winMessage(secret: number, attempts: number): Message {
  return message("rules.guess.win", { secret, attempts });
}

/** A hint in a few words, to go beside its guess. */
export function shortHintMessage(hint: Hint): Message {
  return message("rules.guess.shortHint", { kind: hint.kind, value: "value" in hint ? hint.value : 0 });
}

export function hintMessage(hint: Hint): Message {
  switch (hint.kind) {
    case "above":
      return message("rules.guess.hint.above", { value: hint.value });
    case "below":
      return message("rules.guess.hint.below", { value: hint.value });
    case "warmer":
      return message("rules.guess.hint.warmer");
    case "colder":
      return message("rules.guess.hint.colder");
    case "same":
      return message("rules.guess.hint.same");
    case "divisible":
      return message("rules.guess.hint.divisible", { value: hint.value });
    case "indivisible":
      return message("rules.guess.hint.indivisible", { value: hint.value });
  }
}
