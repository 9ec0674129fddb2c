// The Daily's week. The kinds of round follow from the weekday, and the puzzles from the day's seed.
// docs/figures.md has what simulated players score on each day, so run `npm run daily-scores` after a change here.

import { message, type Message } from "@numberhall/messages";
import type { Random } from "../core/random.ts";
import { secretRandom } from "../core/secret-random.ts";
import { gameNamed, raceTwist, type GameName, type PlannedRound } from "../games/registry.ts";
import { mondayOf } from "../ranking/period.ts";

/** A kind of round, with the settings that are the same every week. */
export interface DailyKind {
  readonly game: GameName;
  readonly settings: object;
}

interface Entry extends DailyKind {
  readonly intro?: Message;
  /** Its twist and its range change from week to week. */
  readonly isTwisted?: true;
}

/** It has no clock, so that it can be put down and taken up again. */
const UNTIMED = { roundSeconds: 0, countdownSeconds: 0 };

function race(settings: object, intro?: Message): Entry {
  return { game: "guess", settings: { ...settings, ...UNTIMED, secrets: "own" }, intro };
}

/** Halving alone may run out of attempts. Reading the hints never does. */
function hinted(hints: "divisor" | "warmth" | "halfway", max: number, maxAttempts: number): Entry {
  const intro = message("rules.daily.hinted", { hints, attempts: maxAttempts });
  return race({ difficulty: "custom", hints, max, maxAttempts }, intro);
}

function target(level: number): Entry {
  return { game: "target", settings: { ...UNTIMED, level } };
}

function estimate(level: number, ...kinds: string[]): Entry {
  const settings = { level, kinds, questions: 6, questionSeconds: 0, countdownSeconds: 0 };
  return { game: "estimate", settings };
}

function clues(level: number): Entry {
  return { game: "clues", settings: { ...UNTIMED, level, puzzles: 3 } };
}

function entriesOn(day: number): Entry[] {
  const week = [
    [{ ...race({}), isTwisted: true as const }, target(3), estimate(2, "line", "dots")],
    [race({ variant: "digits", length: 3 }), target(3), estimate(3, "dots")],
    [hinted("divisor", 200, 7), target(4), clues(3)],
    [race({ variant: "lie" }), target(4), estimate(4, "dots")],
    [race({ variant: "digits", length: 4 }), target(5), estimate(5, "dots")],
    [hinted("warmth", 500, 9), target(5), estimate(5, "dots")],
    [hinted("halfway", 1000, 8), target(5), clues(5)],
  ];
  return week[day - mondayOf(day)] ?? [];
}

/** Nothing in these comes from the seed, so they can be told in advance. */
export function dailyKinds(day: number): DailyKind[] {
  return entriesOn(day).map(({ game, settings }) => ({ game, settings }));
}

/** What a challenge with a seed deals a round from. `round` counts from 1. */
export function dealerOf(seed: string, round: number): Random {
  return secretRandom(`${seed}:round:${round}`);
}

export function dailyRounds(day: number, seed: string): PlannedRound[] {
  return entriesOn(day).map(({ game, settings, intro, isTwisted }) => {
    const twist = isTwisted && raceTwist(day, secretRandom(`${seed}:twist`));
    const parsed = gameNamed(game).parseSettings({ ...settings, ...twist?.settings });
    if (!parsed.ok) throw new Error(parsed.error.message);
    return { game, settings: parsed.value, intro: twist?.intro ?? intro };
  });
}
