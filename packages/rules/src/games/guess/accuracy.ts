// Accuracy judges a guess by what the player knew, whatever the answer then was.

import { QUICK_MS } from "../../core/player.ts";
import { isCandidate } from "./candidates.ts";
import type { GuessResult } from "./feedback.ts";
import type { Puzzle } from "./settings.ts";
import { candidatesIn } from "./variants/plain.ts";
import { rulesOf } from "./variants/registry.ts";
import type { Position, Sight } from "./variants/variant.ts";

export interface Grade {
  /** From 0 to 1. */
  readonly accuracy: number;
  /** It ruled out nothing, since the answers had settled it. Or it could not be the secret, as only a hint had shown. */
  readonly fault?: "wasted" | "hint";
}

/** The sums over a racer's guesses. */
export interface GradeTotals {
  readonly moves: number;
  readonly accuracy: number;
  readonly wasted: number;
  readonly missedHints: number;
  /** How many gaps between guesses were too short for a person. */
  readonly quick: number;
  readonly lastAt: number | null;
}

export const NO_GUESSES: GradeTotals = {
  moves: 0,
  accuracy: 0,
  wasted: 0,
  missedHints: 0,
  quick: 0,
  lastAt: null,
};

/** What a player saw when they made a guess that follows these. */
export function sightAfter(puzzle: Puzzle, guesses: readonly GuessResult[], bounds: Sight["bounds"]): Sight {
  const { min, max, maxAttempts, hints, allowed, variant, length, places } = puzzle;
  return { min, max, maxAttempts, hints, allowed, variant, length, places, guesses, bounds };
}

export function gradeGuess(
  sight: Sight,
  value: number,
  position: Position = rulesOf(sight).position(sight),
): Grade {
  const rulesOut = position.rulesOut(value);
  const accuracy = rulesOut > 0 ? Math.min(1, rulesOut / position.mostRuledOut()) : 0;
  if (sight.hints !== "none" && !position.allows(value) && isCandidate(candidatesIn(sight, "ignore"), value))
    return { accuracy, fault: "hint" };
  return rulesOut > 0 ? { accuracy } : { accuracy, fault: "wasted" };
}

export function withGrade(totals: GradeTotals, { accuracy, fault }: Grade, at: number | null): GradeTotals {
  return {
    moves: totals.moves + 1,
    accuracy: totals.accuracy + accuracy,
    wasted: totals.wasted + Number(fault === "wasted"),
    missedHints: totals.missedHints + Number(fault === "hint"),
    quick: totals.quick + Number(at !== null && totals.lastAt !== null && at - totals.lastAt < QUICK_MS),
    lastAt: at,
  };
}

export function tallyGuesses(puzzle: Puzzle, guesses: readonly GuessResult[]): GradeTotals {
  return guesses.reduce((totals, { value, seen }, index) => {
    const grade = gradeGuess(sightAfter(puzzle, guesses.slice(0, index), seen), value);
    return withGrade(totals, grade, null);
  }, NO_GUESSES);
}

/** The mean as a whole percentage, if there was a guess. An exact half rounds up, whatever order it was summed in. */
export function percentOf({ moves, accuracy }: Pick<GradeTotals, "moves" | "accuracy">): number | undefined {
  return moves === 0 ? undefined : Math.round((100 * accuracy) / moves + 1e-9);
}
