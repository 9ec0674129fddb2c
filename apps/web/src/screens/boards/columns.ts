import type { AnyBoardPage, BoardName } from "@numberhall/protocol";
import { formatNumber, type Sort } from "@numberhall/rules";
import { difficultyOption } from "../../games/guess/definition.ts";
import { timeText } from "./wording.ts";

export type AnyRow = AnyBoardPage["rows"][number];

/** What follows the rank and the name. `main` is the figure that the board is about. */
export const COLUMNS: Record<BoardName, { label: string; sort?: Sort; main?: true }[]> = {
  best: [
    { label: "Difficulty", sort: "difficulty" },
    { label: "Attempts", sort: "attempts", main: true },
    { label: "Time" },
  ],
  form: [{ label: "Mean attempts", main: true }],
  rating: [{ label: "Rating", main: true }, { label: "Games" }],
  computer: [{ label: "Won", main: true }, { label: "Drew" }, { label: "Lost" }],
};

export function cellsOf(row: AnyRow): string[] {
  if ("attempts" in row)
    return [difficultyOption(row.difficulty).label, String(row.attempts), timeText(row.timeMs)];
  if ("meanAttempts" in row) return [row.meanAttempts.toFixed(1)];
  return ("rating" in row ? [row.rating, row.games] : [row.won, row.drew, row.lost]).map(formatNumber);
}

/** Stays the same when the row changes place. */
export function keyOf(row: AnyRow): string {
  return "difficulty" in row ? `${row.playerId} ${row.difficulty}` : row.playerId;
}
