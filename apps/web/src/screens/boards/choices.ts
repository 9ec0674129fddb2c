import { BOARDS, type BoardName, type Payload } from "@numberhall/protocol";
import {
  LEVELS,
  ORDERS,
  PERIODS,
  RANKED_DIFFICULTIES,
  SORTS,
  type Level,
  type Order,
  type Period,
  type RankedDifficulty,
  type Sort,
} from "@numberhall/rules";

export const PAGE_ROWS = 20;
const LAST_PAGE = 1_000_000;

/** What the viewer has chosen to see. It lives in the address, so that a link or a reload keeps it. */
export interface Choices {
  board: BoardName;
  period: Period;
  difficulty: RankedDifficulty | "all";
  level: Level;
  sort: Sort;
  order: Order;
  page: number | "me";
}

const USUAL: Choices = {
  board: "best",
  period: "day",
  difficulty: "all",
  level: "perfect",
  sort: "attempts",
  order: "asc",
  page: 1,
};

/** Anything that the address gets wrong falls back to the usual. */
export function choicesIn(search: string): Choices {
  const given = new URLSearchParams(search);
  const read = <Key extends keyof Choices>(key: Key, values: readonly Choices[Key][]): Choices[Key] =>
    values.find((value) => value === given.get(key)) ?? USUAL[key];
  const page = Number(given.get("page"));
  return {
    board: read("board", BOARDS),
    period: read("period", PERIODS),
    difficulty: read("difficulty", RANKED_DIFFICULTIES),
    level: read("level", LEVELS),
    sort: read("sort", SORTS),
    order: read("order", ORDERS),
    page: Number.isInteger(page) && page >= 1 && page <= LAST_PAGE ? page : read("page", ["me"]),
  };
}

function searchOf(entries: [string, unknown][]): string {
  const search = new URLSearchParams(entries.map(([key, value]) => [key, String(value)])).toString();
  return search && `?${search}`;
}

export function addressOf(choices: Choices): string {
  const unusual = Object.entries(choices).filter(([key, value]) => value !== USUAL[key as keyof Choices]);
  return `leaderboard${searchOf(unusual)}`;
}

/** Form is kept per difficulty, so it has no "all". */
export function formDifficulty({ difficulty }: Choices): RankedDifficulty {
  return difficulty === "all" ? "medium" : difficulty;
}

function wholeBoard(choices: Choices): Payload<"board:watch"> {
  const { board, period, difficulty, level, sort, order } = choices;
  if (board === "best") return { board, period, sort, order, ...(difficulty !== "all" && { difficulty }) };
  if (board === "form") return { board, difficulty: formDifficulty(choices) };
  return board === "computer" ? { board, level } : { board };
}

export function queryOf(choices: Choices, playerId: string | null): Payload<"board:watch"> {
  const { page } = choices;
  const where = page === "me" ? { around: playerId ?? undefined } : { offset: (page - 1) * PAGE_ROWS };
  return { ...wholeBoard(choices), ...where, limit: PAGE_ROWS };
}

export function downloadOf(choices: Choices, format: "csv" | "json"): string {
  return `api/leaderboard${searchOf(Object.entries({ ...wholeBoard(choices), format }))}`;
}
