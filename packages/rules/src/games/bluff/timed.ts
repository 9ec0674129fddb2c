// The moves that are made without a request: a bot's, and those for someone whose time has run out.
import type { Moment } from "../../core/game.ts";
import { isLevel } from "../../core/player.ts";
import { between, randomHex } from "../../core/random.ts";
import { MAX, MIN } from "./board.ts";
import { chooseBluffGuess, choosesToCall, choosesToLie, type Sight } from "./bot.ts";
import { awaited, latestAnswer, type Bluff, type BluffEvent } from "./round.ts";
import { ownBluff, sharedBluff } from "./views.ts";

/** A bot takes from one to two of these over a move. Its calls come sooner, so that its own guess cannot cut them off. */
const THINKING_MS = 1_800;
const CALLING_MS = 900;

export function hide(value: number, { now, random }: Moment, idle?: true): BluffEvent {
  return { type: "hide", value, salt: randomHex(random), at: now, idle };
}

/** What happens when someone does not move: a secret is drawn, the truth is told, or the turn passes. */
export function moveFor({ stage }: Bluff, moment: Moment): BluffEvent {
  if (stage === "hiding") return hide(between(MIN, MAX, moment.random), moment, true);
  return stage === "answering"
    ? { type: "answer", lie: false, at: moment.now, idle: true }
    : { type: "pass", at: moment.now };
}

function sightOf(round: Bluff, id: string): Sight {
  return { ...sharedBluff(round), ...ownBluff(round, id) };
}

/** The wait follows from when the turn began, and so cannot depend on what the bot then does. */
export function botMovesAt(round: Bluff): number | null {
  const seat = awaited(round);
  if (round.since === null || !seat || !(isLevel(seat.kind) || seat.withdrawn)) return null;
  return round.since + THINKING_MS + ((round.since * 7) % THINKING_MS);
}

/** A bot always moves, so no clock runs out on it. */
export function clockEndsAt(round: Bluff): number | null {
  return botMovesAt(round) === null ? (round.clock?.endsAt ?? null) : null;
}

export function botsCallAt(round: Bluff): number | null {
  if (round.since === null || round.weighed === latestAnswer(round)) return null;
  const anyCan = round.guessers.some(({ kind, call, withdrawn }) => isLevel(kind) && !call && !withdrawn);
  return anyCan ? round.since + (round.stage === "guessing" ? CALLING_MS : 0) : null;
}

export function runBots(round: Bluff, moment: Moment): BluffEvent | null {
  const { now: at, random } = moment;
  if ((botsCallAt(round) ?? Infinity) <= at) {
    const callers = round.guessers.filter(
      ({ id, kind, call, withdrawn }) =>
        isLevel(kind) && !call && !withdrawn && choosesToCall(sightOf(round, id), kind, random),
    );
    return { type: "call", ids: callers.map(({ id }) => id), byBots: true };
  }
  const seat = awaited(round);
  if (!seat || (botMovesAt(round) ?? Infinity) > at) return null;
  if (!isLevel(seat.kind) || seat.withdrawn) return moveFor(round, moment);
  if (round.stage === "hiding") return hide(between(MIN, MAX, random), moment);
  const sight = sightOf(round, seat.id);
  return round.stage === "guessing"
    ? { type: "guess", value: chooseBluffGuess(sight, seat.kind, random), at }
    : { type: "answer", lie: choosesToLie(sight, seat.kind, random), at };
}
