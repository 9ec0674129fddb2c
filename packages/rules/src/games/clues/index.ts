// What the folders of Clues in the page and the terminal use of its rules.

export {
  CLUE_LEVELS,
  cluesAddedAt,
  fits,
  fitting,
  gridOf,
  messageOf,
  range,
  type Clue,
  type ClueKind,
} from "./clues.ts";
export { isFair, type CluesReplay } from "./replay.ts";
export type { CluesSettings } from "./round.ts";
export { mostAtTable } from "./seating.ts";
export { PUZZLE_POINTS } from "./table.ts";
export { chooseProposal, revealSteps } from "./timed.ts";
export type { SeenClue, SolvedPuzzle, TableRow } from "./views.ts";
