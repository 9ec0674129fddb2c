// Apart from parts.ts, so that phones load none of this.

import type { GameName } from "@numberhall/rules";
import type { BigScreenParts } from "./game.ts";
import { guessBigScreen } from "./guess/big-screen/parts.ts";
import { sum15BigScreen } from "./sum15/big-screen/parts.ts";

const BIG_SCREENS: { [Name in GameName]: BigScreenParts<Name> } = {
  guess: guessBigScreen,
  sum15: sum15BigScreen,
};

/** Hand these parts only a room that plays the same game. */
export function bigScreenOf(game: GameName): BigScreenParts<GameName> {
  return BIG_SCREENS[game] as unknown as BigScreenParts<GameName>;
}
