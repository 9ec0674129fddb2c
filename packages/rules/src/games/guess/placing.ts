import { message, type Message } from "@numberhall/messages";
import type { IsPlaced } from "../../core/calm.ts";
import {
  isTooQuick,
  QUICK_MS,
  type CutShort,
  type Finish,
  type Incomplete,
  type Pace,
  type RoundFinish,
} from "../../core/player.ts";
import { findById } from "../../core/keyed.ts";
import { percentOf } from "./accuracy.ts";
import { habitOf, usedHints } from "./habits.ts";
import { isHalfDone, tallyOf, type Race, type RaceEvent, type Racer } from "./race.ts";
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
export function placesOf(race: Race, isPlaced?: IsPlaced): Places {
  const { win, variant } = race.settings;
  const finishers = (isPlaced ? race.hits.filter(isPlaced) : race.hits).flatMap(
    (id) => findById(race.racers, id) ?? [],
  );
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

function pointsFor(place: number | undefined): number {
  return place === undefined ? 0 : SOLVING_POINTS + (PLACE_POINTS[place - 1] ?? 0);
}

/** What a finisher is sure of while the race runs. Only an order of hits is final before the end. */
export function pointsSoFar(race: Race, place: number | undefined): number {
  if (race.ended || place === undefined) return pointsFor(place);
  if (race.settings.variant === "sprint") return 0;
  return race.settings.win === "fastest" ? pointsFor(place) : SOLVING_POINTS;
}

function paceOf(race: Race, racer: Racer): Pace {
  const { moves, quick } = tallyOf(race, racer);
  return { gaps: Math.max(0, moves - 1), quick };
}

/** The boards rank by time too, and a pause is time to think that no clock counts. */
function whyPaused({ pausedAfter, hits }: Race, { id, run }: Racer): Message | null {
  const isAffected = pausedAfter !== undefined && (run !== undefined || hits.indexOf(id) >= pausedAfter);
  return isAffected ? message("rules.guess.unranked.paused") : null;
}

function whySprintUnranked(race: Race, racer: Racer): Message | null {
  const { usual: seconds } = SPRINT_SECONDS;
  if (race.settings.roundSeconds !== seconds) return message("rules.guess.unranked.sprintClock", { seconds });
  return isTooQuick(paceOf(race, racer))
    ? message("rules.tooQuick", { seconds: QUICK_MS / 1000 })
    : whyPaused(race, racer);
}

/** Why this racer's win stays off the global boards, or null if it goes on them. */
export function whyUnranked(race: Race, racer: Racer): Message | null {
  if (racer.kind !== "person") return message("rules.guess.unranked.bot");
  if (race.unranked === "practice") return message("rules.guess.unranked.practice");
  if (race.unranked === "unlisted") return message("rules.guess.unranked.unlisted");
  if (race.unranked === "party") return message("rules.partyUnranked");
  if (racer.run) return whySprintUnranked(race, racer);
  if (!isRanked(race.settings.difficulty)) return message("rules.guess.unranked.difficulty");
  if (race.open) return message("rules.guess.unranked.open");
  return race.secret && race.hits[0] !== racer.id
    ? message("rules.guess.unranked.notFirst")
    : whyPaused(race, racer);
}

function hasSettled(race: Race, racer: Racer): boolean {
  return racer.timeMs !== undefined || racer.guesses.length >= race.settings.maxAttempts;
}

function isStoppedBy({ ended }: Race, { id }: Racer): boolean {
  return typeof ended === "object" && ended?.by === id;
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
  // The clock is how every sprint ends, but someone who did not get past its first secret has stalled.
  if (race.ended === "clock") return racer.run?.legs.length ? undefined : "clock";
  // A race on an open board is done when someone else hits, which is an ordinary loss.
  return race.ended === "done" ? undefined : "stopped";
}

/** `hadTime` says that half of the racers were done. It takes a look at them all, so it is worked out once. */
function incompleteOf(race: Race, racer: Racer, hadTime: boolean): Incomplete | undefined {
  const [cutShort, { moves }] = [cutShortBy(race, racer), tallyOf(race, racer)];
  // Someone else's hit on an open board can come before a first guess.
  if (!cutShort) return moves === 0 ? "interrupted" : undefined;
  if (cutShort === "removed") return "interrupted";
  // A host who ends the round for its last few is their clock.
  const hadChance = hadTime || isStoppedBy(race, racer) || (moves <= 1 && race.hits.length > 0);
  if (cutShort === "stopped" && !hadChance) return "interrupted";
  return moves === 0 ? "unplayed" : "abandoned";
}

/** The part of a finish that a score shares. */
function endOf(race: Race, racer: Racer, hadTime: boolean): Finish {
  const [tally, incomplete] = [tallyOf(race, racer), incompleteOf(race, racer, hadTime)];
  return {
    playerId: racer.id,
    outcome: outcomeOf(race, racer),
    moves: tally.moves,
    timeMs: solvedIn(racer),
    accuracy: percentOf(tally),
    cutShort: cutShortBy(race, racer),
    incomplete,
    stoppedAt: incomplete && (tally.lastAt ?? race.startedAt ?? undefined),
  };
}

export function raceFinishes(race: Race, places: Places): (RoundFinish & RaceFigures)[] {
  const hadTime = isHalfDone(race);
  return race.racers.map((racer) => {
    const [place, tally] = [places.get(racer.id), tallyOf(race, racer)];
    return Object.assign(endOf(race, racer, hadTime), {
      place,
      wasted: tally.wasted,
      habit: habitOf(race, racer),
      metAim: usedHints(race, tally),
      found: racer.run?.found,
      points: pointsFor(place),
    });
  });
}

export function countAnswers(race: Race): Record<"useful" | "wasted", number> {
  const counts = { useful: 0, wasted: 0 };
  for (const { moves, wasted } of race.racers.map((racer) => tallyOf(race, racer))) {
    counts.useful += moves - wasted;
    counts.wasted += wasted;
  }
  return counts;
}

function scoreOf(race: Race, racer: Racer, hadTime: boolean): GuessScore {
  const end = endOf(race, racer, hadTime);
  const { outcome, moves, accuracy } = end;
  const attempts = outcome === "won" ? moves : race.settings.maxAttempts + 1;
  return Object.assign(end, {
    game: "guess" as const,
    // Advice can make any guess accurate, so practice says nothing about the player.
    accuracy: race.unranked === "practice" ? undefined : accuracy,
    variant: race.settings.variant,
    found: racer.run?.found,
    pace: paceOf(race, racer),
    difficulty: race.settings.difficulty,
    ranked: outcome === "won" && whyUnranked(race, racer) === null,
    form: racer.forForm && outcome !== "unfinished" ? attempts : undefined,
  });
}

/** A hit or a last miss is final at once. Anyone else could still return, until the round ends. */
export function raceScores(race: Race, event: RaceEvent): GuessScore[] {
  const mover = event.type === "guess" ? findById(race.racers, event.id) : undefined;
  const settled = mover && hasSettled(race, mover) ? [mover] : [];
  if (settled.length === 0 && !race.ended) return [];
  const cutShort = race.ended ? race.racers.filter((racer) => !hasSettled(race, racer)) : [];
  const hadTime = cutShort.length > 0 && isHalfDone(race);
  return [...settled, ...cutShort]
    .filter((racer) => racer.kind === "person")
    .map((racer) => scoreOf(race, racer, hadTime));
}
