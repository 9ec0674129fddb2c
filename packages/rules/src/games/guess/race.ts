import type { Clock } from "../../core/clock.ts";
import { isLevel, type Entrant, type Level, type Withdrawal } from "../../core/player.ts";
import { sightAfter, tallyGuesses, type Grade, type GradeTotals } from "./accuracy.ts";
import type { Feedback, GuessResult } from "./feedback.ts";
import type { GuessSettings, Puzzle } from "./settings.ts";
import { rulesOf } from "./variants/registry.ts";
import { legPuzzle, type Leg, type Run } from "./variants/sprint.ts";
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
  readonly unranked: "practice" | "unlisted" | null;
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
