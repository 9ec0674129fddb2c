import { accept, refuse, type Decision } from "../../core/decision.ts";
import { oneOf, readFields, wholeNumber } from "../../core/fields.ts";

export const RANKED_DIFFICULTIES = ["easy", "medium", "hard"] as const;
export const LAST_CALL_SECONDS = 20;
export const DIFFICULTIES = [...RANKED_DIFFICULTIES, "classic", "custom"] as const;
export const HINT_KINDS = ["none", "halfway", "warmth", "divisor"] as const;

export type RankedDifficulty = (typeof RANKED_DIFFICULTIES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type HintKind = (typeof HINT_KINDS)[number];

/** What a player has to solve. */
export interface Puzzle {
  readonly min: number;
  readonly max: number;
  readonly maxAttempts: number;
  readonly hints: HintKind;
  readonly allowed: "any" | "even" | "odd";
}

export interface GuessSettings extends Puzzle {
  readonly difficulty: Difficulty;
  readonly board: "private" | "open";
  readonly secrets: "shared" | "own";
  readonly win: "fastest" | "fewest";
  readonly roundSeconds: number;
  readonly lastCallSeconds: number;
  readonly countdownSeconds: number;
}

/** Custom's entry holds its defaults. */
export const PUZZLES: Record<Difficulty, Puzzle> = {
  easy: { min: 1, max: 10, maxAttempts: 5, hints: "none", allowed: "any" },
  medium: { min: 1, max: 100, maxAttempts: 7, hints: "none", allowed: "any" },
  hard: { min: 1, max: 1000, maxAttempts: 5, hints: "halfway", allowed: "any" },
  classic: { min: 1, max: 100, maxAttempts: 10, hints: "none", allowed: "any" },
  custom: { min: 1, max: 100, maxAttempts: 10, hints: "none", allowed: "any" },
};

export const CUSTOM_ONLY = ["min", "max", "maxAttempts", "hints", "allowed"] as const;
const BOUND = 1_000_000_000;

export function isRanked(difficulty: Difficulty): difficulty is RankedDifficulty {
  return difficulty !== "classic" && difficulty !== "custom";
}

export function parseGuessSettings(input: object): Decision<GuessSettings> {
  const read = readFields<GuessSettings>(
    {
      difficulty: oneOf(DIFFICULTIES),
      min: wholeNumber(-BOUND, BOUND),
      max: wholeNumber(-BOUND, BOUND),
      maxAttempts: wholeNumber(1, 100),
      hints: oneOf(HINT_KINDS),
      allowed: oneOf(["any", "even", "odd"]),
      board: oneOf(["private", "open"]),
      secrets: oneOf(["shared", "own"]),
      win: oneOf(["fastest", "fewest"]),
      roundSeconds: wholeNumber(10, 3600, { orZero: true }),
      lastCallSeconds: wholeNumber(0, 3600),
      countdownSeconds: wholeNumber(0, 10),
    },
    input,
  );
  if (!read.ok) return read;
  const difficulty = read.value.difficulty ?? "medium";
  const misplaced = difficulty !== "custom" && CUSTOM_ONLY.find((name) => name in read.value);
  if (misplaced) {
    return refuse("invalid_request", "error.guess.customOnly", { field: misplaced });
  }
  const settings: GuessSettings = {
    difficulty,
    ...PUZZLES[difficulty],
    board: "private",
    secrets: "shared",
    win: "fastest",
    roundSeconds: 120,
    lastCallSeconds: LAST_CALL_SECONDS,
    countdownSeconds: 3,
    ...read.value,
  };
  if (settings.min >= settings.max) {
    return refuse("invalid_request", "error.guess.emptyRange");
  }
  if (settings.secrets === "own" && settings.board === "open") {
    return refuse("invalid_request", "error.guess.ownSecretsOnOpenBoard");
  }
  return accept(settings);
}
