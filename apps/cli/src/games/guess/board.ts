import { t } from "@numberhall/messages";
import type { BoardPage } from "@numberhall/protocol";
import { ORDERS, RANKED_DIFFICULTIES, SORTS } from "@numberhall/rules/guess";
import { secondsCell } from "../../terminal/table.ts";
import type { TerminalBoard } from "../game.ts";

const USUAL = { sort: "attempts", order: "asc" } as const;

const ORDERINGS = [
  { sort: "difficulty", order: "asc" },
  { sort: "difficulty", order: "desc" },
  { sort: "attempts", order: "asc" },
  { sort: "attempts", order: "desc" },
] as const;

export const bestWins: TerminalBoard<BoardPage<"best">> = {
  name: "best",
  label: t("terminal.guess.board.view"),
  empty: t("terminal.guess.board.empty"),
  title: ({ sort = USUAL.sort, order = USUAL.order }) => t("terminal.guess.board.title", { sort, order }),
  headings: [
    t("terminal.guess.column.difficulty"),
    t("terminal.guess.column.attempts"),
    t("terminal.guess.column.time"),
  ],
  cells: ({ difficulty, attempts, timeMs }) => [
    t("terminal.guess.difficulty", { difficulty }),
    attempts,
    secondsCell(timeMs),
  ],
  sorting: {
    label: t("terminal.guess.board.sort"),
    choices: ORDERINGS.map((query) => ({ label: t("terminal.guess.board.ordering", query), query })),
  },
  flags: [
    { syntax: "--sort <by>", help: t("terminal.help.oneOf", { values: SORTS }), usual: USUAL.sort },
    { syntax: "--order <order>", help: t("terminal.help.oneOf", { values: ORDERS }), usual: USUAL.order },
    { syntax: "--difficulty <only>", help: t("terminal.help.oneOf", { values: RANKED_DIFFICULTIES }) },
  ],
};

export const sprints: TerminalBoard<BoardPage<"sprint">> = {
  name: "sprint",
  empty: t("terminal.guess.sprint.empty"),
  title: () => t("terminal.guess.sprint.title"),
  headings: [t("terminal.guess.column.found"), t("terminal.guess.column.time")],
  cells: ({ found, timeMs }) => [found, secondsCell(timeMs)],
};
