// What differs between the kinds of puzzle. A sprint is a run of plain puzzles, so it needs none of this.

import type { Decision } from "../../../core/decision.ts";
import type { Advice } from "../../../core/game.ts";
import type { Level } from "../../../core/player.ts";
import type { Random } from "../../../core/random.ts";
import type { Bounds, GuessResult } from "../feedback.ts";
import type { Puzzle } from "../settings.ts";

/** The part of a player's view that a guess is chosen from. */
export interface Sight extends Puzzle {
  readonly guesses: readonly GuessResult[];
  /** On an open board, what everyone's guesses have left. */
  readonly bounds?: Bounds;
}

/** All that decides a player's answers, and is kept from them. */
export interface Hidden {
  readonly value: number;
  /** In One lie, the attempt whose answer is false. */
  readonly lieAt?: number;
}

/** What a player knows before a guess. */
export interface Position {
  /** How many equally likely possibilities fit every answer and hint. */
  readonly count: number;
  /** How many of them a guess rules out, on average. */
  rulesOut(value: number): number;
  /** The most that any allowed guess rules out. */
  mostRuledOut(): number;
  /** The guess that does so. Ties go to a guess that could hit, and then to the lowest. */
  bestGuess(): number;
  /** Whether the secret can still be this. */
  allows(value: number): boolean;
}

export interface Variant {
  /** Every secret, in order. */
  secrets(puzzle: Puzzle): { count: number; at: (index: number) => number };
  check(puzzle: Puzzle, earlier: readonly GuessResult[], input: unknown): Decision<number>;
  judge(puzzle: Puzzle, hidden: Hidden, earlier: readonly GuessResult[], value: number): GuessResult;
  position(sight: Sight): Position;
  /** `position` is passed in, because grading the guess needs the same work. */
  choose(sight: Sight, level: Level, random: Random, position: Position): number;
  advise(sight: Sight): Advice;
}

/** What a guess rules out on average, given the sum of the squared sizes of the groups that its misses leave. */
export function ruledOut(count: number, squares: number): number {
  return count - squares / count;
}

/** Picks the guess that leaves the least, from guesses in rising order. */
export function leavingLeast(
  guesses: Iterable<number>,
  squaresOf: (guess: number) => number,
  couldHit: (guess: number) => boolean,
): { guess: number; squares: number } {
  let best = { guess: 0, squares: Infinity };
  for (const guess of guesses) {
    const squares = squaresOf(guess);
    if (squares < best.squares || (squares === best.squares && couldHit(guess) && !couldHit(best.guess)))
      best = { guess, squares };
  }
  return best;
}
