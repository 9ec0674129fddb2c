import type { GameName } from "@numberhall/rules";
import type { GameCard } from "./game.ts";
import { guessCard } from "./guess/definition.ts";
import { sum15Card } from "./sum15/definition.ts";

export const GAMES: Record<GameName, GameCard> = { guess: guessCard, sum15: sum15Card };
export const GAME_LIST = Object.values(GAMES);
