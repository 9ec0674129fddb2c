// Who is in which team, whom a round counts for, and how the host changes that.

import type { Parsed } from "@numberhall/protocol";
import {
  dealTeams,
  DONE,
  findById,
  gameNamed,
  isLevel,
  refuse,
  smallestTeam,
  TEAM_IDS,
  teamIds,
  teamScores,
  type Decision,
  type Entrant,
  type TeamId,
  type TeamMember,
  type TeamScore,
} from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { membersAs, seatedMember } from "./members.ts";
import type { Result } from "./results.ts";
import type { Member, RoomState, Round } from "./state.ts";

const NO_TEAMS = refuse("invalid_request", "error.field.whole", {
  field: "options.teams",
  min: 2,
  max: TEAM_IDS.length,
});

export function teamOf({ options }: RoomState, { role, teamId }: Member): TeamId | undefined {
  return options.teams > 0 && role === "player" ? teamId : undefined;
}

/** Someone who takes a seat joins the smallest team, unless they come back to a match that they have played in. */
export function teamAtSeat(room: RoomState, known: Member | undefined): TeamId | undefined {
  const [{ options, match, round, game }, own] = [room, known?.teamId];
  if (options.teams === 0 || known?.role === "player") return own;
  if (known && own && !match.over && teamIds(options.teams).includes(own)) {
    if (findById(match.standings, known.id) || (round && gameNamed(game).isIn(round.play, known.id)))
      return own;
  }
  return smallestTeam(options.teams, membersAs(room, "player"));
}

/** The round with everyone who is in it by now noted under their team. A later move counts from the next round. */
export function withLineUp(room: RoomState, round: Round, noted: NonNullable<Round["lineUp"]>): Round {
  const added = membersAs(room, "player")
    .filter(({ id }) => gameNamed(room.game).isIn(round.play, id) && !findById(noted, id))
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

/** Spreads the people who are here evenly, and then the bots and those who are away. */
function deal(draft: Draft, keepsTeams: boolean): void {
  const { room, moment } = draft;
  const lots: [TeamMember[], TeamMember[], TeamMember[]] = [[], [], []];
  for (const { id, kind, awaySince, teamId } of membersAs(room, "player"))
    lots[isLevel(kind) ? 1 : awaySince === null ? 0 : 2].push({
      id,
      teamId: keepsTeams ? teamId : undefined,
    });
  const moved = dealTeams(room.options.teams, lots, moment.random).filter(
    ({ id, teamId }) => findById(room.members, id)?.teamId !== teamId,
  );
  if (moved.length > 0) draft.emit({ type: "teams", moved });
}

/** For a new number of teams. It moves as few as it can, since a team's points stay with the team. */
export function evenTeamsOut(draft: Draft): void {
  deal(draft, true);
}

export function shuffleTeams(draft: Draft): Decision<undefined> {
  if (draft.room.options.teams === 0) return NO_TEAMS;
  deal(draft, false);
  return DONE;
}

export function moveToTeam(
  draft: Draft,
  { playerId: id, teamId }: Parsed<"room:move-to-team">,
): Decision<undefined> {
  const [values, member] = [teamIds(draft.room.options.teams), seatedMember(draft.room, id)];
  if (values.length === 0) return NO_TEAMS;
  if (!values.includes(teamId))
    return refuse("invalid_request", "error.field.oneOf", { field: "teamId", values });
  if (member?.role !== "player") return refuse("not_found", "error.room.noSuchPlayer");
  if (member.teamId !== teamId) draft.emit({ type: "teams", moved: [{ id, teamId }] });
  return DONE;
}
