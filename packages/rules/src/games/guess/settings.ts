import { message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { countdown, oneOf, readFields, wholeNumber, type Field } from "../../core/fields.ts";
import { fitsPlaces, unscaled, type DecimalPlaces } from "./decimals.ts";

export const RANKED_DIFFICULTIES = ["easy", "medium", "hard"] as const;
export const LAST_CALL_SECONDS = 20;
export const DIFFICULTIES = [...RANKED_DIFFICULTIES, "classic", "custom"] as const;
export const HINT_KINDS = ["none", "halfway", "warmth", "divisor"] as const;
export const VARIANTS = ["plain", "sprint", "lie", "digits"] as const;
export const WIN_RULES = ["fastest", "fewest", "accuracy"] as const;
export const CODE_LENGTHS = [3, 4] as const;
/** In One lie, the lie is among this many first answers. */
export const LIE_WITHIN = 5;
/** Only a sprint of the usual length goes on its board. */
export const SPRINT_SECONDS = { usual: 90, min: 10, max: 600 } as const;

export type VariantName = (typeof VARIANTS)[number];
export type RankedDifficulty = (typeof RANKED_DIFFICULTIES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type HintKind = (typeof HINT_KINDS)[number];

/** What a player has to solve. */
export interface Puzzle {
  /** The lowest that the secret can be. Only `custom` can set it, and it must be less than `max`. */
  readonly min: number;
  /** The highest that the secret can be. Only `custom` can set it. */
  readonly max: number;
  /** How many guesses each player has. Only `custom` can set it. */
  readonly maxAttempts: number;
  /** What comes with every second wrong guess. Only `custom` can set it. */
  readonly hints: HintKind;
  /** Which numbers the secret and the guesses may be. Only `custom` can set it. */
  readonly allowed: "any" | "even" | "odd";
  /** Plain unless set. Any other fixes the range and the attempts, needs a private board, and makes `difficulty` read `custom`. */
  readonly variant?: VariantName;
  /** For Digits, how many the code has. It is 3 unless set. */
  readonly length?: (typeof CODE_LENGTHS)[number];
  /** For Custom, the decimal places that a number may have. A race of whole numbers leaves it out. */
  readonly places?: DecimalPlaces;
}

export interface GuessSettings extends Puzzle {
  /** Chooses the range, the attempts and the hints. Only `easy`, `medium` and `hard` are on the boards. */
  readonly difficulty: Difficulty;
  /** A private board shows rivals only the count of attempts. An open one shows every guess, and its first hit ends the round. */
  readonly board: "private" | "open";
  /** With `own`, each player has their own, so a neighbour's screen is no help. It needs a private board. */
  readonly secrets: "shared" | "own";
  /** Places go by the order of the hits, by attempts and then that order, or by accuracy, where equals share a place. */
  readonly win: (typeof WIN_RULES)[number];
  /** The round's clock, or 0 for none. A sprint needs one of 10 to 600. */
  readonly roundSeconds: number;
  /** Once half are done, not counting those who left or gave up, the clock has no more than this left. With 0 it runs on. */
  readonly lastCallSeconds: number;
  /** The countdown before the round, during which moves are refused. */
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

export const CUSTOM_ONLY = ["min", "max", "maxAttempts", "hints", "allowed", "places"] as const;
const BOUND = 1_000_000_000;

export function isRanked(difficulty: Difficulty): difficulty is RankedDifficulty {
  return difficulty !== "classic" && difficulty !== "custom";
}

/** Thinking takes longer than halving, so those who are still at it get more time. */
const THINKING_CLOCKS = { roundSeconds: 180, lastCallSeconds: 45 };

/** What a variant fixes, and what it only has other defaults for. A sprint's puzzle is its widest. */
export function termsOf(
  variant: Exclude<VariantName, "plain">,
  length: Puzzle["length"] = 3,
): { puzzle: Puzzle; defaults: Partial<GuessSettings> } {
  const { medium } = PUZZLES;
  if (variant === "lie") return { puzzle: { ...medium, maxAttempts: 12 }, defaults: THINKING_CLOCKS };
  if (variant === "sprint")
    return {
      puzzle: { ...medium, max: 1000, maxAttempts: 12 },
      defaults: { roundSeconds: SPRINT_SECONDS.usual },
    };
  return length === 3
    ? { puzzle: { ...medium, min: 123, max: 987, maxAttempts: 8, length }, defaults: THINKING_CLOCKS }
    : {
        puzzle: { ...medium, min: 1234, max: 9876, maxAttempts: 10, length },
        defaults: { ...THINKING_CLOCKS, roundSeconds: 300 },
      };
}

const DEFAULTS = {
  board: "private",
  secrets: "shared",
  win: "fastest",
  roundSeconds: 120,
  lastCallSeconds: LAST_CALL_SECONDS,
  countdownSeconds: 3,
  variant: "plain",
} as const;

function plainSettings(given: Partial<GuessSettings>): Decision<GuessSettings> {
  const difficulty = given.difficulty ?? "medium";
  const misplaced = difficulty !== "custom" && CUSTOM_ONLY.find((name) => name in given);
  if (misplaced) {
    return refuse("invalid_request", "error.guess.customOnly", { field: misplaced });
  }
  const settings: GuessSettings = { difficulty, ...PUZZLES[difficulty], ...DEFAULTS, ...given };
  if (settings.min >= settings.max) {
    return refuse("invalid_request", "error.guess.emptyRange");
  }
  if (settings.places && settings.allowed !== "any") {
    return refuse("invalid_request", "error.guess.wholeOnly", { field: "allowed", value: settings.allowed });
  }
  if (settings.places && settings.hints === "divisor") {
    return refuse("invalid_request", "error.guess.wholeOnly", { field: "hints", value: settings.hints });
  }
  if (settings.secrets === "own" && settings.board === "open") {
    return refuse("invalid_request", "error.guess.ownSecretsOnOpenBoard");
  }
  return accept(settings);
}

/** The puzzle's own values are accepted too, so that settings which were read from a room can be sent back. */
function variantSettings(
  variant: Exclude<VariantName, "plain">,
  given: Partial<GuessSettings>,
): Decision<GuessSettings> {
  const { puzzle, defaults } = termsOf(variant, given.length);
  const fixed = CUSTOM_ONLY.find((name) => name in given && given[name] !== puzzle[name]);
  if (fixed) return refuse("invalid_request", "error.guess.plainOnly", { field: fixed });
  if (given.board === "open") return refuse("invalid_request", "error.guess.plainOnly", { field: "board" });
  const settings: GuessSettings = { ...puzzle, ...DEFAULTS, ...defaults, ...given, difficulty: "custom" };
  if (variant !== "sprint") return accept(settings);
  const { min, max } = SPRINT_SECONDS;
  return settings.roundSeconds < min || settings.roundSeconds > max
    ? refuse("invalid_request", "error.guess.sprintClock", { min, max })
    : accept({ ...settings, secrets: "own", lastCallSeconds: 0 });
}

/** A range with decimal places holds no more numbers than the widest of whole ones. */
function rangeEnd(places: DecimalPlaces): Field<number> {
  if (places === 0) return wholeNumber(-BOUND, BOUND);
  const max = unscaled(BOUND, places);
  return {
    accepts: (value): value is number =>
      typeof value === "number" && Math.abs(value) <= max && fitsPlaces(value, places),
    expected: (field) => message("error.guess.rangeEnd", { field, min: -max, max, places }),
  };
}

export function parseGuessSettings(input: object): Decision<GuessSettings> {
  // The range is read by the places, so they come first.
  const { places = 0, ...others } = input as Record<string, unknown>;
  const placesField = wholeNumber(0, 3) as Field<DecimalPlaces>;
  if (!placesField.accepts(places)) return refuse("invalid_request", placesField.expected("places"));
  const read = readFields<GuessSettings>(
    {
      difficulty: oneOf(DIFFICULTIES),
      min: rangeEnd(places),
      max: rangeEnd(places),
      maxAttempts: wholeNumber(1, 100),
      hints: oneOf(HINT_KINDS),
      allowed: oneOf(["any", "even", "odd"]),
      board: oneOf(["private", "open"]),
      secrets: oneOf(["shared", "own"]),
      win: oneOf(WIN_RULES),
      roundSeconds: wholeNumber(10, 3600, { orZero: true }),
      lastCallSeconds: wholeNumber(0, 3600),
      countdownSeconds: countdown(),
      variant: oneOf(VARIANTS),
      length: wholeNumber(...CODE_LENGTHS) as Field<Puzzle["length"]>,
      places: placesField,
    },
    places === 0 ? others : input,
  );
  if (!read.ok) return read;
  const { variant = "plain", length } = read.value;
  if (length !== undefined && variant !== "digits")
    return refuse("invalid_request", "error.guess.digitsOnly");
  return variant === "plain" ? plainSettings(read.value) : variantSettings(variant, read.value);
}
