// A player's finished round, graded on their own device.

import type { GuessRound } from "@numberhall/protocol";
import { puzzlesOf, roundLessonOf, type GradedPuzzle, type Played } from "@numberhall/rules/guess";
import { sentences, t } from "../../app/text.ts";
import type { Tone } from "../../ui/tones.ts";

/** Empty until the round's secrets are shown, and for someone who only watched. */
export function ownPuzzles(round: GuessRound): Played[] {
  const { standing, secret, lieAt, legs, guesses } = round;
  if (!standing || secret === undefined) return [];
  const [values, seen] = [guesses.map(({ value }) => value), guesses.map(({ seen }) => seen)];
  return puzzlesOf(round, { secret, lieAt, legs, guesses: values, seen });
}

export function lessonText(puzzles: readonly GradedPuzzle[], own: boolean): string {
  return sentences(...roundLessonOf(puzzles, own).map((each) => t(each)));
}

export function toneFor(accuracy: number): Tone {
  if (accuracy >= 85) return "mint";
  return accuracy >= 60 ? "sun" : "coral";
}
