import { counted, PUZZLES, RANKED_DIFFICULTIES, type Difficulty } from "@numberhall/rules";
import type { GameCard } from "../game.ts";

export function difficultyOption(value: Difficulty): { value: Difficulty; label: string; note: string } {
  const { min, max, maxAttempts } = PUZZLES[value];
  const note =
    value === "custom" ? "your rules" : value === "classic" ? `${maxAttempts} attempts` : `${min}–${max}`;
  return { value, label: value.charAt(0).toUpperCase() + value.slice(1), note };
}

export const guessCard: GameCard = {
  name: "guess",
  title: "Guessing race",
  pitch: "Too low? Too high? Find the secret number first.",
  tone: "sky",
  emblem: ["1", "?", "99"],
  solo: {
    action: "Play alone",
    question: "How hard?",
    usual: "medium",
    ways: RANKED_DIFFICULTIES.map((difficulty) => ({
      ...difficultyOption(difficulty),
      settings: { difficulty, countdownSeconds: 0, roundSeconds: 0 },
    })),
  },
  recap: ({ variant, moves }) =>
    `${difficultyOption(variant as Difficulty).label}, ${counted(moves, "attempt")}`,
  classroom: {
    on: { settings: { board: "private", secrets: "own", win: "fewest" } },
    off: { settings: { secrets: "shared", win: "fastest" } },
  },
};
