// The review of the player's own round, in a line for each guess.

import { formatNumber, t } from "@numberhall/messages";
import type { RoundOf } from "@numberhall/protocol";
import { accuracyOf, gradeGuesses, lessonOf, openingOf, puzzlesOf } from "@numberhall/rules/guess";
import { table } from "../../terminal/output.ts";

type Round = RoundOf<"guess">;

export function review(round: Round): string[] {
  const { secret, lieAt, legs, guesses, standing } = round;
  if (secret === undefined || standing?.accuracy === undefined) return [];
  const [values, seen] = [guesses.map(({ value }) => value), guesses.map(({ seen }) => seen)];
  const steps = puzzlesOf(round, { secret, lieAt, legs, guesses: values, seen }).flatMap(gradeGuesses);
  const rows = steps.map((step) => [
    { quantity: formatNumber(step.value) },
    { quantity: t("terminal.guess.review.percent", { accuracy: accuracyOf([step]) ?? 0 }) },
    { quantity: formatNumber(step.best.value) },
    step.lie ? t("terminal.guess.review.lie") : "",
  ]);
  const headings = [
    t("terminal.guess.column.guess"),
    t("terminal.guess.column.accuracy"),
    t("terminal.guess.column.best"),
    "",
  ];
  return [
    t("terminal.guess.review.accuracy", {
      accuracy: standing.accuracy,
      lesson: t(lessonOf(steps, round, true)),
    }),
    // A sprint has too many guesses to list, and a flawless round has nothing to compare.
    ...(legs || (standing.accuracy === 100 && !lieAt) ? [] : table(headings, rows)),
  ];
}

/** A fair round says nothing. `commitment` is the last one that was shown before the secret was. */
export function unfairness(round: Round, commitment: string | undefined): string[] {
  const { number, secret, salt, lieAt, legs } = round;
  if (!commitment || secret === undefined || salt === undefined) return [];
  return openingOf({ proofId: round.proofId, number }, { secret, salt, lieAt, legs }, commitment)
    ? []
    : [t("terminal.room.unfair")];
}
