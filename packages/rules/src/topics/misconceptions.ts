// A misconception is a rule that predicts a particular wrong answer. Estimate's levels deal the questions that can show each.

import { message, type Message } from "@numberhall/messages";
import type { LineAnswer, Topic } from "../core/topics.ts";

/** They are stored and sent, so none may be renamed. */
export const MISCONCEPTION_IDS = [
  "small-numbers-spread",
  "digits-swapped",
  "smaller-from-larger",
  "larger-denominator",
  "numerator-only",
  "line-as-whole",
  "longer-is-larger",
  "zero-ignored",
  "negatives-reversed",
  "sign-ignored",
] as const;
export type MisconceptionId = (typeof MISCONCEPTION_IDS)[number];

export type LineQuestion = Omit<LineAnswer, "value">;

export interface Misconception {
  readonly topic: Topic;
  readonly title: Message;
  /** For a teacher: an example, and something to try. */
  readonly explanation: Message;
  /** Every round of Estimate at these levels has a question that can show it. */
  readonly levels: readonly number[];
  /** Where someone who holds it puts the marker. Nothing, if the rule has no bearing on the question. */
  predict(question: LineQuestion): number | undefined;
  /** The names of exercises that bring it up, for a pupil at this level. */
  homework(level: number): string[];
}

export const HOMEWORK_ROUNDS = 3;

function misconception(
  topic: Topic,
  levels: readonly number[],
  [title, explanation]: [Message, Message],
  predict: Misconception["predict"],
): Misconception {
  const homework = (level: number): string[] => {
    const nearest = levels.findLast((each) => each <= level) ?? levels[0];
    return Array.from({ length: HOMEWORK_ROUNDS }, () => `estimate/${topic}/${nearest}`);
  };
  return { topic, title, explanation, levels, predict, homework };
}

/** A rule about the expressions that match `pattern`, which is given the numbers in its groups. */
function reading(
  pattern: RegExp,
  rule: (first: number, second: number, question: LineQuestion) => number | false,
): Misconception["predict"] {
  return (question) => {
    const [whole, first, second] = pattern.exec(question.expression) ?? [];
    const value = whole !== undefined && rule(Number(first), Number(second), question);
    return value === false ? undefined : value;
  };
}

const FRACTION = /^(\d+)\/(\d+)$/;

function smallerFromLarger(first: number, second: number): number {
  const ones = Math.abs((first % 10) - (second % 10));
  return first + second === 0
    ? 0
    : ones + 10 * smallerFromLarger(Math.floor(first / 10), Math.floor(second / 10));
}

function all(): Record<MisconceptionId, Misconception> {
  return {
    "small-numbers-spread": misconception(
      "place-value",
      [1, 2, 3],
      [message("rules.misconception.spread.title"), message("rules.misconception.spread.explanation")],
      reading(/^(\d+)$/, (value, _, { min, max }) => min === 0 && (max * Math.log(value)) / Math.log(max)),
    ),
    "digits-swapped": misconception(
      "place-value",
      [2],
      [message("rules.misconception.swapped.title"), message("rules.misconception.swapped.explanation")],
      reading(/^(\d)([1-9])$/, (tens, ones, { max }) => max === 100 && 10 * ones + tens),
    ),
    "smaller-from-larger": misconception(
      "operations",
      [1, 2, 3],
      [message("rules.misconception.subtracts.title"), message("rules.misconception.subtracts.explanation")],
      reading(/^(\d+)-(\d+)$/, smallerFromLarger),
    ),
    "larger-denominator": misconception(
      "fractions",
      [2, 3],
      [
        message("rules.misconception.denominator.title"),
        message("rules.misconception.denominator.explanation"),
      ],
      reading(FRACTION, (above, below, { max }) => max === 1 && above === 1 && below > 4 && below / 10),
    ),
    "numerator-only": misconception(
      "fractions",
      [1, 2],
      [message("rules.misconception.numerator.title"), message("rules.misconception.numerator.explanation")],
      reading(FRACTION, (above, _, { max }) => max === 1 && above > 1 && above / 10),
    ),
    "line-as-whole": misconception(
      "fractions",
      [3, 4, 5],
      [message("rules.misconception.whole.title"), message("rules.misconception.whole.explanation")],
      reading(FRACTION, (above, below, { max }) => max > 1 && (max * above) / below),
    ),
    "longer-is-larger": misconception(
      "decimals",
      [1, 2, 3, 4, 5],
      [message("rules.misconception.longer.title"), message("rules.misconception.longer.explanation")],
      reading(/^(\d)\.(\d)$/, (wholes, tenths) => wholes + tenths / 100),
    ),
    "zero-ignored": misconception(
      "decimals",
      [2, 3, 4, 5],
      [message("rules.misconception.zero.title"), message("rules.misconception.zero.explanation")],
      reading(/^0\.0+(\d+)$/, (digits) => Number(`0.${digits}`)),
    ),
    "negatives-reversed": misconception(
      "negatives",
      [1, 2, 3],
      [message("rules.misconception.reversed.title"), message("rules.misconception.reversed.explanation")],
      reading(/^-(\d+)$/, (size, _, { min, max }) => max >= 0 && min + size),
    ),
    "sign-ignored": misconception(
      "negatives",
      [1, 2, 3],
      [message("rules.misconception.sign.title"), message("rules.misconception.sign.explanation")],
      reading(/^-([\d.]+)$/, (size) => size),
    ),
  };
}

export const MISCONCEPTIONS: Readonly<Record<MisconceptionId, Misconception>> = /* @__PURE__ */ all();
