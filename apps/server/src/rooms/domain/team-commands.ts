// How the host changes who is in which team.

import type { Parsed } from "@numberhall/protocol";
import {
  dealTeams,
  DONE,
  findById,
  isLevel,
  refuse,
  TEAM_IDS,
  teamIds,
  type Decision,
  type TeamMember,
} from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { membersAs, seatedMember } from "./members.ts";

const NO_TEAMS = refuse("invalid_request", "error.field.whole", {
  field: "options.teams",
  min: 2,
  max: TEAM_IDS.length,
});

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
