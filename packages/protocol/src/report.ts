// What `room:report` tells a host.

import type { Figures, GameName, TeamId } from "@numberhall/rules";

/** How one player did, for their host alone. Each of the game's figures is summed over the rounds. */
export interface ReportRow extends Figures {
  playerId: string;
  /** Empty once they are erased. */
  name: string;
  tag?: number;
  /** Their first name in this room, if it was another. */
  joinedAs?: string;
  /** Their team in the last round that they played. */
  teamId?: TeamId;
  /** The report's rounds that they were dealt into. */
  rounds: number[];
  /** The level at which they played the last of those that was in lanes. */
  level?: number;
  solved: number;
  /** The mean over the rounds that they played out, and over any other whose accuracy was low. */
  accuracy?: number;
  /** The game's word for how they played in their weakest round. */
  habit?: string;
  needsHelp: boolean;
  moves: number;
  /** How many of the rounds they could have played out, and did not. */
  unfinished: number;
  /** In how many of the rounds their time ran out. */
  timedOut: number;
}

/** How a team did over a report's match, or over its one round. */
export interface ReportTeam {
  id: TeamId;
  points: number;
  place: number;
}

export interface HostReport {
  /** The graded rounds of the match, whichever of them the rows cover. `round` is as the screen numbered it. */
  rounds: { number: number; round: number; game: GameName; isInLanes?: true }[];
  /** Whoever needs help most comes first. */
  rows: ReportRow[];
  /** Best first. Rounds that are not graded count too, as they do on the podium. */
  teams?: ReportTeam[];
}
