// How the server's bots guess, call and keep. Each choice is made from what that player's view shows.

import type { Level } from "../../core/player.ts";
import { pick, type Random } from "../../core/random.ts";
import { chanceOfLie, secretsWith, shrewdGuess, USUAL_SUSPICION, type Guess } from "./board.ts";

export interface Sight {
  readonly guesses: readonly Guess[];
  readonly secret?: number;
  readonly liesLeft?: number;
}

function happens(chance: number, random: Random): boolean {
  return random(1000) < chance * 1000;
}

/** The two lower levels believe the keeper until they cannot. */
export function chooseBluffGuess({ guesses }: Sight, level: Level, random: Random): number {
  if (level === "perfect") return shrewdGuess(guesses);
  const believed = secretsWith(0, guesses);
  const left = believed.length > 0 ? believed : secretsWith(1, guesses);
  const margin = level === "medium" ? Math.floor(left.length / 3) : 0;
  return pick(left.slice(margin, left.length - margin), random);
}

/** Whether to call the latest answer. Even the best level leaves it partly to chance, or it could be read. */
export function choosesToCall({ guesses }: Sight, level: Level, random: Random): boolean {
  if (level === "easy") return happens(0.2, random);
  const chance = chanceOfLie(guesses.filter(({ feedback }) => feedback));
  return happens(level === "perfect" && chance > 0.3 ? 1 : chance, random);
}

/** Whether to lie about the guess that is waiting. */
export function choosesToLie(
  { guesses, secret = 0, liesLeft }: Sight,
  level: Level,
  random: Random,
): boolean {
  const waiting = guesses.at(-1);
  if (!liesLeft || !waiting) return false;
  if (level === "easy") return happens(0.1, random);
  const usual = USUAL_SUSPICION(guesses.length);
  if (level === "medium") return happens(usual, random);
  const left = secretsWith(0, guesses);
  const trueSide = left.filter((other) => other > waiting.value === secret > waiting.value).length;
  // A lie with nothing on its side is seen at once, and one that is saved too long is never told.
  if (trueSide === left.length) return false;
  return happens(trueSide <= 3 ? 0.6 : usual, random);
}
