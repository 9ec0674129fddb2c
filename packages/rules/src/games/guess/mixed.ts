import { between, type Random } from "../../core/random.ts";
import { PUZZLES, type GuessSettings } from "./settings.ts";

export const MIXED_ROUNDS = 5;

/** One round of a Mixed match: the room's settings with a twist, and the line that introduces it. */
export function mixedRound(
  base: GuessSettings,
  index: number,
  random: Random,
): { settings: GuessSettings; intro: string } {
  const plain: GuessSettings = { ...base, ...PUZZLES.medium, difficulty: "custom", board: "private" };
  const twist = (
    change: Partial<GuessSettings>,
    intro: string,
  ): { settings: GuessSettings; intro: string } => ({
    settings: { ...plain, ...change },
    intro,
  });
  switch (index % MIXED_ROUNDS) {
    case 0: {
      const min = random(2) === 0 ? -between(20, 80, random) : between(120, 880, random);
      const lead = min < 0 ? "Below zero" : "The range has moved";
      return twist({ min, max: min + 99 }, `${lead}: the number is between ${min} and ${min + 99}.`);
    }
    case 1:
      return twist({ min: 2, max: 200, allowed: "even" }, "Even numbers only, from 2 to 200.");
    case 2:
      return twist(
        { max: 200, hints: "warmth" },
        "Every second guess tells you if you are warmer or colder.",
      );
    case 3:
      return twist(
        { max: 1000, maxAttempts: 10, board: "open", secrets: "shared" },
        "Open board: everyone sees every guess, and the first hit ends it.",
      );
    default:
      return twist(
        { ...PUZZLES.hard, difficulty: "hard" },
        "Hard finale: five attempts. Read the hint closely.",
      );
  }
}
