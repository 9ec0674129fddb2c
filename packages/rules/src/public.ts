// `numberhall/rules`. It exports what docs/bots.md lists, and nothing else.

export { commitmentOf } from "./core/commitment.ts";
export type { Level } from "./core/player.ts";
export type { Random } from "./core/random.ts";
export { candidatesAfter, type Candidates, type Reading } from "./games/guess/candidates.ts";
export type { Feedback, GuessResult, Hint } from "./games/guess/feedback.ts";
export type { Puzzle } from "./games/guess/settings.ts";
export { chooseGuess } from "./games/guess/variants/registry.ts";
export type { Sight } from "./games/guess/variants/variant.ts";
export { choosePick } from "./games/sum15/bot.ts";
export type { Picks, Rule } from "./games/sum15/position.ts";
