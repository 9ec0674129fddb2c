import { shownName, type Parsed } from "@numberhall/protocol";
import {
  accept,
  gameNamed,
  isLevel,
  nextPartyRound,
  randomHex,
  refuse,
  type Advice,
  type AnyGame,
  type Decision,
} from "@numberhall/rules";
import { challengeSetup, nextOf } from "./challenge.ts";
import type { Draft } from "./draft.ts";
import { contenders, isExpected, missingRivals } from "./match.ts";
import { seatedMember } from "./members.ts";
import { pointsIn } from "./results.ts";
import { pairingOf, runningRound, type RoomState, type Round, type Seated } from "./state.ts";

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

interface Plan {
  intro?: Round["intro"];
  kind?: string;
}

/** Sets the room up for its next round, where a challenge, a lesson, a Party match or the game itself has a say in that. */
function planRound(draft: Draft, players: number, firstOfMatch: boolean): Decision<Plan> {
  const { room, moment } = draft;
  const { challenge, options, match } = room;
  if (challenge) {
    const next = nextOf(challenge, room, moment.now);
    if (!next.ok) return next;
    draft.emit({ type: "configure", ...challengeSetup(challenge, next.value) });
    return accept({ intro: next.value.intro });
  }
  const step = room.lesson?.rounds[firstOfMatch ? 0 : match.round];
  if (step) {
    draft.emit({ type: "configure", game: step.game, settings: step.settings, options });
    return accept({ intro: step.intro });
  }
  if (options.party) {
    const [played, number] = firstOfMatch ? [[], 1] : [match.kinds ?? [], match.round + 1];
    const { game, settings, ...plan } = nextPartyRound(
      played,
      number >= options.rounds,
      players,
      moment.random,
    );
    draft.emit({ type: "configure", game, settings, options });
    return accept(plan);
  }
  const rounds =
    firstOfMatch && players > 0 && draft.game.matchLength?.(options.rounds, room.settings, players);
  if (rounds && rounds !== options.rounds)
    draft.emit({
      type: "configure",
      game: room.game,
      settings: room.settings,
      options: { ...options, rounds },
    });
  return accept({});
}

/** A plan can change the game, so it is kept only if its round is dealt too. */
export function startRound(draft: Draft): Decision<undefined> {
  if (runningRound(draft.room)) return refuse("wrong_phase", "error.round.running");
  return draft.attempt(() => dealRound(draft));
}

function dealRound(draft: Draft): Decision<undefined> {
  const { now, random } = draft.moment;
  const found = entrantsOf(draft.room, now);
  if (!found.ok) return found;
  const entrants = found.value;
  const firstOfMatch = draft.room.match.round === 0 || draft.room.match.over;
  const planned = planRound(draft, entrants.length, firstOfMatch);
  if (!planned.ok) return planned;
  const { room, game } = draft;
  const { practice, listed, party } = room.options;
  const [mixed, pairing] = [room.options.mixed && !party, pairingOf(room.options)];
  const host = seatedMember(room, room.hostId);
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
    winnerStays: pairing === "winner",
    host: host && isExpected(host, now) ? { id: host.id, kind: host.kind } : undefined,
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
    intro: twist?.intro ?? planned.value.intro,
    play: dealt.value,
  };
  draft.emit({ type: "deal", round, firstOfMatch, kind: planned.value.kind });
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
