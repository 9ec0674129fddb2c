// When the server's bots move. What they guess is up to each variant.

import { EVERYONE, type Moment } from "../../core/game.ts";
import { between, type Random } from "../../core/random.ts";
import { gradeGuess } from "./accuracy.ts";
import { HURRIED_MS, onlyBotsLeft, type Race, type RaceEvent } from "./race.ts";
import type { Puzzle, VariantName } from "./settings.ts";
import { rulesOf } from "./variants/registry.ts";
import type { Sight } from "./variants/variant.ts";
import { ownRace, sharedRace } from "./views.ts";

/** About as long as a person takes over a guess of each kind. */
const THINKING_MS: Record<VariantName, [number, number]> = {
  plain: [2_500, 5_000],
  sprint: [1_500, 3_000],
  lie: [3_000, 6_000],
  digits: [6_000, 12_000],
};

export function thinkingTime({ variant = "plain" }: Puzzle, random: Random): number {
  return between(...THINKING_MS[variant], random);
}

/** A bot, like advice, is decided from a player's view, so it cannot know the secret. */
export function sightOf(race: Race, playerId: string): Sight {
  const unplaced = new Map<string, number>();
  // Spreading the two views into one would take most of a bot's move.
  const { hints, allowed, variant, length, places, bounds } = sharedRace(race, unplaced, EVERYONE, []);
  const { min, max, maxAttempts, guesses } = ownRace(race, unplaced, playerId);
  return { min, max, maxAttempts, hints, allowed, variant, length, places, guesses, bounds };
}

export function moveBot(race: Race, { now, random }: Moment): RaceEvent | null {
  const bot = race.bots.find(({ at }) => at <= now);
  if (!bot) return null;
  const sight = sightOf(race, bot.id);
  const position = rulesOf(sight).position(sight);
  const value = rulesOf(sight).choose(sight, bot.level, random, position);
  return {
    type: "guess",
    id: bot.id,
    value,
    at: now,
    nextAt: now + (onlyBotsLeft(race) ? HURRIED_MS : thinkingTime(sight, random)),
    grade: gradeGuess(sight, value, position),
  };
}
