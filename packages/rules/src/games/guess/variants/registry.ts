// Hands each question about a puzzle to the rules of its variant.

import type { Decision } from "../../../core/decision.ts";
import type { Advice } from "../../../core/game.ts";
import type { Level } from "../../../core/player.ts";
import type { Random } from "../../../core/random.ts";
import type { GuessResult } from "../feedback.ts";
import type { Puzzle } from "../settings.ts";
import { decimal } from "./decimal.ts";
import { digits } from "./digits.ts";
import { lie } from "./lie.ts";
import { plain } from "./plain.ts";
import type { Hidden, Sight, Variant } from "./variant.ts";

export function rulesOf({ variant, places }: Puzzle): Variant {
  if (places) return decimal;
  return variant === "lie" ? lie : variant === "digits" ? digits : plain;
}

export function checkGuess(
  puzzle: Puzzle,
  earlier: readonly GuessResult[],
  input: unknown,
): Decision<number> {
  return rulesOf(puzzle).check(puzzle, earlier, input);
}

/** The answers that these guesses get, one after another. */
export function answersTo(puzzle: Puzzle, hidden: Hidden, values: readonly number[]): GuessResult[] {
  const answers: GuessResult[] = [];
  for (const value of values) answers.push(rulesOf(puzzle).judge(puzzle, hidden, answers, value));
  return answers;
}

export function chooseGuess(sight: Sight, level: Level, random: Random): number {
  const rules = rulesOf(sight);
  return rules.choose(sight, level, random, rules.position(sight));
}

export function adviseGuess(sight: Sight): Advice {
  return rulesOf(sight).advise(sight);
}
