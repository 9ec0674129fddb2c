import type { Room, RoomOf } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import type { GameCard, GameParts } from "./game.ts";
import { guessCard } from "./guess/card.ts";
import { sum15Card } from "./sum15/card.ts";

export const GAMES: { [Name in GameName]: GameCard<Name> } = { guess: guessCard, sum15: sum15Card };
export const GAME_LIST = Object.values(GAMES);

/** A game's parts, for a room that plays that game. */
export function loadParts(game: GameName): Promise<GameParts<Room>> {
  return GAMES[game].load().then(({ parts }) => parts as GameParts<RoomOf<GameName>>);
}
