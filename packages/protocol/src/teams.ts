// What a view holds of a match's teams.

import type { TeamId } from "@numberhall/rules";

export interface Team {
  id: TeamId;
  /** Those of its players whom the view lists, in order of joining. */
  playerIds: readonly string[];
  playerCount: number;
  /** How many of the match's finished rounds it has played. */
  rounds: number;
  /** The sum of its means, what the latest round added, and its place. A pupil's view holds as much as `policy.teamsShown` says. */
  points?: number;
  gained?: number;
  place?: number;
  /** Once the match is over, those who last played for it, since the host may have changed the teams for the next. Past 100 in all, the first to have joined. */
  finisherIds?: readonly string[];
}

/** How much of the teams' standings can be shown to a class without giving a pupil's points away. */
export type TeamsShown = "points" | "places" | "winner" | "nothing";

/** One round's mean hides less than a match's sum does, so `gained` is never among it. */
export function withOnlyShown({ points, gained, place, ...team }: Team, shown: TeamsShown): Team {
  if (shown === "points") return { ...team, points, place };
  return shown === "places" || (shown === "winner" && place === 1) ? { ...team, place } : team;
}
