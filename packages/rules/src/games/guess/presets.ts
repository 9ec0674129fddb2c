// The rounds that the race offers ready-made: for the Daily and for a Party match.

import { message, type Message } from "@numberhall/messages";
import type { PartyKind } from "../../core/match-rules.ts";
import { between, type Random } from "../../core/random.ts";
import type { GuessSettings } from "./settings.ts";
import { attemptsFor } from "./variants/sprint.ts";

/** It shares no factor with the days of a week, so the Daily's Monday has each twist in turn. */
const TWISTS = 6;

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

/** A plain race with one thing changed, and attempts to spare. */
export function twistNumbered(
  index: number,
  random: Random,
): { settings: Partial<GuessSettings>; intro: Message } {
  const [change, intro] = changeOf(index, random);
  const numbers = ((change.max ?? 0) - (change.min ?? 1) + 1) / (change.allowed ? 2 : 1);
  return { settings: { ...change, difficulty: "custom", maxAttempts: attemptsFor(numbers) }, intro };
}

/** In a bigger room the first hit on an open board comes within seconds, and goes to whoever is quickest. */
const OPEN_BOARD_PLAYERS = 3;

/** Care decides these, and with own secrets whoever is done has the others to watch. */
const THINKING = { win: "accuracy", secrets: "own", roundSeconds: 120, lastCallSeconds: 30 };

export const RACE_KINDS: readonly PartyKind[] = [
  {
    name: "sprint",
    part: "private",
    quota: ({ players }) => (players === 1 ? 2 : 1),
    plan: () => ({
      settings: { variant: "sprint", roundSeconds: 75 },
      intro: message("rules.guess.party.sprint"),
    }),
  },
  {
    name: "lie",
    part: "private",
    quota: () => 1,
    plan: () => ({ settings: { ...THINKING, variant: "lie" }, intro: message("rules.guess.party.lie") }),
  },
  {
    name: "digits",
    part: "private",
    quota: () => 1,
    plan: () => ({
      settings: { ...THINKING, variant: "digits", lastCallSeconds: 45 },
      intro: message("rules.guess.party.digits"),
    }),
  },
  {
    name: "twist",
    part: "private",
    quota: () => 1,
    plan(random) {
      const { settings, intro } = twistNumbered(random(TWISTS), random);
      return { settings: { ...THINKING, ...settings }, intro };
    },
  },
  {
    name: "open",
    part: "shared",
    quota: ({ players }) => Number(players > 1 && players <= OPEN_BOARD_PLAYERS),
    plan: () => ({
      settings: { difficulty: "custom", max: 1000, maxAttempts: 12, board: "open", roundSeconds: 60 },
      intro: message("rules.guess.twist.open"),
    }),
  },
];
