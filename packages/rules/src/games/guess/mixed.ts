import { message, type Message } from "@numberhall/messages";
import { between, type Random } from "../../core/random.ts";
import { PUZZLES, type GuessSettings } from "./settings.ts";

export const MIXED_ROUNDS = 5;

function twistOf(index: number, random: Random): [change: Partial<GuessSettings>, intro: Message] {
  switch (index % MIXED_ROUNDS) {
    case 0: {
      const min = random(2) === 0 ? -between(20, 80, random) : between(120, 880, random);
      const range = { min, max: min + 99 };
      return [range, message(min < 0 ? "rules.guess.twist.belowZero" : "rules.guess.twist.moved", range)];
    }
    case 1:
      return [{ min: 2, max: 200, allowed: "even" }, message("rules.guess.twist.even")];
    case 2:
      return [{ max: 200, hints: "warmth" }, message("rules.guess.twist.warmth")];
    case 3:
      return [
        { max: 1000, maxAttempts: 10, board: "open", secrets: "shared" },
        message("rules.guess.twist.open"),
      ];
    default:
      return [{ ...PUZZLES.hard, difficulty: "hard" }, message("rules.guess.twist.finale")];
  }
}

/** One round of a Mixed match: the room's settings with a twist, and the line that introduces it. */
export function mixedRound(
  base: GuessSettings,
  index: number,
  random: Random,
): { settings: GuessSettings; intro: Message } {
  const [change, intro] = twistOf(index, random);
  // Every twist is on the plain race, whichever kind the room had.
  const { length, places, ...rest } = base;
  return {
    settings: {
      ...rest,
      ...PUZZLES.medium,
      variant: "plain",
      difficulty: "custom",
      board: "private",
      ...change,
    },
    intro,
  };
}
