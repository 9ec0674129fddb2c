// What the race's own folders in the page, the terminal and the protocol use of its rules.

export { FORM_ROUNDS, type RaceRows } from "./boards.ts";
export * from "./bot.ts";
export * from "./candidates.ts";
export * from "./commitment.ts";
export * from "./feedback.ts";
export * from "./messages.ts";
export { MIXED_ROUNDS } from "./mixed.ts";
export * from "./ordering.ts";
export type { OpenGuess } from "./race.ts";
export * from "./review.ts";
export * from "./settings.ts";
export type { RaceReplay, Standing } from "./views.ts";
