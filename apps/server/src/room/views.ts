// Views are built field by field, so nothing reaches a client unless it is named here or in a game's views.

import { LIMITS, type OwnRoom, type Player, type SharedRoom } from "@numberhall/protocol";
import { byteLength, charactersOf, findById, gameNamed, isLevel } from "@numberhall/rules";
import { censusOf } from "./census.ts";
import { runningRound, type RoomState, type Round, type Seated } from "./state.ts";

const SPECTATORS_LISTED = 10;
/** Past this many players, names are clipped so that a view stays under 32 KB. */
const CROWD = 40;
const CROWDED_NAME_BYTES = 48;
const NO_POINTS: ReadonlyMap<string, number> = new Map();

const clippedNames = new WeakMap<Seated, string>();
const livePoints = new WeakMap<Round, ReadonlyMap<string, number>>();

function clippedName(member: Seated): string {
  if (member.name.length * 3 <= CROWDED_NAME_BYTES) return member.name;
  let name = clippedNames.get(member);
  if (name === undefined) {
    const characters = charactersOf(member.name);
    name = member.name;
    while (byteLength(name) > CROWDED_NAME_BYTES)
      name = `${characters.slice(0, --characters.length).join("")}…`;
    clippedNames.set(member, name);
  }
  return name;
}

/** What the running round has earned so far. */
function pointsInPlay(room: RoomState): ReadonlyMap<string, number> {
  const round = runningRound(room);
  if (!round) return NO_POINTS;
  let points = livePoints.get(round);
  if (!points) livePoints.set(round, (points = gameNamed(room.game).points(round.play)));
  return points;
}

function playerView(member: Seated, name: string, inPlay: ReadonlyMap<string, number>): Player {
  const { id, tag, kind, awaySince, points } = member;
  return {
    id,
    name,
    tag,
    bot: kind !== "person",
    level: isLevel(kind) ? kind : undefined,
    connected: awaySince === null,
    points: points + (inPlay.get(id) ?? 0),
  };
}

/** The leaders of the match and of the round, kept in order of joining so that rows stay put. */
function listedPlayers(room: RoomState): readonly Seated[] {
  const { players } = censusOf(room);
  if (players.length <= LIMITS.listedPlayers) return players;
  const inPlay = pointsInPlay(room);
  const total = (player: Seated): number => player.points + (inPlay.get(player.id) ?? 0);
  const byPoints = [...players].sort((a, b) => total(b) - total(a)).map((player) => player.id);
  const leaders = room.round ? gameNamed(room.game).leaders(room.round.play) : [];
  const listed = new Set<string>();
  const podium = byPoints.slice(0, room.match.round > 0 && room.options.rounds > 1 ? 10 : 0);
  for (const id of [...podium, ...leaders, ...byPoints]) {
    if (listed.size === LIMITS.listedPlayers) break;
    if (findById(players, id)) listed.add(id);
  }
  return players.filter((player) => listed.has(player.id));
}

function roundView(room: RoomState, round: Round, listed: readonly Seated[]): SharedRoom["round"] {
  const { number, practice, replayId, play } = round;
  const stored = room.phase === "results" && !room.unrecorded.some((result) => result.id === replayId);
  const ids = listed.map((player) => player.id);
  return {
    number,
    practice,
    replayId: stored ? replayId : undefined,
    ...gameNamed(room.game).sharedView(play, ids),
  };
}

export function sharedView(room: RoomState): SharedRoom {
  const { players, spectators } = censusOf(room);
  const listed = listedPlayers(room);
  const inPlay = pointsInPlay(room);
  const crowded = players.length > CROWD;
  const view = (member: Seated): Player =>
    playerView(member, crowded ? clippedName(member) : member.name, inPlay);
  return {
    code: room.code,
    version: room.version,
    game: room.game,
    settings: gameNamed(room.game).fillSettings(room.settings, players),
    options: room.options,
    public: room.public,
    phase: room.phase,
    hostId: room.hostId,
    hostName: findById(room.members, room.hostId)?.name ?? "",
    playerCount: players.length,
    players: listed.map(view),
    spectatorCount: spectators.length,
    spectators: spectators.slice(0, SPECTATORS_LISTED).map(view),
    match: {
      round: room.match.round,
      rounds: room.options.rounds,
      over: room.match.over,
      intro: room.round?.intro,
      nextAt: room.match.nextAt,
    },
    reactions: room.reactions.map(({ id, playerId, emoji }) => ({ id, playerId, emoji })),
    round: room.round && roundView(room, room.round, listed),
  };
}

export function ownView(room: RoomState, viewer: Seated, followedId: string | null): OwnRoom {
  const { round } = room;
  const game = gameNamed(room.game);
  const own = round && game.ownView(round.play, viewer.id, followedId);
  return {
    you: {
      ...playerView(viewer, viewer.name, pointsInPlay(room)),
      role: viewer.role,
      inRound: round !== null && game.isIn(round.play, viewer.id),
    },
    round: own && room.phase === "countdown" ? { ...own, endsAt: round.startsAt } : own,
  };
}
