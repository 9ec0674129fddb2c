// Apart from parts.ts, so that none of this loads before a round is over.

import type { GameName } from "@numberhall/rules";
import type { ReviewParts } from "./game.ts";
import { guessReview } from "./guess/review/parts.ts";
import { sum15Review } from "./sum15/review/parts.ts";

const REVIEWS: { [Name in GameName]: ReviewParts<Name> } = { guess: guessReview, sum15: sum15Review };

/** Hand these parts only a room or a replay of the same game. */
export function reviewOf(game: GameName): ReviewParts<GameName> {
  return REVIEWS[game] as unknown as ReviewParts<GameName>;
}
