import { t } from "@numberhall/messages";
import type { AnyBoardPage, BoardQuery } from "@numberhall/protocol";
import type { TerminalBoard } from "../games/game.ts";
import { table } from "../terminal/table.ts";

/** Lays out one page of a board, and marks the row of the player with `ownId`. */
export function boardLines(
  board: TerminalBoard,
  page: AnyBoardPage,
  query: Partial<BoardQuery>,
  ownId?: string,
): string[] {
  if (page.board !== board.name || page.rows.length === 0) return [board.empty];
  const rows = page.rows.map((row) => [
    row.rank,
    row.playerId === ownId ? t("terminal.table.ownName", { name: row.name }) : row.name,
    ...board.cells(row),
  ]);
  return [
    board.title(query),
    ...table([t("terminal.table.rank"), t("terminal.table.name"), ...board.headings], rows),
    ...(page.total > rows.length
      ? [t("terminal.table.firstRows", { shown: rows.length, total: page.total })]
      : []),
  ];
}
