// Whom a view lists, in a room that is too large to list whole.

import { LIMITS, type Player, type Team } from "@numberhall/protocol";
import { findById, type AnyGame, type Audience, type Views } from "@numberhall/rules";
import { membersAs } from "./members.ts";
import { rulesIn, type Member, type RoomState, type Seated } from "./state.ts";
import { teamsView } from "./team-views.ts";

const MATCH_LEADERS_LISTED = 10;

export type GameViews = Views<AnyGame["shared"], AnyGame["own"]>;

/** Those of the round who have left, been removed or become spectators. Their places are still theirs. */
function listedFormer(
  room: RoomState,
  game: GameViews | null,
  { places }: Audience,
): readonly Member[] | undefined {
  const { members, round } = room;
  if (!round) return undefined;
  const former = members.filter(({ id, role }) => role !== "player" && rulesIn(room).isIn(round.play, id));
  if (former.length <= LIMITS.listedOthers) return former.length > 0 ? former : undefined;
  if (places !== Infinity) return former.slice(0, LIMITS.listedOthers);
  const ranks = new Map(game?.leaders().map((id, rank) => [id, rank]));
  const rankOf = ({ id }: Member): number => ranks.get(id) ?? ranks.size;
  return former.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, LIMITS.listedOthers);
}

/** The leaders of the match and of the round, kept in order of joining so that rows stay put. */
function listedPlayers(
  room: RoomState,
  game: GameViews | null,
  { places }: Audience,
  players: readonly Seated[],
  pointsOf: (id: string) => number,
): readonly Seated[] {
  if (players.length <= LIMITS.listedPlayers) return players;
  const ids = players.map(({ id }) => id);
  const byPoints = ids
    .map((id) => ({ id, points: pointsOf(id) }))
    .sort((a, b) => b.points - a.points)
    .map(({ id }) => id);
  const matchLeaders = byPoints.slice(0, room.match.round > 1 ? Math.min(places, MATCH_LEADERS_LISTED) : 0);
  const roundLeaders = game?.leaders().slice(0, places) ?? [];
  // Being left out would tell a viewer who sees only some places that someone is far behind.
  const rest = places === Infinity ? byPoints : ids;
  const listed = new Set<string>();
  for (const id of [...matchLeaders, ...roundLeaders, ...rest]) {
    if (listed.size === LIMITS.listedPlayers) break;
    if (findById(room.members, id)?.role === "player") listed.add(id);
  }
  return players.filter(({ id }) => listed.has(id));
}

/** What the views of all who see as many places have in common. */
export interface Listing {
  readonly players: readonly Seated[];
  readonly spectators: readonly Seated[];
  readonly listed: readonly Seated[];
  readonly listedIds: readonly string[];
  /** The listed players, each as anyone else sees them. */
  readonly rows: readonly Player[];
  readonly former: readonly Member[] | undefined;
  readonly teams: Team[] | undefined;
}

interface Rows {
  readonly pointsOf: (id: string) => number;
  readonly rowOf: (member: Seated, players: readonly Seated[]) => Player;
}

export function listingOf(
  room: RoomState,
  game: GameViews | null,
  audience: Audience,
  { pointsOf, rowOf }: Rows,
): Listing {
  const [players, spectators] = [membersAs(room, "player"), membersAs(room, "spectator")];
  const listed = listedPlayers(room, game, audience, players, pointsOf);
  return {
    players,
    spectators,
    listed,
    listedIds: listed.map(({ id }) => id),
    rows: listed.map((member) => rowOf(member, players)),
    former: listedFormer(room, game, audience),
    teams: teamsView(room, players, listed),
  };
}
