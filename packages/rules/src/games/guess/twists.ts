// Plain races with one thing changed, and attempts to spare.

import { message, type Message } from "@numberhall/messages";
import { between, type Random } from "../../core/random.ts";
import type { GuessSettings } from "./settings.ts";
import { attemptsFor } from "./variants/sprint.ts";

/** It shares no factor with the days of a week, so no weekday keeps its twist in the Daily. */
export const TWISTS = 6;

function changeOf(index: number, random: Random): [change: Partial<GuessSettings>, intro: Message] {
  const max = 100 * between(2, 5, random);
  switch (index % TWISTS) {
    case 0: {
      const min = between(120, 680, random);
      const range = { min, max: min + between(90, 250, random) };
      return [range, message("rules.guess.twist.moved", range)];
    }
    case 1:
      return [{ min: 2, max, allowed: "even" }, message("rules.guess.twist.evenTo", { max })];
    case 2:
      return [{ max, hints: "warmth" }, message("rules.guess.twist.warmth")];
    case 3: {
      const range = { min: -between(40, 160, random), max: between(20, 90, random) };
      return [range, message("rules.guess.twist.belowZero", range)];
    }
    case 4:
      return [{ max: max - 1, allowed: "odd" }, message("rules.guess.twist.oddTo", { max: max - 1 })];
    default:
      return [{ max, hints: "divisor" }, message("rules.guess.twist.divisor")];
  }
}

export function twistNumbered(
  index: number,
  random: Random,
): { settings: Partial<GuessSettings>; intro: Message } {
  const [change, intro] = changeOf(index, random);
  const numbers = ((change.max ?? 0) - (change.min ?? 1) + 1) / (change.allowed ? 2 : 1);
  return { settings: { ...change, difficulty: "custom", maxAttempts: attemptsFor(numbers) }, intro };
}
