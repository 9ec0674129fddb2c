import type { ChallengeStatus } from "@numberhall/protocol";
import { pointsOf, ROUND_SCORE, type PlayedRound } from "@numberhall/rules";
import { dayText, t } from "../../app/text.ts";

const SQUARES = 5;

function squaresFor(round: PlayedRound): string {
  const filled = Math.round((pointsOf(round) / ROUND_SCORE) * SQUARES);
  return "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled);
}

/** It holds no guess, no secret and no twist. */
export function shareLine({ day, score, rounds, played, streak }: ChallengeStatus, address: string): string {
  const squares = played.map(squaresFor).join(" ");
  return t("page.daily.line", {
    day: dayText(day),
    score,
    most: rounds.length * ROUND_SCORE,
    squares,
    streak,
    address,
  });
}
