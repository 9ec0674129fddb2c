// Who a view lists, and how each is shown. Most moves change none of it, so it is worked out once and shared.

import { LIMITS, type Player } from "@numberhall/protocol";
import { byteLength, charactersOf, findById, gameNamed, isLevel } from "@numberhall/rules";
import { censusOf } from "./census.ts";
import { runningRound, type Member, type RoomState, type Round, type Seated } from "./state.ts";

type Points = ReadonlyMap<string, number>;

export interface Roster {
  readonly listedIds: readonly string[];
  readonly players: Player[];
  readonly spectators: Player[];
}

const SPECTATORS_LISTED = 10;
const MATCH_LEADERS_LISTED = 10;
/** Past this many players, names are clipped so that a view stays under 32 KB. */
const CROWD = 40;
const CROWDED_NAME_BYTES = 48;
const NO_POINTS: Points = new Map();

const clippedNames = new WeakMap<Seated, string>();
const rosters = new WeakMap<readonly Member[], Roster & { inPlay: Points; round: number | undefined }>();
// One state's views are built one after another, so remembering the last round is enough.
let [lastRound, lastPoints]: [Round | null, Points] = [null, NO_POINTS];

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
export function pointsInPlay(room: RoomState): Points {
  const round = runningRound(room);
  if (round !== lastRound) {
    lastPoints = round ? gameNamed(room.game).points(round.play) : NO_POINTS;
    lastRound = round;
  }
  return lastPoints;
}

function totalOf({ id, points }: Seated, inPlay: Points): number {
  return points + (inPlay.get(id) ?? 0);
}

export function playerView(member: Seated, name: string, inPlay: Points): Player {
  const { id, tag, kind, awaySince } = member;
  const level = isLevel(kind) ? kind : undefined;
  return {
    id,
    name,
    tag,
    bot: kind !== "person",
    level,
    connected: awaySince === null,
    points: totalOf(member, inPlay),
  };
}

/** The leaders of the match and of the round, kept in order of joining so that rows stay put. */
function listedPlayers(room: RoomState, inPlay: Points): readonly Seated[] {
  const { players } = censusOf(room);
  if (players.length <= LIMITS.listedPlayers) return players;
  const byPoints = players
    .toSorted((a, b) => totalOf(b, inPlay) - totalOf(a, inPlay))
    .map((player) => player.id);
  const leaders = room.round ? gameNamed(room.game).leaders(room.round.play) : [];
  const podium = byPoints.slice(0, room.match.round > 1 ? MATCH_LEADERS_LISTED : 0);
  const listed = new Set<string>();
  for (const id of [...podium, ...leaders, ...byPoints]) {
    if (listed.size === LIMITS.listedPlayers) break;
    if (findById(players, id)) listed.add(id);
  }
  return players.filter((player) => listed.has(player.id));
}

export function rosterOf(room: RoomState): Roster {
  const inPlay = pointsInPlay(room);
  const round = room.round?.number;
  const known = rosters.get(room.members);
  if (known?.inPlay === inPlay && known.round === round) return known;

  const { players, spectators } = censusOf(room);
  const listed = listedPlayers(room, inPlay);
  const view = (member: Seated): Player =>
    playerView(member, players.length > CROWD ? clippedName(member) : member.name, inPlay);
  const roster = {
    inPlay,
    round,
    listedIds: listed.map((player) => player.id),
    players: listed.map(view),
    spectators: spectators.slice(0, SPECTATORS_LISTED).map(view),
  };
  rosters.set(room.members, roster);
  return roster;
}
