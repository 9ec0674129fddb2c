// What the viewer has chosen to see lives in the address, so that a link or a reload keeps it.
import type { Payload } from "@numberhall/protocol";
import type { Board, Choices } from "../../components/boards/board.ts";

export const PAGE_ROWS = 20;
const LAST_PAGE = 1_000_000;

/** A page's number from 1, or the rows around the viewer's own. */
export type PageChoice = number | "me";

export function choicesIn(search: string): Choices {
  return Object.fromEntries(new URLSearchParams(search));
}

export function pageIn({ page }: Choices): PageChoice {
  if (page === "me") return page;
  const number = Number(page);
  return Number.isInteger(number) && number >= 1 && number <= LAST_PAGE ? number : 1;
}

function searchOf(entries: [string, string | number | undefined][]): string {
  const given = entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
}

/** Holds only what differs from the usual. It keeps the choices of every board, so that switching back finds them. */
export function searchFor(boards: readonly Board[], choices: Choices): string {
  const usual = boards.reduce<Choices>((all, board) => ({ ...all, ...board.usual }), {
    board: boards[0]?.name,
  });
  const unusual = Object.entries({ ...usual, page: "1" }).filter(([name, value]) => choices[name] !== value);
  return searchOf(unusual.map(([name]) => [name, choices[name]]));
}

export function rowsAt(page: PageChoice, playerId: string | null): Payload<"board:watch"> {
  const where = page === "me" ? { around: playerId ?? undefined } : { offset: (page - 1) * PAGE_ROWS };
  return { ...where, limit: PAGE_ROWS };
}

export function downloadOf(query: Payload<"board:watch">, format: "csv" | "json"): string {
  return `api/leaderboard${searchOf(Object.entries({ ...query, format }))}`;
}
