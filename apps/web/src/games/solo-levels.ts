// Playing alone, for the games that have five levels.
import { message, type Message } from "../app/text.ts";
import type { Solo } from "./game.ts";

export const RIVAL: Solo["extra"] = {
  label: message("page.bluff.solo.action"),
  note: message("page.estimate.solo.rival"),
  bot: "medium",
};

/** `settings` are the same at every level. */
export function soloLevels(usual: number, noteFor: (level: number) => Message, settings: object): Solo {
  return {
    action: message("page.guess.solo.action"),
    question: message("page.estimate.solo.question"),
    usual: `${usual}`,
    ways: [1, 2, 3, 4, 5].map((level) => ({
      value: `${level}`,
      label: message("page.estimate.settings.levelNumber", { level }),
      note: noteFor(level),
      settings: { level, countdownSeconds: 0, ...settings },
    })),
  };
}
