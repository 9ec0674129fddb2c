// What games with records add to a board's query, to its rows and to a player's page.

import type { RowOf } from "../boards.ts";
import type { RoundOf } from "../room.ts";
import { guessSchemas } from "./guess.ts";
import { sum15Schemas } from "./sum15.ts";

export const BOARD_FILTER = { ...guessSchemas.filter, ...sum15Schemas.filter };
export const BOARD_ROWS = { ...guessSchemas.rows, ...sum15Schemas.rows };
export const GAME_HISTORIES = { ...guessSchemas.history, ...sum15Schemas.history };
export const LATEST_WIN = guessSchemas.rows.best;

export type GuessRound = RoundOf<"guess">;
export type Sum15Round = RoundOf<"sum15">;
export type BluffRound = RoundOf<"bluff">;
export type EstimateRound = RoundOf<"estimate">;
export type TargetRound = RoundOf<"target">;
export type CluesRound = RoundOf<"clues">;
export type Row = RowOf["best"];
