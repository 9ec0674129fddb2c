import { t, type Message } from "@numberhall/messages";
import {
  shownName,
  type AnyBoardPage,
  type BoardName,
  type BoardQuery,
  type RoomOf,
  type RoundOf,
  type SharedRoom,
} from "@numberhall/protocol";
import { PERIODS, type GameName, type Level, type Period, type TypesOf } from "@numberhall/rules";
import { askNumber, type Dialogue } from "../terminal/dialogue.ts";
import { table, type Cell } from "../terminal/output.ts";

export type InRound<Name extends GameName> = RoomOf<Name> & { round: RoundOf<Name> };

export type Settings = Record<string, unknown>;

/** A game as the terminal shows it. The server applies the rules, so this only asks and narrates. */
export interface TerminalGame<Name extends GameName> {
  readonly title: string;
  /** Describes what has happened in this round since `before`, which is null when the round is first seen. */
  narrate(room: InRound<Name>, before: InRound<Name> | null): string[];
  /** Gives the prompt for the player's move, or null when they have no move to make. Its lines are all taken away with it. */
  prompt(room: InRound<Name>): string | readonly string[] | null;
  /** Reviews a round that the player played alone, from its replay. */
  review?(replay: TypesOf[Name]["replay"]): string[];
  /** The fields of `round:act` that a typed line stands for, null if it is a plain move, or what is wrong with it. */
  action?(room: InRound<Name>, line: string): ({ action: string } & Record<string, unknown>) | string | null;
  /** Resolves with null if the player quits. A game that leaves this out is played with its defaults. */
  askSettings?(dialogue: Dialogue): Promise<Settings | null>;
  readonly solo: Solo;
}

/** How one person plays a game from the main menu. */
export interface Solo {
  readonly label: string;
  /** Set for a game that is played against the computer. It names each of its levels. */
  readonly computerLevel?: (level: Level) => string;
  /** These apply unless the settings that the player chose say otherwise. */
  readonly settings?: Settings;
}

/** It is named after the field of the query that it sets. */
export interface BoardFlag {
  readonly syntax: string;
  readonly help: string;
  readonly usual?: string;
}

export const PERIOD_FLAG: BoardFlag = {
  syntax: "--period <period>",
  help: t("terminal.help.oneOf", { values: PERIODS }),
  usual: "all",
};

/** The members that read a page are given only pages of the board with this name. */
export interface TerminalBoard<Page extends AnyBoardPage = AnyBoardPage> {
  readonly name: BoardName;
  /** The label of the main menu's item that shows the board. Scripts choose by number, so a new board has none. */
  readonly label?: string;
  /** Tells the player how to get on the board while it has no rows. */
  readonly empty: string;
  title(query: Partial<BoardQuery>): string;
  /** The headings of the columns that follow the rank and the name. */
  readonly headings: readonly string[];
  cells(row: Page["rows"][number]): Cell[];
  /** Adds an item to the main menu that shows the board in another order. */
  readonly sorting?: {
    readonly label: string;
    readonly choices: readonly { readonly label: string; readonly query: Partial<BoardQuery> }[];
  };
  /** The flags of `numberhall leaderboard` that apply to it. Any other board's is refused. */
  readonly flags?: readonly BoardFlag[];
  /** The one period that a board without `PERIOD_FLAG` is for. */
  readonly period?: Period;
}

export function nameOf(
  { players, formerPlayers = [] }: Pick<SharedRoom, "players" | "formerPlayers">,
  id: string,
): string {
  const player = [...players, ...formerPlayers].find((each) => each.id === id);
  return player ? shownName(player) : t("terminal.room.unlistedRival");
}

/** The server may be of a later release, with clues or prompts that this one lacks. */
export function sentText(message: Message | undefined): string {
  return message && t.has(message.key) ? t(message) : "?";
}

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

/** Asks for a game's level, and resolves with null if the player quits. */
export async function askGameLevel(
  dialogue: Dialogue,
  max: number,
  usual: number,
): Promise<{ level: number } | null> {
  for (;;) {
    const level = await askNumber(dialogue, t("terminal.question.level", { max, usual }), usual);
    if (level === null || (level >= 1 && level <= max)) return level === null ? null : { level };
    dialogue.say(t("terminal.question.invalid"));
  }
}
