// Apart from the cards in registry.ts, so that the join screen loads no game.

import type { GameName } from "@numberhall/rules";
import type { GameParts } from "./game.ts";
import { guessParts } from "./guess/play.ts";
import { sum15Parts } from "./sum15/play.ts";

const PARTS: { [Name in GameName]: GameParts<Name> } = { guess: guessParts, sum15: sum15Parts };

/** Hand these parts only a room that plays the same game. */
export function partsOf(game: GameName): GameParts<GameName> {
  return PARTS[game] as unknown as GameParts<GameName>;
}
