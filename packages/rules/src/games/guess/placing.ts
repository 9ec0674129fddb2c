import type { Finish } from "../../core/game.ts";
import { findById } from "../../core/keyed.ts";
import type { Race, RaceEvent, Racer } from "./race.ts";
import { isRanked, type Difficulty } from "./settings.ts";

export interface GuessScore extends Finish {
  readonly game: "guess";
  readonly difficulty: Difficulty;
  /** A win that goes on the best-win board. */
  readonly ranked: boolean;
  /** The attempts that the form board counts for this round, if it counts. */
  readonly form?: number;
}

const SOLVING_POINTS = 5;
const PLACE_POINTS = [5, 3, 2, 1];

// `hits` changes only when someone wins, so each order is worked out once.
const placings = new WeakMap<readonly string[], ReadonlyMap<string, number>>();
const earnings = new WeakMap<readonly string[], ReadonlyMap<string, number>>();

/** Each finisher's place, best first. Scripts are placed among themselves, after everyone else. */
export function placesOf(race: Race): ReadonlyMap<string, number> {
  let places = placings.get(race.hits);
  if (!places) {
    const finishers = race.hits.flatMap((id) => findById(race.racers, id) ?? []);
    if (race.settings.win === "fewest") finishers.sort((a, b) => a.guesses.length - b.guesses.length);
    const placed = (scripts: boolean): [string, number][] =>
      finishers
        .filter((racer) => (racer.kind === "script") === scripts)
        .map((racer, index) => [racer.id, index + 1]);
    places = new Map([...placed(false), ...placed(true)]);
    placings.set(race.hits, places);
  }
  return places;
}

export function racePoints(race: Race): ReadonlyMap<string, number> {
  let points = earnings.get(race.hits);
  if (!points) {
    const earned = (place: number): number => SOLVING_POINTS + (PLACE_POINTS[place - 1] ?? 0);
    points = new Map(Array.from(placesOf(race), ([id, place]) => [id, earned(place)]));
    earnings.set(race.hits, points);
  }
  return points;
}

/** Why this racer's win stays off the global boards, or null if it goes on them. */
export function whyUnranked(race: Race, racer: Racer): string | null {
  if (racer.kind !== "person") return "Bots do not go on the leaderboard.";
  if (race.unranked === "practice") return "Practice rounds are not ranked.";
  if (race.unranked === "unlisted") return "This room is kept off the leaderboard.";
  if (!isRanked(race.settings.difficulty)) return "Only Easy, Medium and Hard wins go on the leaderboard.";
  if (race.open) return "Wins on an open board are not ranked, since everyone sees every guess.";
  if (race.secret && race.hits[0] !== racer.id) {
    return "With a shared secret only the first hit is ranked, since anyone could call out the answer after it.";
  }
  return null;
}

function hasSettled(race: Race, racer: Racer): boolean {
  return racer.timeMs !== undefined || racer.guesses.length >= race.settings.maxAttempts;
}

function outcomeOf(race: Race, racer: Racer): Finish["outcome"] {
  if (racer.timeMs !== undefined) return "won";
  if (hasSettled(race, racer)) return "lost";
  if (racer.guesses.length === 0 || racer.withdrawn === "removed") return "unfinished";
  const endedByOther = typeof race.ended === "object" && race.ended?.by !== racer.id;
  return endedByOther && !racer.withdrawn ? "unfinished" : "lost";
}

export function finishOf(race: Race, racer: Racer): Finish {
  return {
    playerId: racer.id,
    outcome: outcomeOf(race, racer),
    moves: racer.guesses.length,
    place: placesOf(race).get(racer.id),
    timeMs: racer.timeMs,
  };
}

function scoreOf(race: Race, racer: Racer): GuessScore {
  const outcome = outcomeOf(race, racer);
  const moves = racer.guesses.length;
  const attempts = outcome === "won" ? moves : race.settings.maxAttempts + 1;
  return {
    game: "guess",
    playerId: racer.id,
    outcome,
    moves,
    timeMs: racer.timeMs,
    difficulty: race.settings.difficulty,
    ranked: outcome === "won" && whyUnranked(race, racer) === null,
    form: racer.forForm && outcome !== "unfinished" ? attempts : undefined,
  };
}

/** A hit or a last miss is final at once. Anyone else could still return, until the round ends. */
export function raceScores(race: Race, event: RaceEvent): GuessScore[] {
  const mover = event.type === "guess" ? findById(race.racers, event.id) : undefined;
  const settled = mover && hasSettled(race, mover) ? [mover] : [];
  if (settled.length === 0 && !race.ended) return [];
  const cutShort = race.ended ? race.racers.filter((racer) => !hasSettled(race, racer)) : [];
  return [...settled, ...cutShort]
    .filter((racer) => racer.kind === "person")
    .map((racer) => scoreOf(race, racer));
}
