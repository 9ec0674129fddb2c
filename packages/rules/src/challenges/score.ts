// How a try at a challenge is scored.

import type { Finish, Pace } from "../core/player.ts";

export const ROUND_SCORE = 100;

export interface PlayedRound {
  readonly solved: boolean;
  readonly moves: number;
  readonly accuracy: number;
  /** 0 unless it was solved. */
  readonly timeMs: number;
}

/** A player's one try at a challenge, as far as they have got. */
export interface Try {
  readonly rounds: readonly PlayedRound[];
  readonly pace: Pace;
}

export function playedRound({ outcome, moves, accuracy = 0, timeMs = 0 }: Finish): PlayedRound {
  const solved = outcome === "won";
  return { solved, moves, accuracy, timeMs: solved ? timeMs : 0 };
}

export function pointsOf({ solved, accuracy }: PlayedRound): number {
  return solved ? accuracy : 0;
}

/** The score, and the time that breaks a tie. */
export function totalsOf({ rounds }: Try): { score: number; timeMs: number } {
  return {
    score: rounds.reduce((sum, round) => sum + pointsOf(round), 0),
    timeMs: rounds.reduce((sum, round) => sum + round.timeMs, 0),
  };
}

export function withRound(before: Try | undefined, finish: Finish & { readonly pace?: Pace }): Try {
  const { rounds = [], pace = { gaps: 0, quick: 0 } } = before ?? {};
  return {
    rounds: [...rounds, playedRound(finish)],
    pace: { gaps: pace.gaps + (finish.pace?.gaps ?? 0), quick: pace.quick + (finish.pace?.quick ?? 0) },
  };
}
