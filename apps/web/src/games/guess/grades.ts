// A player's finished round, graded on their own device.
import type { GuessRound } from "@numberhall/protocol";
import { gradeGuesses, puzzlesOf, worstOf, type GradedGuess, type Played } from "@numberhall/rules/guess";
import type { Tone } from "../../ui/tones.ts";

export interface Graded extends Played {
  steps: GradedGuess[];
}

/** A sprint's last secret is left out if time ran out before any guess at it. */
export function grade(puzzles: readonly Played[]): Graded[] {
  return puzzles
    .filter(({ values }, index) => index === 0 || values.length > 0)
    .map((played) => ({ ...played, steps: gradeGuesses(played) }));
}

/** Empty until the round's secrets are shown, and for someone who only watched. */
export function ownPuzzles(round: GuessRound): Played[] {
  const { standing, secret, lieAt, legs, guesses } = round;
  if (!standing || secret === undefined) return [];
  const [values, seen] = [guesses.map(({ value }) => value), guesses.map(({ seen }) => seen)];
  return puzzlesOf(round, { secret, lieAt, legs, guesses: values, seen });
}

/** The puzzle that has the most to teach. */
export function weakestOf(puzzles: readonly Graded[]): Graded | undefined {
  const worst = worstOf(puzzles.flatMap(({ steps }) => steps));
  return puzzles.find(({ steps }) => worst && steps.includes(worst));
}

export function toneFor(accuracy: number): Tone {
  if (accuracy >= 85) return "mint";
  return accuracy >= 60 ? "sun" : "coral";
}
