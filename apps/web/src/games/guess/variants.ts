// How the page names each kind of race and each difficulty.
import { PUZZLES, type Difficulty, type VariantName } from "@numberhall/rules/guess";
import { message, type Message } from "../../app/text.ts";

export function variantName(variant: VariantName): Message {
  return message("page.guess.variant.name", { variant });
}

export function difficultyName(difficulty: string): Message {
  return message("page.guess.difficulty.name", { difficulty });
}

export function difficultyNote(difficulty: Difficulty): Message {
  const { min, max, maxAttempts } = PUZZLES[difficulty];
  return message("page.guess.difficulty.note", { difficulty, min, max, maxAttempts });
}
