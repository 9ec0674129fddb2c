// How a try at a challenge is scored.

import type { Finish, Pace } from "../core/player.ts";

export const ROUND_SCORE = 100;

export interface PlayedRound {
  readonly solved: boolean;
  readonly moves: number;
  readonly accuracy: number;
  /** What it earned, in a game that gives something for coming close. */
  readonly credit?: number;
  /** 0 unless it was solved. */
  readonly timeMs: number;
  /** They gave it up. */
  readonly abandoned?: boolean;
  /** For its review. */
  readonly replayId?: string;
}

export type TryStatus = "not-begun" | "begun" | "done";

/** A player's one try at a challenge, as far as they have got. */
export interface Try {
  readonly rounds: readonly PlayedRound[];
  readonly pace: Pace;
  /** They have moved in the round after these. It is still open, or it ended with its room. Only a group keeps this. */
  readonly next?: "open" | "expired";
}

export const NO_TRY: Try = { rounds: [], pace: { gaps: 0, quick: 0 } };

export function playedRound(finish: Finish): PlayedRound {
  const { outcome, moves, accuracy = 0, credit, timeMs = 0, incomplete } = finish;
  const solved = outcome === "won";
  return { solved, moves, accuracy, credit, timeMs: solved ? timeMs : 0, abandoned: incomplete && true };
}

/** A round that ended with its room is not one of a try's, and can be played again if the challenge is reopened. */
export function usesUpRound({ cutShort, incomplete }: Finish): boolean {
  return cutShort !== "away" && incomplete !== "interrupted";
}

/** How many rounds were played out, solved or not. */
export function finishedIn({ rounds }: Pick<Try, "rounds">): number {
  return rounds.filter(({ moves, abandoned }) => moves > 0 && !abandoned).length;
}

/** A try is begun by its first move, and done once all of its `length` rounds have been played out. */
export function statusOf(own: Pick<Try, "rounds" | "next"> | undefined, length: number): TryStatus {
  if (own && finishedIn(own) === length) return "done";
  return own?.next || own?.rounds.some(({ moves }) => moves > 0) ? "begun" : "not-begun";
}

export function pointsOf({ solved, accuracy, credit }: PlayedRound): number {
  return credit ?? (solved ? accuracy : 0);
}

/** The score, and the time that breaks a tie in a group's challenge. */
export function totalsOf({ rounds }: Try): { score: number; timeMs: number } {
  return {
    score: rounds.reduce((sum, round) => sum + pointsOf(round), 0),
    timeMs: rounds.reduce((sum, round) => sum + round.timeMs, 0),
  };
}

export function withRound(
  before: Try = NO_TRY,
  finish: Finish & { readonly pace?: Pace },
  replayId?: string,
): Try {
  const { rounds, pace } = before;
  return {
    rounds: [...rounds, { ...playedRound(finish), replayId }],
    pace: { gaps: pace.gaps + (finish.pace?.gaps ?? 0), quick: pace.quick + (finish.pace?.quick ?? 0) },
  };
}
