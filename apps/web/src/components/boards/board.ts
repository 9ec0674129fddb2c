import type { AnyBoardPage, BoardName, History, Payload, RowOf } from "@numberhall/protocol";
import type { RecentRound } from "@numberhall/rules";
import type { Component } from "svelte";
import { clockText, decimalText, t, type Message } from "../../app/text.ts";

/** What the viewer has chosen, by its name in the address. Anyone can edit an address, so check each value. */
export type Choices = Readonly<Record<string, string | undefined>>;

export interface Filter {
  /** The choice that it changes. */
  name: string;
  label: string;
  options: readonly { value: string; label: string }[];
  value: string;
}

/** Someone who opens the leaderboard, and one of their recent rounds of the board's game. */
export interface Visitor {
  history: History;
  round: RecentRound;
  isToday: boolean;
}

interface Column<Row> {
  label: Message;
  cell(row: Row): string;
  /** What a tap on the heading sorts by. */
  sort?: string;
  /** Marks the figure that the board is about. */
  main?: true;
}

/** One of a game's leaderboards. */
export interface Board<Name extends BoardName = BoardName> {
  name: Name;
  title: Message;
  about: Message;
  /** What to do about a board with no rows. */
  empty: Message;
  /** The columns that follow the rank and the name. */
  columns: readonly Column<RowOf[Name]>[];
  /** The choices that apply when the address has none. They are left out of the address. */
  usual?: Choices;
  filters?(choices: Choices): Filter[];
  /** Asks for the whole board. The screen adds the page. */
  query(choices: Choices): Payload<"board:watch">;
  /** The choices under which this visitor has a row, if they have one. */
  own?(visitor: Visitor): Choices | undefined;
  /** Goes under the board. */
  Highlights?: Component<{ page: AnyBoardPage }>;
  /** Tells rows apart as they change place, on a board where a player can have several. */
  keyOf?(row: RowOf[Name]): string;
}

/** The allowed value that a choice names, if any. */
export function chosen<Value extends string>(
  allowed: readonly Value[],
  choice: string | undefined,
): Value | undefined {
  return allowed.find((value) => value === choice);
}

/** From here on a time would round to 60.0 seconds. */
const MINUTE_FROM_MS = 59_950;

/** A result's time, as in "4.2 s" or "3:07". */
export function timeText(ms: number): string {
  if (ms >= MINUTE_FROM_MS) return clockText(Math.round(ms / 1000));
  return t("page.time.seconds", { seconds: decimalText(ms / 1000) });
}
