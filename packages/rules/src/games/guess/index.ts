// What the race's own folders in the page, the terminal and the protocol use of its rules.

export { sightAfter } from "./accuracy.ts";
export * from "./arena.ts";
export {
  bucketsInOrder,
  compareWins,
  FORM_ROUNDS,
  ORDERS,
  SORTS,
  type Order,
  type RaceRows,
  type Sort,
} from "./boards.ts";
export * from "./candidates.ts";
export { CLOSEST } from "./closeness.ts";
export * from "./decimals.ts";
export * from "./feedback.ts";
export { MIXED_ROUNDS } from "./mixed.ts";
export type { OpenGuess } from "./race.ts";
export { firstCommitment, openingOf, puzzlesOf, type RaceReplay, type ReplayedRacer } from "./replay.ts";
export * from "./review.ts";
export * from "./settings.ts";
export { digitsOf } from "./variants/digits.ts";
export * from "./variants/registry.ts";
export { isFound, legPuzzle, type Leg } from "./variants/sprint.ts";
export type { Hidden, Sight } from "./variants/variant.ts";
export type { Rival, Standing } from "./views.ts";
