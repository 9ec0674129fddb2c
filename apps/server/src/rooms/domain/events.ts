import { changeById, withSeen, type AnyRound, type Challenge } from "@numberhall/rules";
import { applyFlowEvent, type FlowEvent } from "./flow-events.ts";
import { applyMemberEvent, type MemberEvent } from "./member-events.ts";
import { withLevels } from "./levels.ts";
import { endedMatch } from "./match.ts";
import { applyPlay, matchForGroup, nextRoundAt } from "./play-events.ts";
import { withReceipt } from "./receipts.ts";
import type { Remark } from "./results.ts";
import {
  roomSchema,
  rulesIn,
  type Invite,
  type Lesson,
  type Match,
  type Receipt,
  type RoomGroup,
  type RoomState,
  type Rota,
  type Round,
  type Setup,
} from "./state.ts";
import { successorOf, withPlay } from "./successor.ts";
import { withLineUp } from "./teams.ts";

export interface Creation extends Setup {
  readonly code: string;
  readonly createKey: string | null;
  readonly public: boolean;
  readonly challenge?: Challenge;
  readonly group?: RoomGroup;
  readonly lesson?: Lesson;
}

/** What a room's log holds. These shapes are stored, so they are part of the data format. */
export type RoomEvent =
  | MemberEvent
  | FlowEvent
  | { type: "host"; id: string; ownerId: string }
  | { type: "teacher" | "author"; id: string }
  | ({ type: "configure" } & Setup)
  | { type: "lobby"; keepMatch?: boolean }
  | { type: "deal"; round: Round; firstOfMatch: boolean; kind?: string; rota?: Rota; mayGoOn?: boolean }
  | { type: "begin"; at: number }
  | { type: "play"; event: AnyRound["event"] }
  | { type: "first-move"; id: string }
  /** The room's challenge has another title, or closes at another time. */
  | { type: "change-challenge"; title?: string; closesAt: number }
  /** A room for practice forgets the set that is over, and takes this one. */
  | { type: "next-set"; rounds: Challenge["rounds"] }
  /** The running round is kept off the boards. */
  | { type: "unlist" }
  /** Between rounds, the match waits for the host, or goes on by itself again. */
  | { type: "pause" | "resume" }
  | { type: "end-match"; awayIds?: string[] }
  | { type: "project"; replay: RoomState["projected"] }
  | { type: "discuss"; discussed: Lesson["discussed"] }
  | { type: "again"; id: string }
  | { type: "react"; id: string; emoji: string }
  | ({ type: "receipt"; id: string } & Receipt)
  | { type: "recorded"; ids: string[]; remarks?: Remark[] }
  /** A group has been made of the room. */
  | { type: "group"; group: RoomGroup; invite?: Invite }
  /** The room's group has seen these prompts elsewhere. */
  | { type: "seen"; ids: readonly string[] }
  | { type: "levels"; levels: RoomState["levels"] }
  | { type: "change-lesson"; lesson: Lesson }
  | { type: "expire" | "drop-lesson" };

export const REACTIONS_KEPT = 12;

/** Nobody in the room does these, so they must not keep an abandoned room for another day. */
const UPKEEP = new Set<RoomEvent["type"]>([
  "lapse",
  "recorded",
  "follow-name",
  "erase",
  "screen",
  "change-challenge",
  "seen",
  "levels",
  "calm",
  "cover",
]);

export function newRoom(creation: Creation, at: number): RoomState {
  const match = { round: creation.challenge?.earlier?.length };
  const empty = { version: 0, phase: "lobby", hostId: "", ownerId: "", members: [], round: null, match };
  return roomSchema.parse({ ...creation, ...empty, activeAt: at });
}

function changesOf(
  room: RoomState,
  event: Exclude<RoomEvent, { type: "play" | "receipt" }>,
  at: number,
): Partial<RoomState> {
  switch (event.type) {
    case "host":
      return { hostId: event.id, ownerId: event.ownerId };
    case "teacher":
      return { teacherId: event.id };
    case "author":
      return { authorId: event.id };
    case "configure": {
      const { game, settings, options } = event;
      const match = game === room.game ? room.match : { ...room.match, rota: undefined };
      const rescheduled = room.phase === "results" && options.advance !== room.options.advance;
      return {
        game,
        settings,
        options,
        // Strangers asked for the usual game, so none is sent to a room that has changed it.
        public: room.public && room.roundsDealt > 0,
        ...(game !== room.game && { pasts: {} }),
        match: rescheduled ? { ...match, nextAt: nextRoundAt({ ...room, options }, match.over, at) } : match,
      };
    }
    case "lobby":
      return {
        phase: "lobby",
        round: null,
        remarks: [],
        projected: null,
        match: event.keepMatch
          ? { ...room.match, nextAt: undefined }
          : { number: room.match.number, round: 0, over: false, standings: [] },
      };
    case "deal": {
      const before: Match = event.firstOfMatch
        ? { number: room.match.number + 1, round: 0, over: false, standings: [], mayGoOn: event.mayGoOn }
        : { ...room.match, nextAt: undefined, againIds: undefined };
      const kinds = event.kind ? [...(before.kinds ?? []), event.kind] : undefined;
      return {
        phase: "countdown",
        round: room.options.teams > 0 ? withLineUp(room, event.round, []) : event.round,
        roundsDealt: event.round.number,
        remarks: [],
        projected: null,
        pause: null,
        match: { ...before, round: before.round + 1, over: false, kinds, rota: event.rota },
      };
    }
    case "begin": {
      const round = room.round && withPlay(room.round, rulesIn(room).begin(room.round.play, event.at));
      const kind = room.match.kinds?.at(-1);
      return {
        phase: "playing",
        round: round?.lineUp ? withLineUp(room, round, round.lineUp) : round,
        ...(kind && { kindsPlayedAt: { ...room.kindsPlayedAt, [kind]: at } }),
      };
    }
    case "teams": {
      const { round, phase } = room;
      const noted = phase === "playing" && round?.lineUp ? withLineUp(room, round, round.lineUp) : round;
      return { ...applyMemberEvent(room, event, at), round: noted };
    }
    case "first-move": {
      const { group, challenge, match, round, unrecorded } = room;
      if (!group || !challenge || !round) return {};
      const [id, begun] = [`${round.replayId}-begun`, { id: challenge.id, round: match.round }];
      return {
        match: { ...match, begun: match.round },
        unrecorded: [...unrecorded, { id, at, groupId: group.id, playerId: event.id, challenge: begun }],
      };
    }
    case "change-challenge":
      return {
        challenge: room.challenge && { ...room.challenge, title: event.title, closesAt: event.closesAt },
      };
    case "next-set":
      return { challenge: room.challenge && { ...room.challenge, rounds: event.rounds }, results: [] };
    case "unlist": {
      const play = room.round && rulesIn(room).unlist?.(room.round.play);
      return { round: room.round && { ...withPlay(room.round, play ?? room.round.play), listed: false } };
    }
    case "pause":
      return { match: { ...room.match, nextAt: undefined } };
    case "resume":
      return { match: { ...room.match, nextAt: nextRoundAt(room, room.match.over, at) } };
    case "end-match":
      return { match: endedMatch(room, event.awayIds) };
    case "project":
      return { projected: event.replay };
    case "discuss":
      return { lesson: room.lesson && { ...room.lesson, discussed: event.discussed } };
    case "again":
      return { match: { ...room.match, againIds: [...(room.match.againIds ?? []), event.id] } };
    case "react": {
      const id = (room.reactions.at(-1)?.id ?? 0) + 1;
      const reaction = { id, playerId: event.id, emoji: event.emoji, at };
      return {
        reactions: [...room.reactions.slice(1 - REACTIONS_KEPT), reaction],
        members: changeById(room.members, event.id, (member) => ({ ...member, reactedAt: at })),
      };
    }
    case "recorded": {
      const ids = new Set(event.ids);
      return {
        unrecorded: room.unrecorded.filter((result) => !ids.has(result.id)),
        remarks: event.remarks ? [...room.remarks, ...event.remarks] : room.remarks,
      };
    }
    case "group":
      return { group: event.group, invite: event.invite ?? null };
    case "seen":
      return { seen: withSeen(room.seen, event.ids) };
    case "levels":
      return withLevels(room, event.levels);
    case "change-lesson":
      return { lesson: event.lesson };
    case "drop-lesson":
      return { lesson: null };
    case "expire":
      return { expired: true };
    case "ready":
    case "introduced":
    case "back":
    case "pause-room":
    case "resume-room":
    case "host-answered":
    case "last-round":
      return applyFlowEvent(room, event, at);
    default:
      return applyMemberEvent(room, event, at);
  }
}

export function applyEvent(room: RoomState, event: RoomEvent, at: number): RoomState {
  const next = successorOf(room, UPKEEP.has(event.type) ? room.activeAt : at);
  if (event.type === "play") applyPlay(next, event.event, at);
  else if (event.type === "receipt") next.receipts = withReceipt(room, event.id, event);
  else Object.assign(next, changesOf(room, event, at));
  if (next.pause && (next.match.over || next.phase === "lobby")) next.pause = null;
  if (next.group && next.match.over && (!room.match.over || !room.group))
    next.unrecorded = [...next.unrecorded, ...matchForGroup(next, at)];
  return next;
}
