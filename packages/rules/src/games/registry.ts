import type { Game } from "../core/game.ts";
import { guessGame, type GuessTypes } from "./guess/game.ts";
import { sum15Game, type Sum15Types } from "./sum15/game.ts";

export interface TypesOf {
  guess: GuessTypes;
  sum15: Sum15Types;
}

export type GameName = keyof TypesOf;
export type AnyGame = TypesOf[GameName];

const GAMES: { [Name in GameName]: Game<TypesOf[Name]> } = { guess: guessGame, sum15: sum15Game };

export const GAME_NAMES = /* @__PURE__ */ Object.keys(GAMES) as [GameName, ...GameName[]];

/** The room hands a game only the settings, rounds and events that the same game made. */
export function gameNamed(name: GameName): Game<AnyGame> {
  return GAMES[name];
}
