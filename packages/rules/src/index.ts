export * from "./clock.ts";
export * from "./decision.ts";
export * from "./game.ts";
export * from "./games.ts";
export * from "./keyed.ts";
export * from "./random.ts";
export * from "./typed-input.ts";
export * from "./words.ts";

export * from "./boards/ordering.ts";
export * from "./boards/period.ts";
export * from "./boards/profile.ts";
export * from "./boards/rating.ts";

export * from "./guess/bot.ts";
export * from "./guess/candidates.ts";
export * from "./guess/commitment.ts";
export * from "./guess/feedback.ts";
export * from "./guess/messages.ts";
export * from "./guess/review.ts";
export * from "./guess/settings.ts";
export { MIXED_ROUNDS } from "./guess/mixed.ts";
export type { OpenGuess } from "./guess/race.ts";
export type { RaceReplay, Standing } from "./guess/views.ts";

export * from "./sum15/bot.ts";
export * from "./sum15/minimax.ts";
export * from "./sum15/position.ts";
export * from "./sum15/review.ts";
export { STAND_IN } from "./sum15/pairing.ts";
export type { Outcome, Sum15Settings } from "./sum15/tables.ts";
export type { TablesReplay, TableView } from "./sum15/views.ts";
