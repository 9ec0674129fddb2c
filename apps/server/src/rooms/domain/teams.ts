// Who is in which team, and whom a round counts for.

import {
  findById,
  smallestTeam,
  teamIds,
  teamScores,
  type Entrant,
  type TeamId,
  type TeamScore,
} from "@numberhall/rules";
import { membersAs } from "./members.ts";
import type { Result } from "./results.ts";
import { rulesIn, type Member, type RoomState, type Round } from "./state.ts";

export function teamOf({ options }: RoomState, { role, teamId }: Member): TeamId | undefined {
  return options.teams > 0 && role === "player" ? teamId : undefined;
}

/** Someone who takes a seat joins the smallest team, unless they come back to a match that they have played in. */
export function teamAtSeat(room: RoomState, known: Member | undefined): TeamId | undefined {
  const [{ options, match, round }, own] = [room, known?.teamId];
  if (options.teams === 0 || known?.role === "player") return own;
  if (known && own && !match.over && teamIds(options.teams).includes(own)) {
    if (findById(match.standings, known.id) || (round && rulesIn(room).isIn(round.play, known.id)))
      return own;
  }
  return smallestTeam(options.teams, membersAs(room, "player"));
}

/** The round with everyone who is in it by now noted under their team. A later move counts from the next round. */
export function withLineUp(room: RoomState, round: Round, noted: NonNullable<Round["lineUp"]>): Round {
  const added = membersAs(room, "player")
    .filter(({ id }) => rulesIn({ game: room.game, round }).isIn(round.play, id) && !findById(noted, id))
    .map(({ id, teamId }) => ({ id, teamId, ...(room.phase === "playing" && { isLate: true }) }));
  return { ...round, lineUp: [...noted, ...added] };
}

/** The team that this round counts for when this member plays it. */
export function teamInRound({ members }: RoomState, { lineUp }: Round, id: string): TeamId | undefined {
  return lineUp && (findById(lineUp, id) ?? findById(members, id))?.teamId;
}

/** The entrants by team, or all together if there are no teams. */
export function sidesOf(
  { options, members }: RoomState,
  entrants: readonly Entrant[],
): (readonly Entrant[])[] {
  if (options.teams === 0) return [entrants];
  return teamIds(options.teams)
    .map((teamId) => entrants.filter(({ id }) => findById(members, id)?.teamId === teamId))
    .filter((side) => side.length > 0);
}

export function scoreTeams(
  room: RoomState,
  { lineUp }: Round,
  players: Result["players"],
): TeamScore[] | undefined {
  if (!lineUp) return undefined;
  return teamScores(
    players.map((player) => {
      const member = findById(room.members, player.playerId);
      const isAway = member?.role !== "player" || member.awaySince !== null;
      const noted = findById(lineUp, player.playerId);
      return { ...player, isLate: !noted || noted.isLate === true, isAway };
    }),
  );
}
