import { shownName, type Parsed } from "@numberhall/protocol";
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
import { challengeSetup, nextOf } from "./challenge.ts";
import type { Draft } from "./draft.ts";
import { contenders, isExpected, missingRivals } from "./match.ts";
import { pointsIn } from "./results.ts";
import { runningRound, type RoomState, type Round, type Seated } from "./state.ts";

function entrantsOf(room: RoomState, now: number): Decision<Seated[]> {
  const awaited = missingRivals(room).find((rival) => !isExpected(rival, now));
  if (awaited) return refuse("not_enough_players", "error.round.rivalAway", { name: shownName(awaited) });
  const entrants = contenders(room).filter((member) => isExpected(member, now));
  if (room.options.practice && entrants.filter(({ kind }) => !isLevel(kind)).length > 1)
    return refuse("invalid_request", "error.round.practiceAlone");
  const here = entrants.filter(({ awaySince }) => awaySince === null);
  if (room.public && room.roundsDealt > 0 && here.length < 2)
    return refuse("not_enough_players", "error.round.rivalGone");
  return accept(entrants);
}

/** Sets a challenge's room up for its next round, and gives the line that introduces that. */
function planRound(draft: Draft): Decision<Round["intro"]> {
  const { challenge } = draft.room;
  if (!challenge) return accept(undefined);
  const next = nextOf(challenge, draft.room, draft.moment.now);
  if (!next.ok) return next;
  draft.emit({ type: "configure", ...challengeSetup(challenge, next.value) });
  return accept(next.value.intro);
}

export function startRound(draft: Draft): Decision<undefined> {
  if (runningRound(draft.room)) return refuse("wrong_phase", "error.round.running");
  const planned = planRound(draft);
  if (!planned.ok) return planned;
  const { room, game } = draft;
  const { now, random } = draft.moment;
  const { practice, listed, mixed, pairing } = room.options;
  const found = entrantsOf(room, now);
  if (!found.ok) return found;
  const entrants = found.value;
  const firstOfMatch = room.match.round === 0 || room.match.over;
  const pairAll = pairing === "all";
  const twist = mixed ? game.twist?.(room.settings, firstOfMatch ? 0 : room.match.round, random) : undefined;
  const chosen = twist?.settings ?? room.settings;
  // A table by itself would choose its clock without knowing that other tables wait for it.
  const settings = (pairAll && game.fillSettings?.(chosen, entrants, true)) || chosen;
  const number = room.roundsDealt + 1;
  const dealt = game.deal(settings, {
    code: room.code,
    number,
    entrants: entrants.map(({ id, kind }) => ({ id, kind })),
    points: new Map(firstOfMatch ? [] : entrants.map(({ id }) => [id, pointsIn(room.match.standings, id)])),
    memory: room.memory,
    firstOfMatch,
    pairAll,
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
    intro: twist?.intro ?? planned.value,
    play: dealt.value,
  };
  draft.emit({ type: "deal", round, firstOfMatch });
  if (startsAt === now) draft.emit({ type: "begin", at: now });
  return accept(undefined);
}

/** Strangers play again once all who are here have asked. A script cannot ask, and is taken to agree. */
export function askAgain(draft: Draft, id: string): Decision<undefined> {
  const { room } = draft;
  if (!room.public) return refuse("invalid_request", "error.room.hostStarts");
  if (room.phase !== "results") return refuse("wrong_phase", "error.round.notOver");
  const entrants = entrantsOf(room, draft.moment.now);
  if (!entrants.ok) return entrants;
  const hasAsked = (other: string): boolean => draft.room.match.againIds?.includes(other) ?? false;
  if (!hasAsked(id)) draft.emit({ type: "again", id });
  const agreed = entrants.value.every((member) => member.kind !== "person" || hasAsked(member.id));
  return agreed ? startRound(draft) : accept(undefined);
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
