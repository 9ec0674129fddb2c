export * from "./core/clock.ts";
export * from "./core/decision.ts";
export * from "./core/game.ts";
export * from "./games/registry.ts";
export * from "./core/keyed.ts";
export * from "./core/random.ts";
export * from "./core/typed-input.ts";
export * from "./words.ts";

export * from "./games/guess/ordering.ts";
export * from "./ranking/period.ts";
export * from "./ranking/profile.ts";
export * from "./ranking/rating.ts";

export * from "./games/guess/bot.ts";
export * from "./games/guess/candidates.ts";
export * from "./games/guess/commitment.ts";
export * from "./games/guess/feedback.ts";
export * from "./games/guess/messages.ts";
export * from "./games/guess/review.ts";
export * from "./games/guess/settings.ts";
export { MIXED_ROUNDS } from "./games/guess/mixed.ts";
export type { OpenGuess } from "./games/guess/race.ts";
export type { RaceReplay, Standing } from "./games/guess/views.ts";

export * from "./games/sum15/bot.ts";
export * from "./games/sum15/minimax.ts";
export * from "./games/sum15/position.ts";
export * from "./games/sum15/review.ts";
export { STAND_IN } from "./games/sum15/pairing.ts";
export type { Outcome, Sum15Settings } from "./games/sum15/tables.ts";
export type { TablesReplay, TableView } from "./games/sum15/views.ts";
