// Copies of a room and of its round, for the code that applies events.

import type { RoomState, Round } from "./state.ts";

/** The next state, while one event is being applied to it. */
export type Successor = { -readonly [Key in keyof RoomState]: RoomState[Key] };

/** It copies field by field because V8 gives each spread of a spread a new shape, which slows all code that reads it. */
export function successorOf(room: RoomState, activeAt: number): Successor {
  return {
    code: room.code,
    version: room.version + 1,
    game: room.game,
    settings: room.settings,
    options: room.options,
    createKey: room.createKey,
    public: room.public,
    challenge: room.challenge,
    group: room.group,
    invite: room.invite,
    calm: room.calm,
    calmAt: room.calmAt,
    covers: room.covers,
    lesson: room.lesson,
    activeAt,
    expired: room.expired,
    phase: room.phase,
    hostId: room.hostId,
    ownerId: room.ownerId,
    teacherId: room.teacherId,
    members: room.members,
    screenIds: room.screenIds,
    receipts: room.receipts,
    roundsDealt: room.roundsDealt,
    round: room.round,
    match: room.match,
    memory: room.memory,
    seen: room.seen,
    levels: room.levels,
    authorId: room.authorId,
    pasts: room.pasts,
    reactions: room.reactions,
    unrecorded: room.unrecorded,
    remarks: room.remarks,
    results: room.results,
    projected: room.projected,
    pause: room.pause,
    kindsPlayedAt: room.kindsPlayedAt,
    hostAnswered: room.hostAnswered,
    nextSpectatorId: room.nextSpectatorId,
  } satisfies Record<keyof RoomState, unknown>;
}

export function withPlay(round: Round, play: Round["play"]): Round {
  return {
    number: round.number,
    replayId: round.replayId,
    proofId: round.proofId,
    startsAt: round.startsAt,
    practice: round.practice,
    listed: round.listed,
    intro: round.intro,
    line: round.line,
    lineUp: round.lineUp,
    readyIds: round.readyIds,
    backers: round.backers,
    level: round.level,
    practised: round.practised,
    pausedMs: round.pausedMs,
    resumedAt: round.resumedAt,
    play,
  } satisfies Record<keyof Round, unknown>;
}
