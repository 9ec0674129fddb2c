import {
  PUZZLES,
  RANKED_DIFFICULTIES,
  type Difficulty,
  type RankedDifficulty,
} from "@numberhall/rules/guess";
import { message, t, type Message } from "../../app/text.ts";

export function difficultyName(difficulty: string): Message {
  return message("page.guess.difficulty.name", { difficulty });
}

export function difficultyNote(difficulty: Difficulty): Message {
  const { min, max, maxAttempts } = PUZZLES[difficulty];
  return message("page.guess.difficulty.note", { difficulty, min, max, maxAttempts });
}

/** The difficulties that have records, as the options of a `Choice`. */
export function rankedOptions(): { value: RankedDifficulty; label: string }[] {
  return RANKED_DIFFICULTIES.map((value) => ({ value, label: t(difficultyName(value)) }));
}
