// The only file outside a game's own folder that imports it.

import type { Message } from "@numberhall/messages";
import { DAILY_BOARD, type DailyRows } from "../challenges/daily.ts";
import type { Game } from "../core/game.ts";
import type { Practised } from "../core/topics.ts";
import type { Board } from "../core/records.ts";
import { bluffGame, type BluffTypes } from "./bluff/game.ts";
import { cluesGame, type CluesTypes } from "./clues/game.ts";
import { estimateGame, type EstimateTypes } from "./estimate/game.ts";
import { guessGame, type GuessTypes } from "./guess/game.ts";
import { sum15Game, type Sum15Types } from "./sum15/game.ts";
import { targetGame, type TargetTypes } from "./target/game.ts";

export interface TypesOf {
  guess: GuessTypes;
  sum15: Sum15Types;
  bluff: BluffTypes;
  estimate: EstimateTypes;
  target: TargetTypes;
  clues: CluesTypes;
}

export const GAMES: { [Name in GameName]: Game<TypesOf[Name]> } = {
  guess: guessGame,
  sum15: sum15Game,
  bluff: bluffGame,
  estimate: estimateGame,
  target: targetGame,
  clues: cluesGame,
};

/** The default comes first. It is written out so that the page can list the boards without loading any game. */
export const BOARD_NAMES = [
  "best",
  "form",
  "rating",
  "computer",
  "daily",
  "sprint",
] as const satisfies (keyof BoardRows)[];

/** The strip that is shown with every board. */
export { LATEST_WINS_STRIP, type LatestWinRow } from "./guess/boards.ts";
export { twistNumbered as raceTwist } from "./guess/presets.ts";
/** How long reveals take, from which a lesson's length is worked out. */
export { revealSteps as cluesRevealSteps } from "./clues/timed.ts";
export { revealTimeline as estimateReveal } from "./estimate/timeline.ts";

export type GameName = keyof TypesOf;
export type AnyGame = TypesOf[GameName];

/** A round that has been chosen and not yet dealt. */
export interface PlannedRound {
  readonly game: GameName;
  readonly settings: AnyGame["settings"];
  readonly intro?: Message;
  /** With `isAuto`, each pupil plays at their own level, and `level` is for those who have none yet. */
  readonly exercise?: Practised & { readonly name: string; readonly isAuto?: true };
}

type AllOf<Union> = (Union extends unknown ? (all: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** What all games together add to a player's page, to a board's query, and to the boards. */
export type GameHistories = AllOf<AnyGame["history"]>;
export type BoardFilter = AllOf<AnyGame["filter"]>;
export type Figures = Partial<AllOf<AnyGame["figures"]>>;
export type BoardRows = AllOf<AnyGame["rows"]> & DailyRows;

export const GAME_NAMES = /* @__PURE__ */ Object.keys(GAMES) as [GameName, ...GameName[]];

/** The room hands a game only the settings, rounds and events that the same game made. */
export function gameNamed(name: GameName): Game<AnyGame> {
  return GAMES[name];
}

/** The figures that these games count. */
export function figureNames(games: readonly GameName[]): (keyof Figures)[] {
  return [...new Set(games.flatMap((game) => GAMES[game].grading?.figures ?? []))] as (keyof Figures)[];
}

export function boardNamed(name: keyof BoardRows): Board<BoardFilter, object> {
  if (name === "daily") return DAILY_BOARD;
  const boards = GAME_NAMES.flatMap((game) =>
    Object.entries<Board<BoardFilter, object>>(GAMES[game].records.boards),
  );
  const [, board] = boards.find(([other]) => other === name) ?? [];
  if (!board) throw new Error(`No game has a board named ${name}.`);
  return board;
}
