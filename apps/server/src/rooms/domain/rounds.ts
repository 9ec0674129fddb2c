import type { Parsed } from "@numberhall/protocol";
import {
  accept,
  gameNamed,
  isLevel,
  randomHex,
  refuse,
  type Advice,
  type AnyGame,
  type Decision,
} from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { membersAs } from "./members.ts";
import { pointsIn } from "./results.ts";
import { runningRound, type RoomState, type Round, type Seated } from "./state.ts";

/** Someone who is only reloading the page is still dealt in. */
const STILL_EXPECTED_MS = 30_000;

function entrantsOf(room: RoomState, now: number): Seated[] {
  return membersAs(room, "player").filter(({ awaySince, kind }) =>
    isLevel(kind) ? gameNamed(room.game).bots : awaySince === null || now - awaySince < STILL_EXPECTED_MS,
  );
}

export function startRound(draft: Draft): Decision<undefined> {
  const { room, game } = draft;
  const { now, random } = draft.moment;
  const { practice, listed, mixed, pairing } = room.options;
  if (runningRound(room)) return refuse("wrong_phase", "error.round.running");
  const entrants = entrantsOf(room, now);
  if (practice && entrants.filter(({ kind }) => !isLevel(kind)).length > 1) {
    return refuse("invalid_request", "error.round.practiceAlone");
  }
  const firstOfMatch = room.phase === "lobby" || room.match.over;
  const twist = mixed ? game.twist?.(room.settings, firstOfMatch ? 0 : room.match.round, random) : undefined;
  const settings = twist?.settings ?? room.settings;
  const number = room.roundsDealt + 1;
  const dealt = game.deal(settings, {
    code: room.code,
    number,
    entrants: entrants.map(({ id, kind }) => ({ id, kind })),
    points: new Map(firstOfMatch ? [] : entrants.map(({ id }) => [id, pointsIn(room.match.standings, id)])),
    memory: room.memory,
    firstOfMatch,
    pairAll: pairing === "all",
    unranked: practice ? "practice" : listed ? null : "unlisted",
    random,
  });
  if (!dealt.ok) return dealt;

  const startsAt = now + settings.countdownSeconds * 1000;
  const round = {
    number,
    replayId: randomHex(random),
    startsAt,
    practice,
    listed,
    intro: twist?.intro,
    play: dealt.value,
  };
  draft.emit({ type: "deal", round, firstOfMatch });
  if (startsAt === now) draft.emit({ type: "begin", at: now });
  return accept(undefined);
}

/** The running round, if it is the one that a request means. */
export function roundNumbered(room: RoomState, number: number): Decision<Round> {
  if (!room.round) return refuse("wrong_phase", "error.round.none");
  if (room.round.number !== number) {
    return refuse("stale_round", "error.round.stale", { asked: number, current: room.round.number });
  }
  return room.phase === "results" ? refuse("wrong_phase", "error.round.over") : accept(room.round);
}

/** The same, once its countdown is over. */
function roundInPlay(room: RoomState, number: number): Decision<Round> {
  const round = roundNumbered(room, number);
  return round.ok && room.phase === "countdown" ? refuse("wrong_phase", "error.round.countdown") : round;
}

export function move(draft: Draft, id: string, number: number, value: unknown): Decision<AnyGame["result"]> {
  const round = roundInPlay(draft.room, number);
  if (!round.ok) return round;
  const moved = draft.game.move(round.value.play, id, value, draft.moment);
  if (!moved.ok) return moved;
  draft.play(moved.value.event);
  return accept(moved.value.result);
}

/** One of the game's other kinds of move. */
export function act(draft: Draft, id: string, request: Parsed<"round:act">): Decision<undefined> {
  const { code, requestId, round: number, action: name, ...fields } = request;
  const round = roundInPlay(draft.room, number);
  if (!round.ok) return round;
  const { actions = {} } = draft.game;
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action) return refuse("invalid_request", "error.round.unknownAction");
  const event = action.decide(round.value.play, id, fields, draft.moment);
  if (!event.ok) return event;
  draft.play(event.value);
  return accept(undefined);
}

export function advise(room: RoomState, playerId: string, number: number): Decision<Advice> {
  const round = roundNumbered(room, number);
  if (!round.ok) return round;
  if (!round.value.practice) return refuse("invalid_request", "error.round.advicePracticeOnly");
  const advice = gameNamed(room.game).advise?.(round.value.play, playerId);
  return advice ?? refuse("invalid_request", "error.round.noAdvice");
}
