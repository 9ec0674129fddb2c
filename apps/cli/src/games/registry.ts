// This is the only file of the terminal outside a game's own folder that names the game.

import type { GameName } from "@numberhall/rules";
import { bluff } from "./bluff/game.ts";
import { clues } from "./clues/game.ts";
import { estimate } from "./estimate/game.ts";
import type { TerminalGame } from "./game.ts";
import { guess } from "./guess/game.ts";
import { sum15 } from "./sum15/game.ts";
import { target } from "./target/game.ts";

/** Menus list the games in this order, and scripts choose from them by number, so a new game goes last. */
const GAMES: { [Name in GameName]: TerminalGame<Name> } = { guess, sum15, bluff, estimate, target, clues };

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** Hand a game only the rooms that are playing it. */
export function gameNamed(name: GameName): TerminalGame<GameName> {
  return GAMES[name];
}

export { addArenaCommand } from "./guess/arena.ts";
export { BOARDS } from "./guess/game.ts";
