// A round of Bluff, and how each event changes it.

import { startClock, type Clock } from "../../core/clock.ts";
import { commitmentOf } from "../../core/commitment.ts";
import { changeById } from "../../core/keyed.ts";
import { unknownEvent } from "../../core/game.ts";
import type { Entrant, Withdrawal } from "../../core/player.ts";
import { GUESSES, truthAbout, type Guess } from "./board.ts";

export interface BluffSettings {
  /**
   * Everyone in turn, the host, whoever has the fewest points, or the player with this id. In a class, `last` is anyone
   * outside the first five.
   */
  readonly keeper: "turns" | "host" | "last" | (string & {});
  /** How often each player keeps in a match. Left out, it is what comes nearest to the match's rounds. */
  readonly turns?: number;
  /** The clock for a guess or an answer, or 0 for none. Hiding the secret gets twice as long. */
  readonly turnSeconds: number;
  /** The countdown before the round, during which moves are refused. */
  readonly countdownSeconds: number;
  /** It is `once` unless set. With `movable`, a guesser can move their call to a later answer, and only the last counts. */
  readonly calls?: "once" | "movable";
}

/** Up to this many players take turns to keep, and a match is long enough for all of them. */
export const CIRCLE = 8;

export interface Seat extends Entrant {
  readonly withdrawn?: Withdrawal;
  /** The attempt whose answer they called a lie. */
  readonly call?: number;
  /** How many guesses had been made by then. The next guess may already be waiting for its answer. */
  readonly calledAfter?: number;
  /** When they withdrew, and how many guesses had been made by then. */
  readonly left?: { readonly at?: number; readonly after: number };
  /** A guesser has let a turn go by. A keeper has neither hidden the secret nor answered for themselves. */
  readonly idle?: boolean;
}

export type Stage = "hiding" | "guessing" | "answering";
/** `stalled`: nobody was left who would guess. */
export type Ending = "hit" | "usedUp" | "stalled" | "stopped";

export interface Bluff {
  readonly proofId: string;
  readonly number: number;
  readonly settings: BluffSettings;
  /** A host who only watches can keep too, and then earns nothing. */
  readonly keeper: Seat & { readonly guest?: true };
  /** In the order of their turns. */
  readonly guessers: readonly Seat[];
  readonly stage: Stage;
  /** The index of the guesser whose turn it is, or was last. */
  readonly turn: number;
  readonly since: number | null;
  readonly clock: Clock | null;
  readonly secret: { readonly value: number; readonly salt: string; readonly commitment: string } | null;
  readonly guesses: readonly Guess[];
  readonly lieAt: number | null;
  /** The latest attempt whose answer the server's bots have thought about calling. */
  readonly weighed: number;
  /** Turns in a row that ran out of time. */
  readonly passes: number;
  readonly ended: Ending | null;
}

export type BluffEvent =
  /** With `idle`, the keeper did not move, and this was done for them. */
  | { type: "hide"; value: number; salt: string; at: number; idle?: true }
  | { type: "guess"; value: number; at: number }
  | { type: "answer"; lie: boolean; at: number; idle?: true }
  | { type: "call"; ids: string[]; byBots?: true }
  | { type: "pass"; at: number }
  | { type: "withdraw"; id: string; why: Withdrawal; at?: number }
  | { type: "enter"; entrant: Entrant }
  | { type: "extend"; clock: Clock }
  | { type: "unclock" | "stop" };

/** A round is given up once everyone has let two turns go by, or in a crowd this many have let one. */
const MOST_PASSES = 6;

function enterStage(round: Bluff, stage: Stage, at: number): Bluff {
  const seconds = round.settings.turnSeconds * (stage === "hiding" ? 2 : 1);
  return { ...round, stage, since: at, clock: startClock(at, seconds) };
}

function end(round: Bluff, ended: Ending): Bluff {
  return { ...round, ended, since: null, clock: null };
}

/** The index of the next guesser who is still playing, or -1. */
export function nextTurn({ guessers, turn }: Bluff): number {
  const later = guessers.findIndex((seat, index) => index > turn && !seat.withdrawn);
  return later >= 0 ? later : guessers.findIndex((seat) => !seat.withdrawn);
}

function passTurn(round: Bluff, at: number): Bluff {
  const turn = nextTurn(round);
  return turn < 0 ? end(round, "stalled") : enterStage({ ...round, turn }, "guessing", at);
}

export function beginBluff(round: Bluff, at: number): Bluff {
  return round.ended ? round : enterStage(round, "hiding", at);
}

/** Whose move it is. */
export function awaited(round: Bluff): Seat | undefined {
  if (round.ended) return undefined;
  return round.stage === "guessing" ? round.guessers[round.turn] : round.keeper;
}

/** The attempt whose answer can be called now, or 0. */
export function latestAnswer({ guesses }: Pick<Bluff, "guesses">): number {
  return guesses.findLastIndex(({ feedback }) => feedback) + 1;
}

export function withGuess(round: Bluff, value: number, at: number): Bluff {
  const truth = truthAbout(value, round.secret?.value ?? 0);
  // Nobody could call a lie about the last guess, so that one is answered as truly as a hit is.
  const isLast = truth === "correct" || round.guesses.length + 1 === GUESSES;
  const guess = { playerId: round.guessers[round.turn]?.id ?? "", value, ...(isLast && { feedback: truth }) };
  const next = { ...round, guesses: [...round.guesses, guess], passes: 0 };
  return isLast ? end(next, truth === "correct" ? "hit" : "usedUp") : enterStage(next, "answering", at);
}

function withAnswer(round: Bluff, lie: boolean, at: number): Bluff {
  const guesses = round.guesses.map((guess): Guess => {
    if (guess.feedback) return guess;
    return { ...guess, feedback: guess.value < (round.secret?.value ?? 0) !== lie ? "low" : "high" };
  });
  return passTurn({ ...round, guesses, lieAt: lie ? guesses.length : round.lieAt }, at);
}

function withSeat(round: Bluff, id: string, change: Partial<Seat>): Bluff {
  return id === round.keeper.id
    ? { ...round, keeper: { ...round.keeper, ...change } }
    : { ...round, guessers: changeById(round.guessers, id, (seat) => ({ ...seat, ...change })) };
}

export function seatOf({ keeper, guessers }: Bluff, id: string): Seat | undefined {
  return id === keeper.id ? keeper : guessers.find((seat) => seat.id === id);
}

export function applyBluffEvent(round: Bluff, event: BluffEvent): Bluff {
  switch (event.type) {
    case "hide": {
      const { value, salt } = event;
      const secret = { value, salt, commitment: commitmentOf(round.proofId, round.number, value, salt) };
      return passTurn({ ...round, secret, keeper: { ...round.keeper, idle: event.idle } }, event.at);
    }
    case "guess":
      return withGuess(round, event.value, event.at);
    case "answer":
      return withAnswer(
        event.idle ? round : withSeat(round, round.keeper.id, { idle: undefined }),
        event.lie,
        event.at,
      );
    case "call": {
      const call = latestAnswer(round);
      const calledAfter = round.guesses.length;
      const called = event.ids.reduce((next, id) => withSeat(next, id, { call, calledAfter }), round);
      return event.byBots ? { ...called, weighed: call } : called;
    }
    case "pass": {
      const passes = round.passes + 1;
      const patience = Math.min(MOST_PASSES, 2 * round.guessers.filter((seat) => !seat.withdrawn).length);
      const next = withSeat({ ...round, passes }, awaited(round)?.id ?? "", { idle: true });
      return passes >= patience ? end(next, "stalled") : passTurn(next, event.at);
    }
    case "withdraw": {
      const at = event.why === "away" ? (round.since ?? undefined) : event.at;
      const next = withSeat(round, event.id, {
        withdrawn: event.why,
        left: { at, after: round.guesses.length },
      });
      if (nextTurn(next) < 0) return end(next, "stalled");
      const hadTurn = round.stage === "guessing" && awaited(round)?.id === event.id;
      return hadTurn ? passTurn(next, event.at ?? round.since ?? 0) : next;
    }
    case "enter":
      return seatOf(round, event.entrant.id)
        ? withSeat(round, event.entrant.id, { withdrawn: undefined, left: undefined })
        : { ...round, guessers: [...round.guessers, event.entrant] };
    case "extend":
      return { ...round, clock: event.clock };
    case "unclock":
      return { ...round, settings: { ...round.settings, turnSeconds: 0 }, clock: null };
    case "stop":
      return end(round, "stopped");
    default:
      return unknownEvent(event);
  }
}
