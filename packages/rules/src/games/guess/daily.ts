// The rounds of one day's Daily. Everyone gets these, each with secrets of their own.

import { message, type Message } from "@numberhall/messages";
import { between, seededRandom } from "../../core/random.ts";
import { isWeekend } from "../../ranking/period.ts";
import { parseGuessSettings, type GuessSettings } from "./settings.ts";
import { attemptsFor } from "./variants/sprint.ts";

/** It shares no factor with the days of a week, so no weekday keeps its twist. */
const TWISTS = 6;

function twistOn(day: number): [change: Partial<GuessSettings>, intro: Message] {
  const random = seededRandom(day);
  const max = 100 * between(2, 5, random);
  switch (day % TWISTS) {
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

/** It has no clock, so that it can be put down and taken up again. */
function untimed(settings: Partial<GuessSettings>): GuessSettings {
  const parsed = parseGuessSettings({ ...settings, secrets: "own", roundSeconds: 0, countdownSeconds: 0 });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

export function dailyRounds(day: number): { game: "guess"; settings: GuessSettings; intro?: Message }[] {
  const [twist, intro] = twistOn(day);
  const numbers = ((twist.max ?? 0) - (twist.min ?? 1) + 1) / (twist.allowed ? 2 : 1);
  const plain = untimed({ ...twist, difficulty: "custom", maxAttempts: attemptsFor(numbers) });
  return [
    { game: "guess", settings: plain, intro },
    { game: "guess", settings: untimed({ variant: "lie" }) },
    { game: "guess", settings: untimed({ variant: "digits", length: isWeekend(day) ? 4 : 3 }) },
  ];
}
