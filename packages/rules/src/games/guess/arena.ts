// Plays a strategy against every secret of a puzzle, so that luck and speed have no say in how it ranks.

import { rulesText } from "@numberhall/messages";
import { seededRandom, type Random } from "../../core/random.ts";
import { sightAfter } from "./accuracy.ts";
import type { GuessResult } from "./feedback.ts";
import { LIE_WITHIN, type Puzzle } from "./settings.ts";
import { checkGuess, rulesOf } from "./variants/registry.ts";
import { everyLeg } from "./variants/sprint.ts";
import type { Hidden, Sight } from "./variants/variant.ts";

export type Strategy = (view: Sight, random: Random) => unknown;

export interface ArenaRound {
  readonly puzzle: Puzzle;
  readonly hidden: Hidden;
}

export interface ArenaResult {
  wins: number;
  /** Over the wins. Both are undefined without one. */
  meanAttempts?: number;
  worst?: number;
  /** Rounds that were lost to a guess that the rules refuse, or to an exception. */
  faults: number;
  firstFault?: { round: ArenaRound; guesses: number[]; cause: unknown };
}

/** A strategy that throws this loses every round that is left. */
export class Forfeit extends Error {}

/** Every way to deal a puzzle, or `most` of them. They are shuffled, so that one secret does not give away the next. */
export function arenaRounds(
  puzzle: Puzzle,
  most: number,
  seed: number,
): { rounds: ArenaRound[]; total: number } {
  const lies = puzzle.variant === "lie" ? LIE_WITHIN : 1;
  const parts = (puzzle.variant === "sprint" ? everyLeg() : [puzzle]).map((each) => ({
    puzzle: each,
    ...rulesOf(each).secrets(each),
  }));
  const total = parts.reduce((sum, { count }) => sum + count, 0) * lies;
  const roundAt = (index: number): ArenaRound => {
    let place = Math.floor(index / lies);
    const lieAt = lies > 1 ? 1 + (index % lies) : undefined;
    for (const part of parts) {
      if (place < part.count) return { puzzle: part.puzzle, hidden: { value: part.at(place), lieAt } };
      place -= part.count;
    }
    throw new RangeError("There are not that many rounds.");
  };
  // This is a shuffle that stops early and keeps only the places that it has touched, since there may be billions.
  const [random, moved, rounds] = [seededRandom(seed), new Map<number, number>(), [] as ArenaRound[]];
  for (let next = 0; next < Math.min(most, total); next++) {
    const drawn = next + random(total - next);
    rounds.push(roundAt(moved.get(drawn) ?? drawn));
    moved.set(drawn, moved.get(next) ?? next);
  }
  return { rounds, total };
}

/** Many rounds begin alike, so each position is worked out once. */
export function mostAccurate(): Strategy {
  const known = new Map<string, number>();
  return (view) => {
    const key = JSON.stringify([view.max, view.guesses]);
    const guess = known.get(key) ?? rulesOf(view).position(view).bestGuess();
    known.set(key, guess);
    return guess;
  };
}

/** Fills `answers` as it goes, so that a fault can be reported with the guesses before it. */
async function play(
  strategy: Strategy,
  { puzzle, hidden }: ArenaRound,
  answers: GuessResult[],
  random: Random,
): Promise<boolean> {
  while (answers.length < puzzle.maxAttempts) {
    const view = structuredClone(sightAfter(puzzle, answers, undefined));
    const given = await strategy(view, random);
    const guess = checkGuess(puzzle, answers, given);
    if (!guess.ok)
      throw new Error(
        rulesText("rules.guess.refusedGuess", { given: String(given), why: guess.error.message }),
      );
    answers.push(rulesOf(puzzle).judge(puzzle, hidden, answers, guess.value));
    if (guess.value === hidden.value) return true;
  }
  return false;
}

export async function runArena(
  strategy: Strategy,
  rounds: readonly ArenaRound[],
  seed: number,
): Promise<ArenaResult> {
  // The rounds were drawn from the seed itself, and a strategy must not draw the same numbers.
  const random = seededRandom(~seed);
  const result: ArenaResult = { wins: 0, faults: 0 };
  let attempts = 0;
  for (const [index, round] of rounds.entries()) {
    const answers: GuessResult[] = [];
    try {
      if (!(await play(strategy, round, answers, random))) continue;
      attempts += answers.length;
      result.meanAttempts = attempts / ++result.wins;
      result.worst = Math.max(result.worst ?? 0, answers.length);
    } catch (cause) {
      const fault = { round, guesses: answers.map(({ value }) => value), cause };
      if (cause instanceof Forfeit)
        return { ...result, faults: result.faults + rounds.length - index, firstFault: fault };
      result.faults++;
      result.firstFault ??= fault;
    }
  }
  return result;
}

/** More wins come first, and then fewer attempts. */
export function compareResults(a: ArenaResult, b: ArenaResult): number {
  return b.wins - a.wins || (a.meanAttempts ?? 0) - (b.meanAttempts ?? 0);
}
