// How someone guesses, in words for their host.
import { percentOf, type GradeTotals } from "./accuracy.ts";
import { scaled } from "./decimals.ts";
import { legsOf, tallyOf, type Race, type Racer } from "./race.ts";

const GUESSES_BEFORE_A_HINT = 2;

/** Whether they guessed only numbers that the hints had left. One slip is let off in a long round. */
export function usedHints({ settings }: Race, { moves, missedHints }: GradeTotals): boolean | undefined {
  const afterHints = moves - GUESSES_BEFORE_A_HINT;
  return settings.hints === "none" || afterHints <= 0 ? undefined : missedHints * 5 < afterHints;
}

type Habit = "ignores" | "tens" | "steps" | "hint" | "uneven" | "halves" | "reasons";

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

/** A plain diagnosis of how someone guesses, for their host. */
export function habitOf(race: Race, racer: Racer): Habit | undefined {
  const tally = tallyOf(race, racer);
  const accuracy = percentOf(tally);
  // Anyone can begin with 50, so one guess shows no habit.
  if (accuracy === undefined || tally.moves < 2) return undefined;
  const { variant, places } = race.settings;
  // Halving alone is accurate even with hints, so they are looked at first.
  if (usedHints(race, tally) === false && tally.wasted < tally.missedHints) return "hint";
  if (accuracy >= GOOD_ACCURACY) return variant === "lie" || variant === "digits" ? "reasons" : "halves";
  // One slip among many guesses is no habit, and a sprint has very many.
  if (tally.wasted >= Math.max(Math.min(2, tally.moves / 3), tally.moves / 6)) return "ignores";
  const whole = (value: number): number => scaled(value, places);
  const steps =
    variant === "digits"
      ? []
      : legsOf(race, racer).flatMap(({ guesses }) => repeatedSteps(guesses.map(whole)));
  if (steps.includes(whole(10))) return "tens";
  if (steps.length >= Math.min(2, tally.moves - 2) && steps.length > 0) return "steps";
  return usedHints(race, tally) === false ? "hint" : "uneven";
}
