import type { Figures } from "@numberhall/rules";

/** How one player did, for their host alone. Each of the game's figures is summed over the rounds. */
export interface ReportRow extends Figures {
  playerId: string;
  /** Empty once they are erased. */
  name: string;
  tag?: number;
  /** Their first name in this room, if it was another. */
  joinedAs?: string;
  /** The report's rounds that they were dealt into. */
  rounds: number[];
  solved: number;
  /** The mean over the rounds in which they made a move. */
  accuracy?: number;
  /** The game's word for how they played in their least accurate round. */
  habit?: string;
  /** In how many of the rounds their time ran out. */
  timedOut: number;
}

export interface HostReport {
  /** The graded rounds of the match, whichever of them the rows cover. `round` is as the screen numbered it. */
  rounds: { number: number; round: number }[];
  /** Whoever needs help most comes first. */
  rows: ReportRow[];
}
