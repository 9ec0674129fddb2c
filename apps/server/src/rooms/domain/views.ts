// Views are built field by field, so nothing reaches a client unless it is named here or in a game's views.
// They are built for every move and push, and V8 adds keys to a spread slowly, so `Object.assign` stands in.

import type { OwnRoom, SharedRoom } from "@numberhall/protocol";
import { findById, gameNamed } from "@numberhall/rules";
import { censusOf } from "./census.ts";
import { playerView, pointsInPlay, rosterOf } from "./roster.ts";
import type { RoomState, Round, Seated } from "./state.ts";

function roundView(room: RoomState, round: Round, listedIds: readonly string[]): SharedRoom["round"] {
  const { number, practice, replayId, play } = round;
  const stored = room.phase === "results" && !room.unrecorded.some((result) => result.id === replayId);
  return Object.assign(gameNamed(room.game).sharedView(play, listedIds), {
    number,
    practice,
    replayId: stored ? replayId : undefined,
  });
}

export function sharedView(room: RoomState): SharedRoom {
  const census = censusOf(room);
  const { listedIds, players, spectators } = rosterOf(room);
  return {
    code: room.code,
    version: room.version,
    game: room.game,
    settings: gameNamed(room.game).fillSettings(room.settings, census.players),
    options: room.options,
    public: room.public,
    phase: room.phase,
    hostId: room.hostId,
    hostName: findById(room.members, room.hostId)?.name ?? "",
    playerCount: census.players.length,
    players,
    spectatorCount: census.spectators.length,
    spectators,
    match: {
      round: room.match.round,
      rounds: room.options.rounds,
      over: room.match.over,
      intro: room.round?.intro,
      nextAt: room.match.nextAt,
    },
    reactions: room.reactions.map(({ id, playerId, emoji }) => ({ id, playerId, emoji })),
    round: room.round && roundView(room, room.round, listedIds),
  };
}

export function ownView(room: RoomState, viewer: Seated, followedId: string | null): OwnRoom {
  const { round } = room;
  const game = gameNamed(room.game);
  const own = round && game.ownView(round.play, viewer.id, followedId);
  const you = playerView(viewer, viewer.name, pointsInPlay(room)) as OwnRoom["you"];
  you.role = viewer.role;
  you.inRound = round !== null && game.isIn(round.play, viewer.id);
  return { you, round: own && room.phase === "countdown" ? { ...own, endsAt: round.startsAt } : own };
}

/** The same as `ownView`, but `view` itself if only other people have moved since `before`, which is the usual case. */
export function nextOwnView(
  view: OwnRoom,
  before: RoomState,
  room: RoomState,
  viewer: Seated,
  followedId: string | null,
): OwnRoom {
  const was = before.round;
  const is = room.round;
  const onlyMoves =
    before.members === room.members && before.phase === room.phase && was?.replayId === is?.replayId;
  if (!onlyMoves || !was || !is) return ownView(room, viewer, followedId);
  if (!gameNamed(room.game).concerns(was.play, is.play, viewer.id)) return view;
  const next = ownView(room, viewer, followedId);
  // Sharing the part that stayed the same spares comparing it key by key.
  if (next.you.points === view.you.points && next.you.inRound === view.you.inRound) next.you = view.you;
  return next;
}
