import { message, type Message } from "@numberhall/messages";
import type { CutShort, Finish, RoundFinish } from "../../core/player.ts";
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

/** Each finisher's place, best first. */
export type Places = ReadonlyMap<string, number>;

/** Scripts are placed among themselves, after everyone else. */
export function placesOf(race: Race): Places {
  const finishers = race.hits.flatMap((id) => findById(race.racers, id) ?? []);
  if (race.settings.win === "fewest") finishers.sort((a, b) => a.guesses.length - b.guesses.length);
  const places = new Map<string, number>();
  for (const scripts of [false, true]) {
    let place = 0;
    for (const { id, kind } of finishers) if ((kind === "script") === scripts) places.set(id, ++place);
  }
  return places;
}

export function pointsFor(place: number | undefined): number {
  return place === undefined ? 0 : SOLVING_POINTS + (PLACE_POINTS[place - 1] ?? 0);
}

/** Why this racer's win stays off the global boards, or null if it goes on them. */
export function whyUnranked(race: Race, racer: Racer): Message | null {
  if (racer.kind !== "person") return message("rules.guess.unranked.bot");
  if (race.unranked === "practice") return message("rules.guess.unranked.practice");
  if (race.unranked === "unlisted") return message("rules.guess.unranked.unlisted");
  if (!isRanked(race.settings.difficulty)) return message("rules.guess.unranked.difficulty");
  if (race.open) return message("rules.guess.unranked.open");
  return race.secret && race.hits[0] !== racer.id ? message("rules.guess.unranked.notFirst") : null;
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

export function cutShortBy(race: Race, racer: Racer): CutShort | undefined {
  if (hasSettled(race, racer)) return undefined;
  if (racer.withdrawn) return racer.withdrawn;
  if (race.ended === "clock") return "clock";
  // A race on an open board is done when someone else hits, which is an ordinary loss.
  return race.ended === "done" ? undefined : "stopped";
}

export function finishOf(race: Race, racer: Racer, places: Places): RoundFinish {
  const place = places.get(racer.id);
  return {
    playerId: racer.id,
    outcome: outcomeOf(race, racer),
    moves: racer.guesses.length,
    place,
    timeMs: racer.timeMs,
    points: pointsFor(place),
    cutShort: cutShortBy(race, racer),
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
