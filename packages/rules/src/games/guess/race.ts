import { startClock, type Clock } from "../../core/clock.ts";
import { isLevel, type Entrant, type Level, type Withdrawal } from "../../core/player.ts";
import { changeById, findById } from "../../core/keyed.ts";
import { unknownEvent } from "../../core/newer-data.ts";
import { judgeGuess, type Feedback, type GuessResult } from "./feedback.ts";
import type { GuessSettings } from "./settings.ts";

export interface Secret {
  readonly value: number;
  readonly salt: string;
  readonly commitment: string;
}

export interface Racer extends Entrant {
  readonly guesses: readonly GuessResult[];
  /** Only with own secrets. */
  readonly secret?: Secret;
  /** Whether this round counts towards their form; fixed when they enter it. */
  readonly forForm: boolean;
  readonly timeMs?: number;
  readonly withdrawn?: Withdrawal;
}

export interface OpenGuess {
  id: number;
  playerId: string;
  value: number;
  feedback: Feedback;
}

export interface Race {
  readonly code: string;
  readonly number: number;
  readonly settings: GuessSettings;
  readonly unranked: "practice" | "unlisted" | null;
  /** Null with own secrets. */
  readonly secret: Secret | null;
  readonly startedAt: number | null;
  readonly clock: Clock | null;
  readonly racers: readonly Racer[];
  /** How many racers are still guessing. */
  readonly guessing: number;
  /** Who has hit, in the order in which the server accepted it. */
  readonly hits: readonly string[];
  /** Bots that are still guessing. Until the race begins, `at` counts from its start. */
  readonly bots: readonly { id: string; level: Level; at: number }[];
  readonly open: { low: number; high: number; guesses: readonly OpenGuess[] } | null;
  readonly ended: "done" | "clock" | { by: string } | null;
}

export type RaceEvent =
  | { type: "guess"; id: string; value: number; at: number; nextAt?: number }
  | { type: "enter"; racer: Racer; nextAt?: number }
  | { type: "return"; id: string }
  | { type: "withdraw"; id: string; why: Withdrawal; at?: number }
  | { type: "clock"; clock: Clock | null }
  | { type: "end"; how: "clock" | { by: string } };

/** Keeps a view small in a large room; `low` and `high` still reflect every guess. */
const OPEN_GUESSES_KEPT = 50;

export function isGuessing(race: Race, racer: Racer): boolean {
  return racer.timeMs === undefined && !racer.withdrawn && racer.guesses.length < race.settings.maxAttempts;
}

export function secretOf(race: Race, racer: Racer): Secret {
  const secret = racer.secret ?? race.secret;
  if (!secret) throw new Error("A racer has no secret.");
  return secret;
}

/** It copies field by field because V8 gives each spread of a spread a new shape, which slows all code that reads it. */
function copyOf(race: Race): { -readonly [Key in keyof Race]: Race[Key] } {
  return {
    code: race.code,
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

function changeRacer(race: Race, before: Racer, after: Racer): Race {
  const next = copyOf(race);
  next.racers = changeById(race.racers, before.id, () => after);
  next.guessing += Number(isGuessing(race, after)) - Number(isGuessing(race, before));
  if (!isGuessing(race, after)) next.bots = race.bots.filter((bot) => bot.id !== after.id);
  next.ended = next.guessing === 0 ? "done" : null;
  return next;
}

function withLastCall(race: Race, at: number): Race {
  const { clock, settings, racers } = race;
  const endsAt = at + settings.lastCallSeconds * 1000;
  if (!clock || settings.lastCallSeconds === 0 || clock.endsAt <= endsAt) return race;
  if (race.guessing * 2 > racers.length) return race;
  // Last call begins when half are done, and those who withdrew count on neither side.
  const staying = racers.filter((racer) => !racer.withdrawn).length;
  return race.guessing * 2 <= staying ? changed(race, { clock: { endsAt } }) : race;
}

function withOpenGuess(race: Race, playerId: string, { value, feedback }: GuessResult): Race {
  if (!race.open) return race;
  const { low, high, guesses } = race.open;
  const id = (guesses.at(-1)?.id ?? 0) + 1;
  return changed(race, {
    open: {
      low: feedback === "low" ? Math.max(low, value + 1) : low,
      high: feedback === "high" ? Math.min(high, value - 1) : high,
      guesses: [...guesses.slice(1 - OPEN_GUESSES_KEPT), { id, playerId, value, feedback }],
    },
    ended: feedback === "correct" ? "done" : race.ended,
  });
}

function applyGuess(race: Race, racer: Racer, { value, at, nextAt }: RaceEvent & { type: "guess" }): Race {
  const result = judgeGuess(race.settings.hints, secretOf(race, racer).value, racer.guesses, value);
  const hit = result.feedback === "correct";
  const after = {
    id: racer.id,
    kind: racer.kind,
    guesses: racer.guesses.concat([result]),
    secret: racer.secret,
    forForm: racer.forForm,
    timeMs: hit ? Math.max(0, at - (race.startedAt ?? at)) : undefined,
    withdrawn: undefined,
  } satisfies Record<keyof Racer, unknown>;
  let next = changeRacer(race, racer, after);
  if (hit) next = changed(next, { hits: [...next.hits, racer.id] });
  if (nextAt !== undefined) {
    next = changed(next, { bots: changeById(next.bots, racer.id, (bot) => ({ ...bot, at: nextAt })) });
  }
  if (!isGuessing(race, after)) next = withLastCall(next, at);
  return withOpenGuess(next, racer.id, result);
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
