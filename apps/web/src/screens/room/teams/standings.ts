// The teams in order, on their way from before a round to after it.

import { withOnlyShown, type Room, type Team } from "@numberhall/protocol";
import { scaleFor } from "../../../components/teams.ts";
import { countUp } from "../count-up.ts";

export interface TeamRow extends Team {
  /** Places gained in the round, once the count is over. */
  climbed: number;
}

/** The teams as a screen that a whole class can see may show them. A teacher's view holds more. */
export function teamsOnStage({ teams = [], policy }: Room): Team[] {
  const { teamsShown } = policy;
  return teamsShown ? teams.map((team) => withOnlyShown(team, teamsShown)) : teams;
}

/** Whether there is an order to show. */
export function areRanked(teams: readonly Team[] = []): boolean {
  return teams.some(({ rounds, place }) => rounds > 0 && place !== undefined);
}

function byPlace(teams: readonly Team[], before: readonly Team[], share: number): TeamRow[] {
  return teams
    .map((team) => {
      const earlier = areRanked(before) ? before.find(({ id }) => id === team.id)?.place : undefined;
      if (share < 0.5) return { ...team, place: earlier, climbed: 0 };
      return { ...team, climbed: earlier && team.place ? earlier - team.place : 0 };
    })
    .sort((a, b) => (a.place ?? teams.length + 1) - (b.place ?? teams.length + 1));
}

/** `share` is how far the count has got. A class is sent no points to count, so its teams move from where they were `before`. */
export function teamRows(teams: readonly Team[], share = 1, before: readonly Team[] = []): TeamRow[] {
  if (teams.some(({ points }) => points === undefined)) return byPlace(teams, before, share);
  const scale = scaleFor(teams.map(({ points = 0 }) => points));
  const scaled = teams.map(({ id, points = 0, gained = 0, place = 1 }) => ({
    player: { id, name: id, bot: false },
    points: Math.round(points * scale),
    gained: Math.round(points * scale) - Math.round((points - gained) * scale),
    place,
  }));
  scaled.sort((a, b) => a.place - b.place);
  return countUp(scaled, share, true).flatMap(({ player, points, gained = 0, place, climbed }) =>
    teams
      .filter(({ id }) => id === player.id)
      .map((team) => ({
        ...team,
        points: points / scale,
        gained: gained / scale,
        place: points > 0 ? place : undefined,
        climbed,
      })),
  );
}
