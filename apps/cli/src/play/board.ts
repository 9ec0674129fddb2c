import type { AnyBoardPage, BoardQuery } from "@numberhall/protocol";
import { formatNumber } from "@numberhall/rules";
import { table } from "../terminal/table.ts";

export type Ordering = Pick<BoardQuery, "sort" | "order">;

export const ORDERINGS: (Ordering & { label: string })[] = [
  { sort: "difficulty", order: "asc", label: "Difficulty, easiest first" },
  { sort: "difficulty", order: "desc", label: "Difficulty, hardest first" },
  { sort: "attempts", order: "asc", label: "Attempts, fewest first" },
  { sort: "attempts", order: "desc", label: "Attempts, most first" },
];

export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function boardLines(page: AnyBoardPage, { sort, order }: Ordering, ownId?: string): string[] {
  if (page.board !== "best" || page.rows.length === 0)
    return ["The leaderboard is empty. Win on Easy, Medium or Hard to get on it."];
  const label = ORDERINGS.find((each) => each.sort === sort && each.order === order)?.label ?? "";
  const rows = page.rows.map(({ rank, playerId, name, difficulty, attempts, timeMs }) => [
    rank,
    playerId === ownId ? `${name} (you)` : name,
    titled(difficulty),
    attempts,
    seconds(timeMs),
  ]);
  return [
    `Leaderboard by ${label.toLowerCase()}`,
    ...table(["Rank", "Name", "Difficulty", "Attempts", "Time"], rows),
    ...(page.total > rows.length ? [`The first ${rows.length} of ${formatNumber(page.total)}.`] : []),
  ];
}
