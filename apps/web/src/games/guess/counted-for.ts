import type { GuessRound } from "@numberhall/protocol";
import { isRanked } from "@numberhall/rules/guess";

/** The leaderboard's query for the board that a round of this kind counts for, if there is one. */
export function boardQueryOf({ variant, difficulty }: GuessRound): string | undefined {
  if (variant === "sprint") return "board=sprint";
  return isRanked(difficulty) ? `difficulty=${difficulty}` : undefined;
}
