// A game's own part of each player's profile, and the boards that rank those parts.

import type { Message } from "@numberhall/messages";
import type { Entrant, Finish, RoundFinish } from "./player.ts";

export interface RecordTypes {
  round: unknown;
  event: unknown;
  /** A player's finish, with all that their record needs. */
  score: Finish & { readonly game: string };
  /** What a profile keeps. */
  record: unknown;
  /** The fields that the record adds to a player's page. */
  history: object;
  /** The options of a board's query that the game's boards read. */
  filter: object;
  /** For each of the game's boards, what a row holds besides the rank and the player. */
  rows: object;
}

/** A player's place in a ranked list. The lowest score comes first, and `detail` breaks ties. */
export interface Ranking {
  readonly list: string;
  readonly score: number;
  /** ASCII without a colon, and of one length where it decides ties. */
  readonly detail: string;
  /** When the whole list goes. */
  readonly expiresAt?: number;
  /** The list keeps only this many of its first entries. */
  readonly keep?: number;
}

export interface Board<Filter, Row> {
  /** The fields of a row, in the order in which a download has them. */
  readonly columns: readonly string[];
  /** The board is these lists, one after another. Days are those of the installation's calendar. */
  lists(filter: Filter, today: number): string[];
  row(ranking: Ranking): Row;
  /** On a board where equals share a place: the lowest score that is equal to this ranking's. Scores rise from list to list. */
  tiesFrom?(ranking: Ranking): number;
  /** What tells one player's rows apart, on a board where they can have several. */
  kindOf?(ranking: Ranking): string;
  /** The day on which the board starts afresh, if it ever does. */
  resetsOn?(filter: Filter, today: number): number | null;
}

/** When a result happened. One from a round that was left open is recorded long after. */
export interface Timing {
  readonly at: number;
  readonly day: number;
  /** How many results of the same variant happened after it, and are recorded already. */
  readonly later: number;
}

export interface Records<T extends RecordTypes> {
  /** The finishes that `event` made final, given the round after it. Each person has one in a round, and no bot any. */
  scores(round: T["round"], event: T["event"]): T["score"][];
  /** A short word for the settings, which a player's history shows beside the round. */
  variant(score: T["score"]): string;
  /** Also supplies the default for any field that a stored record lacks. */
  readonly empty: T["record"];
  add(record: T["record"], score: T["score"], timing: Timing): T["record"];
  /** For a result that changes two players' records in one step, as a rating does. */
  readonly duel?: {
    /** Both rivals have a score, so this names the rival for only one of them. */
    rivalOf(score: T["score"]): string | null;
    settle(score: T["score"], own: T["record"], rival: T["record"], day: number): [T["record"], T["record"]];
    /** Tells a player what `settle` did to their record. */
    remark(before: T["record"], after: T["record"], score: T["score"]): Message;
  };
  history(record: T["record"]): T["history"];
  rankings(record: T["record"]): Ranking[];
  readonly boards: { readonly [Name in keyof T["rows"]]: Board<T["filter"], T["rows"][Name]> };
}

/** The types of a game whose rounds count in a player's history, and for no board. */
export type HistoryOnly = Record<"record" | "history" | "filter" | "rows", object>;

/** Its `Records`, less `scores` and `variant`. */
export const HISTORY_ONLY = {
  empty: {},
  add: (record: object) => record,
  history: () => ({}),
  rankings: () => [],
  boards: {},
};

/** The finishes of those entrants who are people, without what only their room keeps. */
export function finishesOfPeople(entrants: readonly Entrant[], finishes: readonly RoundFinish[]): Finish[] {
  const people = new Set(entrants.flatMap(({ id, kind }) => (kind === "person" ? [id] : [])));
  return finishes
    .filter(({ playerId }) => people.has(playerId))
    .map(({ points, feats, habit, hadTurn, restsOnOthers, ...finish }) => finish);
}
