// What is called out once the truth is known.
import type { EstimateRound } from "@numberhall/protocol";
import { accuracyOf, FAIR_ACCURACY, type Reveal } from "@numberhall/rules/estimate";
import { t } from "../../app/text.ts";

export interface Call {
  about: "closest" | "wildest" | "bets" | "everyone";
  playerIds: readonly string[];
  /** How many more there are than it names. */
  more?: number;
  line: string;
}

const MOST_NAMED = 3;

function closestLine({ question }: Reveal, accuracy: number, turn: number): string {
  const among = (lines: number): string => `${turn % lines}`;
  if (accuracy < FAIR_ACCURACY) return t("page.estimate.call.leastFar", { line: among(3) });
  if (question.kind === "friend" || question.kind === "scale")
    return t("page.estimate.call.mind", { line: among(4) });
  return accuracy >= 98
    ? t("page.estimate.call.exact", { line: among(4) })
    : t("page.estimate.call.close", { line: among(5) });
}

function betsCall({ bets = [], answers, unplaced }: Reveal, company: EstimateRound["company"]): Call {
  const paid = bets.filter(({ won }) => won > 0);
  const count = paid.reduce((sum, bet) => sum + bet.count, 0);
  const winnerIds = [...answers, ...unplaced].flatMap(({ playerId, won }) => (won ? [playerId] : []));
  const isNamed = company !== "pupils" && count <= MOST_NAMED && winnerIds.length === count;
  const points = Math.max(0, ...paid.map(({ won }) => won));
  return {
    about: "bets",
    playerIds: isNamed ? winnerIds : [],
    line: t("page.estimate.call.bets", { count, points }),
  };
}

/** `turn` counts the room's questions, so that every screen has the same line and the next question another. */
export function callsOf(reveal: Reveal, company: EstimateRound["company"], turn: number): Call[] {
  const { question, truth, answers, others, count, closestIds, wildestId, bets } = reveal;
  const values = [...answers.map(({ value }) => value), ...others];
  const accuracy = Math.max(0, ...values.map((value) => accuracyOf(question, truth, value)));
  const everyone = (line: string): Call => ({ about: "everyone", playerIds: [], line });
  if (count === 0) return [everyone(t("page.estimate.call.nobody"))];

  const calls: Call[] = [];
  if (count > 1 && values.length > 1 && values.every((value) => value === values[0]))
    calls.push(everyone(t("page.estimate.call.same", { right: accuracy >= FAIR_ACCURACY })));
  else if (closestIds.length === 0 || (count === 1 && accuracy < FAIR_ACCURACY))
    // Whoever was closest may have calm mode, and is then not named.
    calls.push(everyone(t(accuracy >= FAIR_ACCURACY ? "page.calm.close" : "page.estimate.call.tricky")));
  else {
    const tied = Math.max(closestIds.length, answers.filter(({ closest }) => closest).length);
    const playerIds = closestIds.slice(0, MOST_NAMED);
    calls.push({
      about: "closest",
      playerIds,
      more: tied - playerIds.length,
      line: closestLine(reveal, accuracy, turn),
    });
  }
  if (wildestId !== undefined && company !== "pupils")
    calls.push({
      about: "wildest",
      playerIds: [wildestId],
      line: t("page.estimate.call.wild", { line: `${turn % 7}` }),
    });
  return bets ? [...calls, betsCall(reveal, company)] : calls;
}
