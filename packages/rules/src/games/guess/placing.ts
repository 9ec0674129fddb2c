import { message, type Message } from "@numberhall/messages";
import {
  isTooQuick,
  QUICK_MS,
  type CutShort,
  type Finish,
  type Pace,
  type RoundFinish,
} from "../../core/player.ts";
import { findById } from "../../core/keyed.ts";
import { percentOf } from "./accuracy.ts";
import { legsOf, tallyOf, type Race, type RaceEvent, type Racer } from "./race.ts";
import { isRanked, SPRINT_SECONDS, type Difficulty, type VariantName } from "./settings.ts";

export interface GuessScore extends Finish {
  readonly game: "guess";
  readonly difficulty: Difficulty;
  /** A win that goes on the best-win board, or a sprint that goes on its own. */
  readonly ranked: boolean;
  /** The attempts that the form board counts for this round, if it counts. */
  readonly form?: number;
  /** Plain unless set. */
  readonly variant?: VariantName;
  readonly found?: number;
  readonly pace?: Pace;
}

export interface RaceFigures {
  /** The guesses that could teach the player nothing. */
  wasted: number;
  /** In a sprint, the secrets found. */
  found?: number;
}

const SOLVING_POINTS = 5;
const PLACE_POINTS = [5, 3, 2, 1];

/** Each finisher's place, best first. */
export type Places = ReadonlyMap<string, number>;

/** How long a racer took to find their secret, or in a sprint their latest. */
export function solvedIn(racer: Racer): number | undefined {
  return racer.run ? racer.run.foundMs : racer.timeMs;
}

/** What places a finisher before the order of hits does. The lowest comes first. */
function meritOf(race: Race, racer: Racer): number {
  if (racer.run) return -racer.run.found;
  if (race.settings.win === "accuracy") return -(percentOf(tallyOf(race, racer)) ?? 0);
  return race.settings.win === "fewest" ? racer.guesses.length : 0;
}

/** Scripts are placed among themselves, after everyone else. Only equal accuracies share a place. */
export function placesOf(race: Race): Places {
  const { win, variant } = race.settings;
  const finishers = race.hits.flatMap((id) => findById(race.racers, id) ?? []);
  if (win !== "fastest" || variant === "sprint")
    finishers.sort((a, b) => meritOf(race, a) - meritOf(race, b));
  const shares = win === "accuracy" && variant !== "sprint";
  const places = new Map<string, number>();
  for (const scripts of [false, true]) {
    let [count, place, above] = [0, 0, NaN];
    for (const racer of finishers) {
      if ((racer.kind === "script") !== scripts) continue;
      const merit = shares ? meritOf(race, racer) : NaN;
      [place, above] = [merit === above ? place : count + 1, merit];
      count++;
      places.set(racer.id, place);
    }
  }
  return places;
}

export function pointsFor(place: number | undefined): number {
  return place === undefined ? 0 : SOLVING_POINTS + (PLACE_POINTS[place - 1] ?? 0);
}

function paceOf(race: Race, racer: Racer): Pace {
  const { moves, quick } = tallyOf(race, racer);
  return { gaps: Math.max(0, moves - 1), quick };
}

function whySprintUnranked(race: Race, racer: Racer): Message | null {
  const { usual: seconds } = SPRINT_SECONDS;
  if (race.settings.roundSeconds !== seconds) return message("rules.guess.unranked.sprintClock", { seconds });
  return isTooQuick(paceOf(race, racer)) ? message("rules.tooQuick", { seconds: QUICK_MS / 1000 }) : null;
}

/** Why this racer's win stays off the global boards, or null if it goes on them. */
export function whyUnranked(race: Race, racer: Racer): Message | null {
  if (racer.kind !== "person") return message("rules.guess.unranked.bot");
  if (race.unranked === "practice") return message("rules.guess.unranked.practice");
  if (race.unranked === "unlisted") return message("rules.guess.unranked.unlisted");
  if (racer.run) return whySprintUnranked(race, racer);
  if (!isRanked(race.settings.difficulty)) return message("rules.guess.unranked.difficulty");
  if (race.open) return message("rules.guess.unranked.open");
  return race.secret && race.hits[0] !== racer.id ? message("rules.guess.unranked.notFirst") : null;
}

function hasSettled(race: Race, racer: Racer): boolean {
  return racer.timeMs !== undefined || racer.guesses.length >= race.settings.maxAttempts;
}

function outcomeOf(race: Race, racer: Racer): Finish["outcome"] {
  if (solvedIn(racer) !== undefined) return "won";
  if (hasSettled(race, racer)) return "lost";
  if (tallyOf(race, racer).moves === 0 || racer.withdrawn === "removed") return "unfinished";
  const endedByOther = typeof race.ended === "object" && race.ended?.by !== racer.id;
  return endedByOther && !racer.withdrawn ? "unfinished" : "lost";
}

export function cutShortBy(race: Race, racer: Racer): CutShort | undefined {
  if (hasSettled(race, racer)) return undefined;
  if (racer.withdrawn) return racer.withdrawn;
  // The clock is how every sprint ends.
  if (race.ended === "clock") return racer.run ? undefined : "clock";
  // A race on an open board is done when someone else hits, which is an ordinary loss.
  return race.ended === "done" ? undefined : "stopped";
}

export const HABITS = ["ignores", "tens", "steps", "hint", "uneven", "halves", "reasons"] as const;
export type Habit = (typeof HABITS)[number];

const GOOD_ACCURACY = 85;

/** The sizes of the steps that were taken twice running. */
function repeatedSteps(values: readonly number[]): number[] {
  const repeated: number[] = [];
  // This runs over every guess of a room as its round ends, so it builds no list of all the steps.
  for (let index = 2; index < values.length; index++) {
    const step = (values[index] ?? 0) - (values[index - 1] ?? 0);
    if (step !== 0 && step === (values[index - 1] ?? 0) - (values[index - 2] ?? 0))
      repeated.push(Math.abs(step));
  }
  return repeated;
}

/** A plain diagnosis of how someone guesses, for their host. */
function habitOf(race: Race, racer: Racer): Habit | undefined {
  const tally = tallyOf(race, racer);
  const accuracy = percentOf(tally);
  // Anyone can begin with 50, so one guess shows no habit.
  if (accuracy === undefined || tally.moves < 2) return undefined;
  const { variant } = race.settings;
  if (accuracy >= GOOD_ACCURACY) return variant === "lie" || variant === "digits" ? "reasons" : "halves";
  // One slip among many guesses is no habit, and a sprint has very many.
  if (tally.wasted >= Math.max(Math.min(2, tally.moves / 3), tally.moves / 6)) return "ignores";
  const steps =
    variant === "digits" ? [] : legsOf(race, racer).flatMap(({ guesses }) => repeatedSteps(guesses));
  if (steps.includes(10)) return "tens";
  if (steps.length >= Math.min(2, tally.moves - 2) && steps.length > 0) return "steps";
  return tally.missedHints > 0 ? "hint" : "uneven";
}

export function finishOf(race: Race, racer: Racer, places: Places): RoundFinish & RaceFigures {
  const place = places.get(racer.id);
  const tally = tallyOf(race, racer);
  return {
    playerId: racer.id,
    outcome: outcomeOf(race, racer),
    moves: tally.moves,
    place,
    timeMs: solvedIn(racer),
    accuracy: percentOf(tally),
    wasted: tally.wasted,
    habit: habitOf(race, racer),
    found: racer.run?.found,
    points: pointsFor(place),
    cutShort: cutShortBy(race, racer),
  };
}

function scoreOf(race: Race, racer: Racer): GuessScore {
  const outcome = outcomeOf(race, racer);
  const tally = tallyOf(race, racer);
  const { moves } = tally;
  const attempts = outcome === "won" ? moves : race.settings.maxAttempts + 1;
  return {
    game: "guess",
    playerId: racer.id,
    outcome,
    moves,
    timeMs: solvedIn(racer),
    // Advice can make any guess accurate, so practice says nothing about the player.
    accuracy: race.unranked === "practice" ? undefined : percentOf(tally),
    variant: race.settings.variant,
    found: racer.run?.found,
    pace: paceOf(race, racer),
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
