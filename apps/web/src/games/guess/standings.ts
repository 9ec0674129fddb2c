import type { GuessRound, Player, RoomOf } from "@numberhall/protocol";
import { isRanked, type Standing } from "@numberhall/rules/guess";
import { t } from "../../app/text.ts";
import { playerIn } from "../../components/players.ts";

export interface Lane extends Standing {
  player: Player;
}

const STATUS_ORDER = { won: 0, guessing: 1, out: 2 };

/** In a sprint, someone who is still guessing has a place too. */
function groupOf({ place, status }: Lane): number {
  return STATUS_ORDER[place ? "won" : status];
}

/** What earned a place. */
export function resultText({ found, accuracy, attempts }: Standing, { win }: GuessRound): string {
  if (found !== undefined) return t("page.guess.sprint.found", { found });
  return win === "accuracy" && accuracy !== undefined
    ? t("page.guess.accuracy.figure", { accuracy })
    : t("page.guess.attempts", { attempts });
}

export function isScript({ player }: Lane): boolean {
  return player.bot && !player.level;
}

/** Finishers by place, with scripts placed apart after the others; then those still guessing; then the rest. */
export function lanesOf(room: RoomOf<"guess">, round: GuessRound): Lane[] {
  return [...round.standings, ...(round.formerStandings ?? [])]
    .map((standing) => ({ ...standing, player: playerIn(room, standing.playerId) }))
    .sort(
      (a, b) =>
        groupOf(a) - groupOf(b) ||
        Number(isScript(a)) - Number(isScript(b)) ||
        (a.place ?? 0) - (b.place ?? 0),
    );
}

/** The leaderboard's query for the board that a round of this kind counts for, if there is one. */
export function boardQueryOf({ variant, difficulty }: GuessRound): string | undefined {
  if (variant === "sprint") return "board=sprint";
  return isRanked(difficulty) ? `difficulty=${difficulty}` : undefined;
}
