import type { Advice, Level } from "../../core/game.ts";
import { between, type Random } from "../../core/random.ts";
import { formatNumber } from "../../words.ts";
import {
  candidatesAfter,
  enumerate,
  middleCandidate,
  within,
  type Candidates,
  type Reading,
} from "./candidates.ts";
import type { GuessResult } from "./feedback.ts";
import type { Puzzle } from "./settings.ts";

/** The part of a player's view that a guess is chosen from. */
export interface Sight extends Puzzle {
  readonly guesses: readonly GuessResult[];
  /** On an open board, what everyone's guesses have left. */
  readonly bounds?: { low: number; high: number };
}

function candidatesIn(sight: Sight, reading: Reading): Candidates {
  const own = candidatesAfter(sight, sight.guesses, reading);
  return sight.bounds ? within(own, sight.bounds.low, sight.bounds.high) : own;
}

export function chooseGuess(sight: Sight, level: Level, random: Random): number {
  if (level === "perfect") return middleCandidate(candidatesIn(sight, "full"));
  if (level === "easy") {
    // Careless: anywhere that its own guesses leave, whatever the hints and rivals showed.
    const { count, at } = enumerate(candidatesAfter(sight, sight.guesses, "ignore"));
    return at(random(count));
  }
  const { count, at } = enumerate(candidatesIn(sight, "bound"));
  const quarter = Math.floor(count / 4);
  return at(between(quarter, count - 1 - quarter, random));
}

export function adviseGuess(sight: Sight): Advice {
  const candidates = candidatesIn(sight, "full");
  const { count, at } = enumerate(candidates);
  const value = middleCandidate(candidates);
  const [first, last] = [formatNumber(at(0)), formatNumber(at(count - 1))];
  if (count === 1) return { value, reason: `Only ${first} fits everything that you have been told.` };
  if (count === 2)
    return { value, reason: `Only ${first} and ${last} fit everything that you have been told.` };
  return {
    value,
    reason: `It is the middle of the ${formatNumber(count)} numbers left from ${first} to ${last}, so either answer rules out half.`,
  };
}
