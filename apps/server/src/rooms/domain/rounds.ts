// Who the next round of a match is for, how it is dealt, and the moves in it.

import { shownName, type Parsed } from "@numberhall/protocol";
import {
  accept,
  dealerOf,
  dealLanes,
  DONE,
  EVERYONE,
  gameNamed,
  hasQueue,
  isLevel,
  nextRound,
  planOf,
  randomHex,
  refuse,
  seat,
  withMoreTime,
  type Advice,
  type AnyGame,
  type Deal,
  type Decision,
  type Entrant,
  type NextRound,
} from "@numberhall/rules";
import { isRefused } from "../../players/names.ts";
import { rankingFor } from "./ranking.ts";
import type { Draft } from "./draft.ts";
import { introductionFor } from "./introductions.ts";
import { beforeNextRound, isEndless, matchLength, mayGoOn, nextRota, turnsOwed } from "./match.ts";
import { membersAs, seatedMember } from "./members.ts";
import { policyOf } from "./policy.ts";
import { pointsIn } from "./results.ts";
import { playedPlanOf, rulesIn, runningRound, type RoomState, type Round, type Seated } from "./state.ts";
import { sidesOf } from "./teams.ts";
import { forOwner, laneLevels } from "./levels.ts";

/** Someone who is only reloading the page is still dealt in. */
const STILL_EXPECTED_MS = 30_000;
/** A connection that ends this soon after its player said that they were going did not merely drop. */
const WALKING_OFF_MS = 2_000;
const PROOF_ID_LENGTH = 16;

function isExpected({ awaySince, walkedOffAt = -Infinity }: Seated, now: number): boolean {
  if (awaySince === null) return true;
  return now - awaySince < STILL_EXPECTED_MS && awaySince - walkedOffAt > WALKING_OFF_MS;
}

/** Between the rounds of a match for two, the two. Nobody else is dealt into it. */
function rivalIds(room: RoomState): readonly string[] | null {
  const { phase, match, round, game, results } = room;
  if (phase !== "results" || match.over || !gameNamed(game).match.pairs || hasQueue(round?.line)) return null;
  if (planOf(room).seating === "all" || playedPlanOf(room).seating === "all") return null;
  // A queue that has shrunk to two can grow again.
  if (isEndless(room) || (round?.line && match.standings.length > 2)) return null;
  // The computer that fills an odd seat has no result, and so is nobody's rival for a match.
  const players = results.at(-1)?.players ?? [];
  return players.length === 2 ? players.map(({ playerId }) => playerId) : null;
}

/** Everyone who would be dealt into the next round if they were here. */
function contenders(room: RoomState): Seated[] {
  const ids = rivalIds(room);
  return membersAs(room, "player").filter(({ id }) => ids?.includes(id) ?? true);
}

/** The rivals without whom the match cannot go on, and who are away. */
export function missingRivals(room: RoomState): Seated[] {
  return rivalIds(room) ? contenders(room).filter(({ awaySince }) => awaySince !== null) : [];
}

/** Between rounds, a match ends once it has no round left, or one of its two rivals has gone. */
export function endMatchIfDone(draft: Draft): void {
  const { room } = draft;
  if (room.phase !== "results" || room.match.over) return;
  const isRivalGone = rivalIds(room)?.some((id) => seatedMember(room, id)?.role !== "player");
  if (isRivalGone || matchLength(room) === room.match.round) draft.emit({ type: "end-match" });
}

/** A match that stopped for want of a player goes on by itself when one comes back. */
export function resumeMatch(draft: Draft): void {
  const { phase, match, options, projected } = draft.room;
  const isPaused = phase === "results" && !match.over && match.nextAt === undefined;
  if (isPaused && !projected && options.advance === "auto") draft.emit({ type: "resume" });
}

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

/** A plan can change the game, so it is kept only if its round is dealt too. */
export function startRound(draft: Draft): Decision<undefined> {
  if (runningRound(draft.room)) return refuse("wrong_phase", "error.round.running");
  return draft.attempt(() => dealRound(draft));
}

/** Sets the room up for the round that its plan gives next. */
function planRound(draft: Draft, entrants: readonly Entrant[], firstOfMatch: boolean): Decision<NextRound> {
  const { game, settings, options, match } = draft.room;
  const soFar = firstOfMatch ? { played: 0, kinds: [] } : { played: match.round, kinds: match.kinds ?? [] };
  const people = entrants.filter(({ kind }) => !isLevel(kind)).length;
  const crowd = { players: entrants.length, people, company: policyOf(draft.room).company };
  const given = nextRound(planOf(draft.room), { game, settings, crowd, ...soFar }, draft.moment);
  if (!given.ok) return given;
  const next = draft.room.challenge ? forOwner(draft.room, given.value) : given.value;
  const planned = { game: next.game, settings: next.settings };
  if (planned.game !== game || planned.settings !== settings)
    draft.emit({ type: "configure", ...planned, options });
  // The questions of a lesson's round are not those that a host may have given since.
  if (draft.room.lesson && draft.room.authorId) draft.emit({ type: "author", id: "" });
  return accept(next);
}

function dealRound(draft: Draft): Decision<undefined> {
  const { now, random } = draft.moment;
  const { match } = draft.room;
  const plan = planOf(draft.room);
  const found = entrantsOf(draft.room, now);
  if (!found.ok) return found;
  const entrants = found.value.map(({ id, kind }) => ({ id, kind }));
  const firstOfMatch = match.round === 0 || (match.over && plan.closesAt === undefined);
  const upcoming = beforeNextRound(draft.room);
  const rota = nextRota(upcoming, entrants);
  const owed = turnsOwed(upcoming, rota) ?? new Map<string, number>();
  // All the turns that are left belong to players who are away, and nobody else may have one more.
  if (rota && !firstOfMatch && entrants.length > 1 && !entrants.some(({ id }) => owed.get(id))) {
    draft.emit({ type: "end-match", awayIds: [...owed].flatMap(([id, turns]) => (turns > 0 ? [id] : [])) });
    return DONE;
  }
  const planned = planRound(draft, entrants, firstOfMatch);
  if (!planned.ok) return planned;

  const [{ room }, game] = [draft, gameNamed(draft.room.game)];
  const [{ practice }, { pairs }] = [room.options, game.match];
  const { twisted = room.settings, intro, kind, exercise } = planned.value;
  // A board lists a win under its difficulty, which would show its player's level.
  const listed = room.options.listed && !exercise?.isAuto;
  // A pair by itself would choose its clock without knowing that others wait for it.
  const [othersWait, { givesMoreTime }] = [plan.seating !== "one", policyOf(room)];
  const usual =
    pairs && (othersWait || givesMoreTime) ? pairs.settingsFor(twisted, entrants, othersWait) : twisted;
  const timed = (each: typeof usual): typeof usual => (givesMoreTime ? withMoreTime(each) : each);
  const settings = timed(usual);
  const points = new Map(firstOfMatch ? [] : entrants.map(({ id }) => [id, pointsIn(match.standings, id)]));
  const sides = sidesOf(room, entrants);
  const seating = pairs && seat(plan.seating, entrants, points, room.pasts, firstOfMatch, sides);
  const host = seatedMember(room, room.hostId);
  const [number, proofId] = [room.roundsDealt + 1, randomHex(random).slice(0, PROOF_ID_LENGTH)];
  // Everyone sees what a game makes of the points, such as giving a part to whoever is last.
  const shown = rankingFor(room, EVERYONE).slice(0, policyOf(room).placesShown);
  const terms: Deal<AnyGame["memory"]> = {
    proofId,
    number,
    entrants,
    sides,
    points: new Map([...points.keys()].map((id) => [id, pointsIn(shown, id)])),
    turnsOwed: owed,
    company: policyOf(room).company,
    calm: room.calm ?? undefined,
    memory: room.memory,
    seen: room.seen,
    authorId: room.authorId,
    pairs: seating?.pairs ?? [],
    host: host && isExpected(host, now) ? { id: host.id, kind: host.kind } : undefined,
    unranked: practice ? "practice" : !listed ? "unlisted" : plan.points === "place" ? "party" : null,
    random: room.challenge?.seed ? dealerOf(room.challenge.seed, match.round + 1) : random,
  };
  const levels = laneLevels(room, { ...planned.value, settings: usual });
  const dealt = levels
    ? dealLanes(game, { ...levels, settings: levels.settings.map(timed) }, terms)
    : game.deal(settings, terms);
  if (!dealt.ok) return dealt;

  const introduction = kind ? introductionFor(room, kind, found.value, now) : undefined;
  const { startsAt = now + settings.countdownSeconds * 1000, readyIds } = introduction ?? {};
  const [bot, ...otherBots] = entrants.flatMap(({ kind }) => (isLevel(kind) ? [kind] : []));
  const isAlone = entrants.filter(({ kind }) => !isLevel(kind)).length === 1 && otherBots.length === 0;
  const level =
    isAlone && !practice && plan.rounds === "same" ? game.match.levelOf?.(settings, bot) : undefined;
  const [replayId, line, play] = [randomHex(random), seating?.line, dealt.value];
  const round = { number, replayId, proofId, startsAt, practice, listed, intro, line, readyIds, level, play };
  const practised = exercise && { topic: exercise.topic, level: exercise.level };
  const goesOn = mayGoOn(room) || undefined;
  draft.emit({ type: "deal", round: { ...round, practised }, firstOfMatch, kind, rota, mayGoOn: goesOn });
  if (startsAt === now) draft.emit({ type: "begin", at: now });
  return DONE;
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
  return agreed ? startRound(draft) : DONE;
}

/** The running round, if it is the one that a request means. */
export function roundNumbered(room: RoomState, number: number): Decision<Round> {
  if (!room.round) return refuse("wrong_phase", "error.round.none");
  if (room.round.number !== number) {
    return refuse("stale_round", "error.round.stale", { asked: number, current: room.round.number });
  }
  return room.phase === "results" ? refuse("wrong_phase", "error.round.over") : accept(room.round);
}

/** The same, once its countdown is over and unless it is paused. */
export function roundInPlay(room: RoomState, number: number): Decision<Round> {
  const round = roundNumbered(room, number);
  if (round.ok && room.pause) return refuse("wrong_phase", "error.round.paused");
  return round.ok && room.phase === "countdown" ? refuse("wrong_phase", "error.round.countdown") : round;
}

/** A group's challenge is begun by a move, and its group has yet to hear of one in this round. */
function awaitsFirstMove({ group, challenge, match, phase }: RoomState): boolean {
  return !!group && !!challenge && phase === "playing" && match.begun !== match.round;
}

export function move(draft: Draft, id: string, number: number, value: unknown): Decision<AnyGame["result"]> {
  const round = roundInPlay(draft.room, number);
  if (!round.ok) return round;
  const moved = draft.game.move(round.value.play, id, value, draft.gameMoment);
  if (!moved.ok) return moved;
  if (awaitsFirstMove(draft.room)) draft.emit({ type: "first-move", id });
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
  const event = action.decide(
    round.value.play,
    id,
    fields,
    draft.gameMoment,
    (text) => !isRefused(text, draft.words),
  );
  if (!event.ok) return event;
  draft.play(event.value);
  // Only the game knows which of its actions count as moves.
  const play = awaitsFirstMove(draft.room) && draft.room.round?.play;
  if (play && draft.game.result(play).finishes.some(({ moves }) => moves > 0))
    draft.emit({ type: "first-move", id });
  return DONE;
}

export function advise(room: RoomState, playerId: string, request: Parsed<"round:advise">): Decision<Advice> {
  const { code, round: number, ...fields } = request;
  const round = roundNumbered(room, number);
  if (!round.ok) return round;
  if (!round.value.practice) return refuse("invalid_request", "error.round.advicePracticeOnly");
  const advice = rulesIn(room).advise?.(round.value.play, playerId, fields);
  return advice ?? refuse("invalid_request", "error.round.noAdvice");
}
