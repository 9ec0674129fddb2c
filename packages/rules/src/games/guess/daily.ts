// The rounds of one day's Daily. Everyone gets these, each with secrets of their own.

import type { Message } from "@numberhall/messages";
import { seededRandom } from "../../core/random.ts";
import { isWeekend } from "../../ranking/period.ts";
import { parseGuessSettings, type GuessSettings } from "./settings.ts";
import { twistNumbered } from "./twists.ts";

/** It has no clock, so that it can be put down and taken up again. */
function untimed(settings: Partial<GuessSettings>): GuessSettings {
  const parsed = parseGuessSettings({ ...settings, secrets: "own", roundSeconds: 0, countdownSeconds: 0 });
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

export function dailyRounds(day: number): { game: "guess"; settings: GuessSettings; intro?: Message }[] {
  const { settings, intro } = twistNumbered(day, seededRandom(day));
  return [
    { game: "guess", settings: untimed(settings), intro },
    { game: "guess", settings: untimed({ variant: "lie" }) },
    { game: "guess", settings: untimed({ variant: "digits", length: isWeekend(day) ? 4 : 3 }) },
  ];
}
