// A plain diagnosis of how someone guesses, for their host.

import { percentOf } from "./accuracy.ts";
import { legsOf, tallyOf, type Race, type Racer } from "./race.ts";

export const HABITS = ["ignores", "tens", "steps", "hint", "uneven", "halves", "reasons"] as const;
export type Habit = (typeof HABITS)[number];

const GOOD_ACCURACY = 85;

/** The sizes of the steps that were taken twice running. */
function repeatedSteps(values: readonly number[]): number[] {
  const repeated: number[] = [];
  // This runs over every guess of a room as its round ends, so it builds no list of all the steps.
  for (let index = 2; index < values.length; index++) {
    const step = (values[index] ?? 0) - (values[index - 1] ?? 0);
    if (step !== 0 && step === (values[index - 1] ?? 0) - (values[index - 2] ?? 0))
      repeated.push(Math.abs(step));
  }
  return repeated;
}

export function habitOf(race: Race, racer: Racer): Habit | undefined {
  const tally = tallyOf(race, racer);
  const accuracy = percentOf(tally);
  // Anyone can begin with 50, so one guess shows no habit.
  if (accuracy === undefined || tally.moves < 2) return undefined;
  const { variant } = race.settings;
  if (accuracy >= GOOD_ACCURACY) return variant === "lie" || variant === "digits" ? "reasons" : "halves";
  // One slip among many guesses is no habit, and a sprint has very many.
  if (tally.wasted >= Math.max(Math.min(2, tally.moves / 3), tally.moves / 6)) return "ignores";
  const steps =
    variant === "digits" ? [] : legsOf(race, racer).flatMap(({ guesses }) => repeatedSteps(guesses));
  if (steps.includes(10)) return "tens";
  if (steps.length >= Math.min(2, tally.moves - 2) && steps.length > 0) return "steps";
  return tally.missedHints > 0 ? "hint" : "uneven";
}
