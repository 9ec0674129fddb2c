// What must hold of the teams from one stored room to the next, worked out without the code that scores them.

import { TEAM_IDS } from "@numberhall/rules";
import type { Result } from "../../rooms/domain/results.ts";
import type { RoomState } from "../../rooms/domain/state.ts";

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const differ = (a: number, b: number) => Math.abs(a - b) > 1e-9;

function* resultFaults({ players, teams = [] }: Result) {
  for (const { id, points, playerIds } of teams) {
    const counted = players.filter(({ playerId }) => playerIds.includes(playerId));
    if (counted.length === 0 || counted.some(({ teamId }) => teamId !== id))
      yield "a team has the wrong members";
    if (differ(points, sum(counted.map((each) => each.points)) / counted.length))
      yield "a team's points are not its mean";
  }
  for (const { playerId, teamId, points, moves } of players) {
    if (!teamId || moves === 0) continue;
    const team = teams.find(({ id }) => id === teamId);
    if (!team || (points > team.points && !team.playerIds.includes(playerId)))
      yield "a team has lost a member's points";
  }
}

function* tableFaults({ game, round }: RoomState) {
  if (game !== "clues" || !round?.lineUp) return;
  const teamOf = ({ id }) => round.lineUp.find((each) => each.id === id)?.teamId ?? [];
  for (const { members } of (round.play as any).tables ?? [])
    if (new Set(members.flatMap(teamOf)).size > 1) yield "a table mixes teams";
}

export function* teamFaults(room: RoomState, before: RoomState | undefined) {
  const { options, members, match, results } = room;
  const inPlay = TEAM_IDS.slice(0, options.teams);
  if (options.teams > 0 && members.some(({ role, teamId }) => role === "player" && !inPlay.includes(teamId)))
    yield "a player has no team";
  for (const result of results) {
    const earlier = before?.results.find(({ number }) => number === result.number);
    if (!earlier) yield* resultFaults(result);
    else if (JSON.stringify(earlier.teams) !== JSON.stringify(result.teams))
      yield "a team's result has changed";
  }
  const scores = results.flatMap(
    (each) => (match.round > 0 && each.match?.number === match.number && each.teams) || [],
  );
  for (const id of TEAM_IDS) {
    const earned = sum(scores.flatMap((score) => (score.id === id ? [score.points] : [])));
    if (differ(earned, match.teams?.find((team) => team.id === id)?.points ?? 0))
      yield "the teams' standings disagree with the results";
  }
  if (room.roundsDealt !== before?.roundsDealt) yield* tableFaults(room);
}
