// How introductions, pauses and picks change a room.

import { NO_WINNER, type Backer } from "@numberhall/protocol";
import { type RoundFinish } from "@numberhall/rules";
import { rulesIn, type RoomState, type Round } from "./state.ts";

export type FlowEvent =
  | { type: "ready"; id: string }
  | { type: "introduced"; startsAt: number }
  | { type: "back"; id: string; playerId: string }
  | { type: "pause-room"; id: string }
  /** With `endsAt`, the pause lasts until then. */
  | { type: "resume-room"; endsAt?: number }
  | { type: "host-answered"; nextSpectatorId: string }
  /** The running round is the last of a match that would have gone on. */
  | { type: "last-round" };

/** A pick has to stand for long enough to be a risk, and not for so long that its maker has nothing to do. */
const PICK_HELD_MS = 10_000;

/** Whatever was counting down gets back the time that the pause took. */
function resumed({ pause, phase, round, match }: RoomState, at: number): Partial<RoomState> {
  if (!pause || !round) return { pause: null };
  const ms = Math.max(0, at - pause.at);
  if (phase === "countdown") return { pause: null, round: { ...round, startsAt: round.startsAt + ms } };
  if (phase === "results")
    return { pause: null, match: { ...match, nextAt: match.nextAt && match.nextAt + ms } };
  return { pause: null, round: { ...round, pausedMs: (round.pausedMs ?? 0) + ms, resumedAt: at } };
}

function withPick(backers: readonly Backer[], playerId: string, backs: string, at: number): Backer[] {
  const pick = { backs, heldUntil: at + PICK_HELD_MS };
  return backers.some((backer) => backer.playerId === playerId)
    ? backers.map((backer) => (backer.playerId === playerId ? { ...backer, ...pick } : backer))
    : [...backers, { playerId, ...pick, settled: 0, right: 0 }];
}

export function applyFlowEvent(room: RoomState, event: FlowEvent, at: number): Partial<RoomState> {
  const { round, pause } = room;
  switch (event.type) {
    case "ready":
      return { round: round && { ...round, readyIds: [...(round.readyIds ?? []), event.id] } };
    case "introduced":
      return { round: round && { ...round, readyIds: undefined, startsAt: event.startsAt } };
    case "back":
      return {
        round: round && { ...round, backers: withPick(round.backers ?? [], event.id, event.playerId, at) },
      };
    case "pause-room": {
      const play = round && room.phase !== "results" && rulesIn(room).notePause?.(round.play, event.id);
      return { pause: { byId: event.id, at: pause?.at ?? at }, round: play ? { ...round, play } : round };
    }
    case "resume-room":
      return event.endsAt ? { pause: pause && { ...pause, endsAt: event.endsAt } } : resumed(room, at);
    case "host-answered":
      return { hostAnswered: true, nextSpectatorId: event.nextSpectatorId };
    case "last-round":
      return { match: { ...room.match, mayGoOn: undefined } };
  }
}

/** The round with the picks that its latest event has decided. A win settles them all, and a loss those on the loser. */
export function withPicksSettled(room: RoomState, before: Round["play"], round: Round): Round {
  const [{ backing }, { backers, play }] = [rulesIn(room), round];
  if (!backing || !backers?.some(({ backs }) => backs)) return round;
  const left = backing.contenders(play);
  const out = backing.contenders(before).filter((id) => !left.includes(id));
  if (out.length === 0) return round;
  const winners = out.filter((id) => backing.hasWon(play, id));
  const isDecided = winners.length > 0 || left.length === 0;
  const settle = (backer: Backer): Backer => {
    const { playerId, backs: backed, settled, right } = backer;
    if (!backed || !(isDecided || out.includes(backed))) return backer;
    const wasRight = backed === NO_WINNER ? winners.length === 0 : winners.includes(backed);
    const last = { backed, wasRight, winnerId: wasRight ? undefined : winners[0] };
    return { playerId, settled: settled + 1, right: right + Number(wasRight), last };
  };
  return { ...round, backers: backers.map(settle) };
}

/** Right picks count towards a title. They earn no points, or finishing early would pay twice. */
export function withTips<Finish extends RoundFinish>({ backers }: Round, finish: Finish): Finish {
  const tipster = backers?.find(({ playerId }) => playerId === finish.playerId)?.right;
  return tipster ? { ...finish, feats: { ...finish.feats, tipster } } : finish;
}
