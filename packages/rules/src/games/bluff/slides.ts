// A class's board, with how many doubted each answer.

import type { Guess } from "./board.ts";
import type { Bluff } from "./round.ts";

export interface BluffSlide {
  answers: (Pick<Guess, "value" | "feedback"> & { calls: number })[];
  secret: number;
  /** The attempt whose answer was the lie, or 0 if none was. It is missing from the slide on which the class looks for it. */
  lieAt?: number;
}

export function bluffSlides({ guesses, guessers, secret, lieAt }: Bluff): BluffSlide[] {
  const answers = guesses.flatMap(({ value, feedback }, index) =>
    feedback ? [{ value, feedback, calls: guessers.filter(({ call }) => call === index + 1).length }] : [],
  );
  if (!secret || answers.length === 0) return [];
  const slide = { answers, secret: secret.value };
  return [slide, { ...slide, lieAt: lieAt ?? 0 }];
}
