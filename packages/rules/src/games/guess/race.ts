// A race, and how each event changes it.

import { startClock, type Clock } from "../../core/clock.ts";
import { commitmentOf } from "../../core/commitment.ts";
import { unknownEvent, type Unranked } from "../../core/game.ts";
import { changeById, findById } from "../../core/keyed.ts";
import { isLevel, type Entrant, type Level, type Withdrawal } from "../../core/player.ts";
import { gradeGuess, sightAfter, tallyGuesses, withGrade, type Grade, type GradeTotals } from "./accuracy.ts";
import { neighbour } from "./decimals.ts";
import type { Feedback, GuessResult } from "./feedback.ts";
import type { GuessSettings, Puzzle } from "./settings.ts";
import { rulesOf } from "./variants/registry.ts";
import { dealLeg, legPuzzle, MOST_LEGS, type Leg, type Run } from "./variants/sprint.ts";
import type { Hidden, Sight } from "./variants/variant.ts";

export interface Secret extends Hidden {
  readonly salt: string;
  readonly commitment: string;
}

export interface Racer extends Entrant {
  /** In a sprint, only those at the current secret. */
  readonly guesses: readonly GuessResult[];
  /** Only with own secrets, or with a lie of their own. */
  readonly secret?: Secret;
  /** Whether this round counts towards their form; fixed when they enter it. */
  readonly forForm: boolean;
  readonly timeMs?: number;
  readonly withdrawn?: Withdrawal;
  /** Missing before the first guess, and in a round that the first release dealt. */
  readonly tally?: GradeTotals;
  /** Only in a sprint. */
  readonly run?: Run;
}

export interface OpenGuess {
  id: number;
  playerId: string;
  value: number;
  feedback: Feedback;
}

export interface Race {
  readonly proofId: string;
  readonly number: number;
  readonly settings: GuessSettings;
  readonly unranked: Unranked;
  /** Null with own secrets. */
  readonly secret: Secret | null;
  readonly startedAt: number | null;
  readonly clock: Clock | null;
  readonly racers: readonly Racer[];
  /** How many racers are still guessing. */
  readonly guessing: number;
  /** Who has hit, in the order in which the server accepted their latest hit. */
  readonly hits: readonly string[];
  /** Bots that are still guessing. Until the race begins, `at` counts from its start. */
  readonly bots: readonly { id: string; level: Level; at: number }[];
  readonly open: { low: number; high: number; guesses: readonly OpenGuess[] } | null;
  readonly ended: "done" | "clock" | { by: string } | null;
  /** How many had hit when the race was first paused. */
  readonly pausedAfter?: number;
}

export type RaceEvent =
  /** It carries its grade, so that no server that reads the log has to work that out again. */
  | { type: "guess"; id: string; value: number; at: number; nextAt?: number; grade?: Grade }
  | { type: "enter"; racer: Racer; nextAt?: number }
  | { type: "return"; id: string }
  | { type: "withdraw"; id: string; why: Withdrawal; at?: number }
  | { type: "clock"; clock: Clock | null }
  | { type: "end"; how: "clock" | { by: string } };

/** Once only bots are left, nobody wants to watch them think. */
export const HURRIED_MS = 300;

export function isGuessing(race: Race, racer: Racer): boolean {
  return racer.timeMs === undefined && !racer.withdrawn && racer.guesses.length < race.settings.maxAttempts;
}

export function secretOf(race: Race, racer: Racer): Secret {
  const secret = racer.secret ?? race.secret;
  if (!secret) throw new Error("A racer has no secret.");
  return secret;
}

export function onlyBotsLeft(race: Race): boolean {
  return race.guessing === race.bots.length && race.racers.some((racer) => !isLevel(racer.kind));
}

export function puzzleOf(race: Race, racer: Racer | undefined): Puzzle {
  return race.settings.variant === "sprint" ? legPuzzle(racer?.run?.found ?? 0) : race.settings;
}

export function tallyOf(race: Race, racer: Racer): GradeTotals {
  return racer.tally ?? tallyGuesses(race.settings, racer.guesses);
}

/** Every secret that a racer was given, with their guesses at it. */
export function legsOf(race: Race, racer: Racer): Leg[] {
  const current = { secret: secretOf(race, racer).value, guesses: racer.guesses.map(({ value }) => value) };
  return [...(racer.run?.legs ?? []), current];
}

export function sightFor(race: Race, racer: Racer): Sight {
  return sightAfter(puzzleOf(race, racer), racer.guesses, race.open ?? undefined);
}

export function answerFor(race: Race, racer: Racer, value: number): GuessResult {
  const [puzzle, secret] = [puzzleOf(race, racer), secretOf(race, racer)];
  const result = rulesOf(puzzle).judge(puzzle, secret, racer.guesses, value);
  if (race.open) result.seen = { low: race.open.low, high: race.open.high };
  if (racer.run && result.feedback !== "correct" && result.attempt === puzzle.maxAttempts)
    result.secret = secret.value;
  return result;
}

/** Keeps a view small in a large room; `low` and `high` still reflect every guess. */
const OPEN_GUESSES_KEPT = 50;

/** It copies field by field because V8 gives each spread of a spread a new shape, which slows all code that reads it. */
function copyOf(race: Race): { -readonly [Key in keyof Race]: Race[Key] } {
  return {
    proofId: race.proofId,
    number: race.number,
    settings: race.settings,
    unranked: race.unranked,
    secret: race.secret,
    startedAt: race.startedAt,
    clock: race.clock,
    racers: race.racers,
    guessing: race.guessing,
    hits: race.hits,
    bots: race.bots,
    open: race.open,
    ended: race.ended,
    pausedAfter: race.pausedAfter,
  } satisfies Record<keyof Race, unknown>;
}

function changed(race: Race, changes: Partial<Race>): Race {
  return Object.assign(copyOf(race), changes);
}

export function beginRace(race: Race, at: number): Race {
  return changed(race, {
    startedAt: at,
    clock: startClock(at, race.settings.roundSeconds),
    bots: race.bots.map((bot) => ({ ...bot, at: at + bot.at })),
  });
}

export function unlistRace(race: Race): Race | null {
  if (race.racers.some(({ kind, guesses }) => !isLevel(kind) && guesses.length > 0)) return null;
  return changed(race, {
    unranked: race.unranked ?? "unlisted",
    racers: race.racers.map((racer) => ({ ...racer, forForm: false })),
  });
}

export function notePause(race: Race): Race {
  return race.startedAt === null
    ? race
    : changed(race, { pausedAfter: race.pausedAfter ?? race.hits.length });
}

function changeRacer(race: Race, before: Racer, after: Racer): Race {
  const next = copyOf(race);
  next.racers = changeById(race.racers, before.id, () => after);
  next.guessing += Number(isGuessing(race, after)) - Number(isGuessing(race, before));
  if (!isGuessing(race, after)) next.bots = race.bots.filter((bot) => bot.id !== after.id);
  // Bots never finish a sprint, so it ends when the last person has given up.
  next.ended = next.guessing === 0 || (after.run && onlyBotsLeft(next)) ? "done" : null;
  return next;
}

/** Those who withdrew count on neither side. */
export function isHalfDone({ guessing, racers }: Race): boolean {
  return guessing * 2 <= racers.length && guessing * 2 <= racers.filter((racer) => !racer.withdrawn).length;
}

function withLastCall(race: Race, at: number): Race {
  const { clock, settings } = race;
  const endsAt = at + settings.lastCallSeconds * 1000;
  if (!clock || settings.lastCallSeconds === 0 || clock.endsAt <= endsAt) return race;
  return isHalfDone(race) ? changed(race, { clock: { endsAt } }) : race;
}

function withOpenGuess(race: Race, playerId: string, { value, feedback }: GuessResult): Race {
  if (!race.open) return race;
  const [{ low, high, guesses }, { places }] = [race.open, race.settings];
  const id = (guesses.at(-1)?.id ?? 0) + 1;
  return changed(race, {
    open: {
      low: feedback === "low" ? Math.max(low, neighbour(value, 1, places)) : low,
      high: feedback === "high" ? Math.min(high, neighbour(value, -1, places)) : high,
      guesses: [...guesses.slice(1 - OPEN_GUESSES_KEPT), { id, playerId, value, feedback }],
    },
    ended: feedback === "correct" ? "done" : race.ended,
  });
}

/** A racer whose latest guess ended a leg of their sprint, at the start of the next. */
function onNextLeg(race: Race, racer: Racer, run: Run, sinceStart: number): Racer {
  const hit = racer.timeMs !== undefined;
  const progress = { found: run.found + Number(hit), foundMs: hit ? sinceStart : run.foundMs };
  const legs = legsOf(race, racer);
  if (legs.length === MOST_LEGS) return { ...racer, timeMs: sinceStart, run: { ...run, ...progress } };
  const { value, salt } = dealLeg(secretOf(race, racer).salt, legs.length, legPuzzle(progress.found));
  const secret = { value, salt, commitment: commitmentOf(race.proofId, race.number, value, salt) };
  return { ...racer, guesses: [], secret, timeMs: undefined, run: { legs, ...progress } };
}

/** A bot's move in a thinking race takes milliseconds, so no two are made in one go. */
function withBotsPaced(race: Race, at: number, byBot: boolean): Race {
  const { variant } = race.settings;
  if (race.bots.length === 0 || (variant !== "lie" && variant !== "digits")) return race;
  const [earliest, latest] = [byBot ? at + 1 : -Infinity, onlyBotsLeft(race) ? at + HURRIED_MS : Infinity];
  const bots = race.bots.map((bot) => ({ ...bot, at: Math.min(Math.max(bot.at, earliest), latest) }));
  return changed(race, { bots });
}

function applyGuess(race: Race, racer: Racer, event: RaceEvent & { type: "guess" }): Race {
  const { value, at, nextAt, grade = gradeGuess(sightFor(race, racer), value) } = event;
  const result = answerFor(race, racer, value);
  const hit = result.feedback === "correct";
  const sinceStart = Math.max(0, at - (race.startedAt ?? at));
  const moved = {
    id: racer.id,
    kind: racer.kind,
    guesses: racer.guesses.concat([result]),
    secret: racer.secret,
    forForm: racer.forForm,
    timeMs: hit ? sinceStart : undefined,
    withdrawn: undefined,
    tally: withGrade(tallyOf(race, racer), grade, at),
    run: racer.run,
  } satisfies Record<keyof Racer, unknown>;
  const endsLeg = hit || result.secret !== undefined;
  const after = racer.run && endsLeg ? onNextLeg(race, moved, racer.run, sinceStart) : moved;
  let next = changeRacer(race, racer, after);
  if (hit) next = changed(next, { hits: [...next.hits.filter((id) => id !== racer.id), racer.id] });
  if (nextAt !== undefined) {
    next = changed(next, { bots: changeById(next.bots, racer.id, (bot) => ({ ...bot, at: nextAt })) });
  }
  if (!isGuessing(race, after)) next = withLastCall(next, at);
  return withOpenGuess(withBotsPaced(next, at, nextAt !== undefined), racer.id, result);
}

function applyEnter(race: Race, { racer, nextAt = 0 }: RaceEvent & { type: "enter" }): Race {
  const bots = isLevel(racer.kind)
    ? [...race.bots, { id: racer.id, level: racer.kind, at: nextAt }]
    : race.bots;
  return changed(race, { racers: [...race.racers, racer], guessing: race.guessing + 1, bots });
}

function racerIn(race: Race, id: string): Racer {
  const racer = findById(race.racers, id);
  if (!racer) throw new Error("An event names someone who is not in the race.");
  return racer;
}

function withWithdrawal(race: Race, id: string, withdrawn: Withdrawal | undefined): Race {
  const racer = racerIn(race, id);
  return changeRacer(race, racer, { ...racer, withdrawn });
}

export function applyRaceEvent(race: Race, event: RaceEvent): Race {
  switch (event.type) {
    case "guess":
      return applyGuess(race, racerIn(race, event.id), event);
    case "enter":
      return applyEnter(race, event);
    case "return":
      return withWithdrawal(race, event.id, undefined);
    case "withdraw": {
      const next = withWithdrawal(race, event.id, event.why);
      return event.at === undefined ? next : withLastCall(next, event.at);
    }
    case "clock": {
      const settings = event.clock ? race.settings : { ...race.settings, roundSeconds: 0 };
      return changed(race, { settings, clock: event.clock });
    }
    case "end":
      return changed(race, { ended: event.how });
    default:
      return unknownEvent(event);
  }
}
