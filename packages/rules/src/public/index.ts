// `numberhall/rules`. Every name here is promised to keep working, so each is listed, and none by `*`.

export { earliest, extendClock, EXTENSION_MS, fellInOutage, OVERDUE_MS, startClock } from "../core/clock.ts";
export type { Clock, Time } from "../core/clock.ts";
export { accept } from "../core/decision.ts";
export type { Decision, ErrorCode, Refusal } from "../core/decision.ts";
export type { Deal, Moment } from "../core/game.ts";
export { changeById, findById } from "../core/keyed.ts";
export { isLevel, LEVELS, STAND_IN } from "../core/player.ts";
export type { Entrant, Finish, Kind, Level, Withdrawal } from "../core/player.ts";
export { between, pick, randomHex, seededRandom } from "../core/random.ts";
export type { Random } from "../core/random.ts";
export {
  byteLength,
  charactersOf,
  NAME_BYTES,
  NAME_CHARACTERS,
  parseName,
  parseRoomCode,
  parseWholeNumber,
} from "../core/typed-input.ts";

export { GAME_NAMES } from "../games/registry.ts";
export type { GameName } from "../games/registry.ts";

export { FORM_ROUNDS, LATEST_WINS } from "../games/guess/boards.ts";
export {
  allCandidates,
  candidatesAfter,
  enumerate,
  halfwaySolutions,
  isCandidate,
  middleCandidate,
  narrow,
  within,
} from "../games/guess/candidates.ts";
export type { Candidates, Reading } from "../games/guess/candidates.ts";
export { commitmentOf } from "../core/commitment.ts";
export { isAllowed, judgeGuess, judgeGuesses } from "../games/guess/feedback.ts";
export type { Feedback, GuessResult, Hint } from "../games/guess/feedback.ts";
export { MIXED_ROUNDS } from "../games/guess/mixed.ts";
export { bucketsInOrder, compareBuckets, compareWins, ORDERS, SORTS } from "../games/guess/ordering.ts";
export type { Bucket, Order, Sort, Win } from "../games/guess/ordering.ts";
export type { OpenGuess } from "../games/guess/race.ts";
export {
  CUSTOM_ONLY,
  DIFFICULTIES,
  HINT_KINDS,
  isRanked,
  parseGuessSettings,
  PUZZLES,
  RANKED_DIFFICULTIES,
  VARIANTS,
} from "../games/guess/settings.ts";
export type {
  Difficulty,
  GuessSettings,
  HintKind,
  Puzzle,
  RankedDifficulty,
} from "../games/guess/settings.ts";
export type { RaceReplay } from "../games/guess/replay.ts";
export { checkGuess, chooseGuess } from "../games/guess/variants/registry.ts";
export type { Sight } from "../games/guess/variants/variant.ts";
export type { Standing } from "../games/guess/views.ts";

export { choosePick } from "../games/sum15/bot.ts";
export { bestPicks, scorePicks } from "../games/sum15/minimax.ts";
export {
  availableIn,
  handOf,
  holdsLine,
  MAGIC_SQUARE,
  maskOf,
  NUMBERS,
  RULES,
  winningLine,
  winningPicks,
} from "../games/sum15/position.ts";
export type { Picks, Rule } from "../games/sum15/position.ts";
export { countsForRating } from "../games/sum15/records.ts";
export type { Tally } from "../games/sum15/records.ts";
export type { Outcome, Sum15Settings } from "../games/sum15/tables.ts";
export type { TablesReplay, TableView } from "../games/sum15/views.ts";

export { DAY_MS, periodAt, PERIODS } from "../ranking/period.ts";
export type { Period } from "../ranking/period.ts";
export type { RecentRound } from "../ranking/profile.ts";
export { RATED_GAMES_A_DAY, rateGame, shownRating } from "../ranking/rating.ts";
export type { Rating } from "../ranking/rating.ts";

export {
  adviseGuess,
  advisePick,
  attemptText,
  counted,
  FEEDBACK_TEXT,
  formatEnglishNumber as formatNumber,
  gradeGuess,
  hintText,
  listed,
  nearMissText,
  refuse,
  reviewGuesses,
  reviewPicks,
  RULE_TEXT,
  USED_UP_TEXT,
  winText,
} from "./english.ts";
export type { Advice, GuessReview, ReviewedGuess, ReviewedPick } from "./english.ts";
export { gameNamed, isSameById } from "./game.ts";
export type { AnyGame, Game, GameTypes, HoldUp, TypesOf } from "./game.ts";
export { emptyProfile, withScore } from "./profile.ts";
export type { Profile } from "./profile.ts";
