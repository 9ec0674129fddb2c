import { message } from "@numberhall/messages";
import type { PartyKind } from "../../core/game.ts";
import { twistNumbered, TWISTS } from "./twists.ts";

/** In a bigger room the first hit on an open board comes before most have guessed twice. */
const OPEN_BOARD_PLAYERS = 8;

/** Care decides these, and with own secrets whoever is done has the others to watch. */
const THINKING = { win: "accuracy", secrets: "own", roundSeconds: 120, lastCallSeconds: 30 };

export const RACE_KINDS: readonly PartyKind[] = [
  {
    name: "sprint",
    quota: () => 2,
    plan: () => ({
      settings: { variant: "sprint", roundSeconds: 75 },
      intro: message("rules.guess.party.sprint"),
    }),
  },
  {
    name: "lie",
    quota: () => 1,
    finale: true,
    plan: () => ({ settings: { ...THINKING, variant: "lie" }, intro: message("rules.guess.party.lie") }),
  },
  {
    name: "digits",
    quota: () => 1,
    finale: true,
    plan: () => ({
      settings: { ...THINKING, variant: "digits", lastCallSeconds: 45 },
      intro: message("rules.guess.party.digits"),
    }),
  },
  {
    name: "twist",
    quota: () => 1,
    finale: true,
    plan(random) {
      const { settings, intro } = twistNumbered(random(TWISTS), random);
      return { settings: { ...THINKING, ...settings }, intro };
    },
  },
  {
    name: "open",
    quota: (players) => Number(players > 1 && players <= OPEN_BOARD_PLAYERS),
    plan: () => ({
      settings: { difficulty: "custom", max: 1000, maxAttempts: 12, board: "open", roundSeconds: 60 },
      intro: message("rules.guess.twist.open"),
    }),
  },
];
