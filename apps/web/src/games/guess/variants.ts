// How the page names, pictures and explains each kind of race and each difficulty.
import { PUZZLES, type Difficulty, type Puzzle, type VariantName } from "@numberhall/rules/guess";
import { message, type Message } from "../../app/text.ts";
import type { Primer } from "../game.ts";

export const VARIANT_ICONS = { plain: "arrows", sprint: "bolt", lie: "mask", digits: "lock" } as const;

export function variantName(variant: VariantName): Message {
  return message("page.guess.variant.name", { variant });
}

export function primerFor({
  variant = "plain",
  length = 3,
}: Pick<Puzzle, "variant" | "length">): Primer | undefined {
  if (variant === "plain") return undefined;
  return {
    title: variantName(variant),
    picture: message("page.guess.variant.picture", { variant, length }),
    text: message("page.guess.variant.primer", { variant, length }),
  };
}

export function difficultyName(difficulty: string): Message {
  return message("page.guess.difficulty.name", { difficulty });
}

export function difficultyNote(difficulty: Difficulty): Message {
  const { min, max, maxAttempts } = PUZZLES[difficulty];
  return message("page.guess.difficulty.note", { difficulty, min, max, maxAttempts });
}
