import { message } from "@numberhall/messages";
import { earliest, extendClock } from "../../core/clock.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { countdown, oneOf, readFields, timeLimit, wholeNumber } from "../../core/fields.ts";
import type { Deal, Game } from "../../core/game.ts";
import type { Entrant } from "../../core/player.ts";
import { pick, shuffled } from "../../core/random.ts";
import { parseWholeNumber } from "../../core/typed-input.ts";
import { mayReturn, MOST_SEATS } from "../../core/seats.ts";
import { MAX, MIN, type Guess } from "./board.ts";
import {
  applyBluffEvent,
  awaited,
  beginBluff,
  CIRCLE,
  seatOf,
  withGuess,
  type Bluff,
  type BluffSettings,
} from "./round.ts";
import { bluffFinishes, bluffRecords, pointsOf, type BluffRecordTypes } from "./scoring.ts";
import { bluffSlides, type BluffSlide } from "./slides.ts";
import { botMovesAt, botsCallAt, clockEndsAt, hide, moveFor, runBots } from "./timed.ts";
import {
  bluffReplay,
  ownBluff,
  sharedBluff,
  showBluff,
  type BluffReplay,
  type OwnBluff,
  type SharedBluff,
} from "./views.ts";

export interface BluffTypes extends BluffRecordTypes {
  settings: BluffSettings;
  /** The latest keepers, the most recent last. */
  memory: { readonly keepers?: readonly string[] };
  /** Only a hit and the last guess are answered at once. */
  result:
    | { value: number; attempt: number }
    | { value: number; attempt: number; feedback: NonNullable<Guess["feedback"]> };
  shared: SharedBluff;
  own: OwnBluff;
  replay: BluffReplay;
  slide: BluffSlide;
  figures: object;
}

const MOST_ROUNDS = 20;
const KEEPERS_REMEMBERED = 40;

function parseSettings(input: object): Decision<BluffSettings> {
  const read = readFields<Required<BluffSettings>>(
    {
      keeper: {
        accepts: (value): value is string => typeof value === "string" && /^[\w-]{1,40}$/.test(value),
        expected: () => message("error.bluff.keeper"),
      },
      turns: wholeNumber(1, MOST_ROUNDS / 2),
      turnSeconds: timeLimit(),
      countdownSeconds: countdown(),
      calls: oneOf(["once", "movable"]),
    },
    input,
  );
  return read.ok ? accept({ keeper: "turns", turnSeconds: 20, countdownSeconds: 3, ...read.value }) : read;
}

function withLeast(entrants: readonly Entrant[], countOf: (id: string) => number): Entrant[] {
  const least = Math.min(...entrants.map(({ id }) => countOf(id)));
  return entrants.filter(({ id }) => countOf(id) === least);
}

/** A chosen keeper who is not here leaves it to the usual turns. */
function keeperFor(
  { keeper }: BluffSettings,
  { entrants, host, memory, points, turnsOwed, random }: Deal<BluffTypes["memory"]>,
): Entrant {
  const chosen = keeper === "host" ? host : entrants.find(({ id }) => id === keeper);
  if (chosen) return chosen;
  if (keeper === "last")
    return pick(
      withLeast(entrants, (id) => points.get(id) ?? 0),
      random,
    );
  const owed = withLeast(entrants, (id) => -(turnsOwed.get(id) ?? 0));
  const due = withLeast(owed, (id) => memory?.keepers?.indexOf(id) ?? -1);
  return pick(entrants.length > CIRCLE ? due : due.slice(0, 1), random);
}

function deal(settings: BluffSettings, terms: Deal<BluffTypes["memory"]>): Decision<Bluff> {
  const { proofId, number, entrants, random } = terms;
  const keeper = entrants.length > 0 ? keeperFor(settings, terms) : undefined;
  const guessers = entrants.filter(({ id }) => id !== keeper?.id);
  if (!keeper || guessers.length === 0) return refuse("not_enough_players", "error.bluff.needsTwo");
  return accept({
    proofId,
    number,
    settings,
    keeper: guessers.length === entrants.length ? { ...keeper, guest: true } : keeper,
    // Later guesses are likelier to hit, so no seat may always have the same place.
    guessers: shuffled(guessers, random),
    stage: "hiding",
    turn: -1,
    since: null,
    clock: null,
    secret: null,
    guesses: [],
    lieAt: null,
    weighed: 0,
    passes: 0,
    ended: null,
  });
}

function numberIn(input: unknown): Decision<number> {
  const parsed = parseWholeNumber(input);
  if (!parsed.ok || (parsed.value >= MIN && parsed.value <= MAX)) return parsed;
  return refuse("invalid_move", "error.bluff.outOfRange", { min: MIN, max: MAX });
}

const NOT_KEEPER = refuse("not_your_turn", "error.bluff.notKeeper");

export const bluffGame: Game<BluffTypes> = {
  parseSettings,
  deal,
  begin: beginBluff,
  apply: applyBluffEvent,
  isOver: (round) => round.ended !== null,
  isIn: (round, id) => seatOf(round, id) !== undefined,

  move(round, id, input, { now }) {
    if (id === round.keeper.id) return refuse("not_your_turn", "error.bluff.keeperGuesses");
    if (!seatOf(round, id)) return refuse("not_your_turn", "error.round.watching");
    if (awaited(round)?.id !== id) return refuse("not_your_turn", "error.bluff.notYourTurn");
    const guess = numberIn(input);
    if (!guess.ok) return guess;
    const { value } = guess;
    const { guesses } = withGuess(round, value, now);
    const feedback = guesses.at(-1)?.feedback;
    return accept({
      event: { type: "guess", value, at: now },
      result: { value, attempt: guesses.length, ...(feedback && { feedback }) },
    });
  },
  actions: {
    /** Takes `value`, the keeper's secret. */
    hide: {
      decide(round, id, { value }, moment) {
        if (ownBluff(round, id).role !== "keeper") return NOT_KEEPER;
        if (round.stage !== "hiding") return refuse("wrong_phase", "error.bluff.hidden");
        const secret = numberIn(value);
        return secret.ok ? accept(hide(secret.value, moment)) : secret;
      },
    },
    /** Takes `attempt`, counted from 1, and `lie`. The keeper's lie and a true answer make messages of the same size and timing. */
    answer: {
      decide(round, id, { attempt, lie }, { now }) {
        if (ownBluff(round, id).role !== "keeper") return NOT_KEEPER;
        if (typeof attempt !== "number" || typeof lie !== "boolean")
          return refuse("invalid_request", "error.bluff.answerFields");
        if (round.stage !== "answering" || attempt !== round.guesses.length)
          return refuse("wrong_phase", "error.bluff.answered");
        return lie && round.lieAt
          ? refuse("invalid_move", "error.bluff.liedAlready")
          : accept({ type: "answer", lie, at: now });
      },
    },
    /** Takes `attempt`. A guesser calls its answer a lie. */
    call: {
      decide(round, id, { attempt }) {
        const { role, call, callable } = ownBluff(round, id);
        if (role !== "guesser") return refuse("not_your_turn", "error.bluff.notGuesser");
        if (typeof attempt !== "number") return refuse("invalid_request", "error.bluff.callFields");
        if (call && !callable) return refuse("invalid_move", "error.bluff.calledAlready");
        return attempt === callable
          ? accept({ type: "call", ids: [id] })
          : refuse("wrong_phase", "error.bluff.notLatest");
      },
    },
  },
  withdraw(round, id, why, cause) {
    const seat = seatOf(round, id);
    return seat && !seat.withdrawn && !round.ended ? { type: "withdraw", id, why, at: cause?.at } : null;
  },
  stop: () => ({ type: "stop" }),
  views(round) {
    return {
      shared: (audience) => sharedBluff(round, audience),
      own: ({ viewerId }) => ownBluff(round, viewerId),
      points(id) {
        const seat = round.ended && seatOf(round, id);
        return seat ? pointsOf(round, seat) : 0;
      },
      leaders() {
        const { keeperId, turn, nextId, guesses, scores = [] } = sharedBluff(round);
        const named = [...guesses, ...scores].map(({ playerId }) => playerId);
        return [keeperId, turn, nextId, ...named].flatMap((id) => id ?? []);
      },
    };
  },
  result: (round) => ({ finishes: bluffFinishes(round), replay: bluffReplay(round) }),
  showReplay: showBluff,
  slides: bluffSlides,

  clocks: {
    dueAt: clockEndsAt,
    run(round, moment) {
      if (!round.clock || (clockEndsAt(round) ?? Infinity) > moment.now) return null;
      const clock = extendClock(round.clock, moment);
      return clock ? { type: "extend", clock } : moveFor(round, moment);
    },
    remove: () => ({ type: "unclock" }),
  },
  bots: { dueAt: (round) => earliest(botMovesAt(round), botsCallAt(round)), run: runBots },
  absences: {
    patienceMs: 15_000,
    of(round, awaySince) {
      const seat = awaited(round);
      const since = seat && !seat.withdrawn ? awaySince(seat.id) : null;
      return seat && since !== null ? [{ playerId: seat.id, since }] : [];
    },
  },
  admit(round, entrant) {
    // Everyone has been told that the answers are true from here on.
    if (entrant.id === round.keeper.id && round.since !== null) return null;
    const seat = seatOf(round, entrant.id);
    const mayEnter = seat ? mayReturn(seat) : round.guessers.length < MOST_SEATS;
    return mayEnter ? { type: "enter", entrant } : null;
  },
  remember: ({ keeper }, memory) => ({
    keepers: [...(memory?.keepers ?? []).filter((id) => id !== keeper.id), keeper.id].slice(
      -KEEPERS_REMEMBERED,
    ),
  }),
  match: {
    levelOf: (_settings, bot) => bot,
    turns({ keeper, turns }, rounds, players) {
      if (keeper !== "turns" || players > CIRCLE || (rounds === 1 && !turns)) return undefined;
      return Math.min(turns ?? Math.max(1, Math.round(rounds / players)), Math.floor(MOST_ROUNDS / players));
    },
    revealMs: () => 7_000,
    party: [
      {
        name: "bluff",
        part: "staple",
        quota: ({ players }) => (players < 2 ? 0 : players > 3 ? 1 : 2),
        // Keeping pays best, so it goes to whoever is behind.
        plan: () => ({
          settings: { keeper: "last", turnSeconds: 15, calls: "movable" },
          intro: message("rules.bluff.party"),
        }),
      },
    ],
  },
  records: bluffRecords,
};
