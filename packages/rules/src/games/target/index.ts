// What Target's own folders in the page and the terminal use of its rules.

export { chooseSteps } from "./bot.ts";
export { dealPuzzle } from "./levels.ts";
export { revealOf } from "./reveal.ts";
export { accuracyOf, compareWays, onlyAdds, TARGET_LEVELS, type TargetSettings } from "./round.ts";
export { Solver } from "./solver.ts";
export {
  equationOf,
  formulaOf,
  piecesAfter,
  resultOf,
  signOf,
  SIGNS,
  type Piece,
  type Puzzle,
  type Sign,
  type Step,
  type Way,
} from "./steps.ts";
export type { FoundWay, Standing, TargetReplay } from "./views.ts";
