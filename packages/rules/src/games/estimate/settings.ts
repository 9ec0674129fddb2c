import { message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { countdown, oneOf, readFields, timeLimit, wholeNumber } from "../../core/fields.ts";
import { parseLine } from "../../core/typed-input.ts";
import { LINE_LEVELS, LINE_TOPICS, type LineTopic } from "./line.ts";

export const KINDS = ["line", "dots", "friend", "scale", "own"] as const;
export type QuestionKind = (typeof KINDS)[number];

/** A question that a host wrote. Its `text` has up to 140 characters, and its `unit` up to 16. */
export interface OwnQuestion {
  readonly text: string;
  readonly answer: number;
  readonly min: number;
  readonly max: number;
  readonly unit?: string;
}

export interface EstimateSettings {
  /**
   * A list. The round takes turns among those that suit its players. Left out, it is `own` if there are `own` questions,
   * and `line` if there is a `topic`.
   */
  readonly kinds: readonly QuestionKind[];
  /** How many a round has. A round of only `own` has all of them unless this is set, and a longer set goes on in the next round. */
  readonly questions: number;
  /** The clock for each question, or 0 for none. A clue gets half as long again, and bets at most 15 s. */
  readonly questionSeconds: number;
  /** The countdown before the round, during which moves are refused. */
  readonly countdownSeconds: number;
  /** Everyone backs a marker before the truth is shown. */
  readonly bets: boolean;
  /** For `line`. Left out, each question has any topic. */
  readonly topic?: LineTopic;
  /** How hard a `line` is, and how many `dots` there are. */
  readonly level: number;
  /**
   * The host's questions, each `{ text, answer, min, max, unit? }`. Only their author is sent them, and they stay if
   * another host leaves them out of `room:configure`.
   */
  readonly own?: readonly OwnQuestion[];
}

export const MOST_QUESTIONS = 20;
export const OWN_LIMITS = { questions: 50, text: 140, unit: 16, size: 1e12 } as const;

const OWN_FIELDS = ["text", "answer", "min", "max", "unit"];

function isNumber(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= OWN_LIMITS.size;
}

/** `number` is the question's place in its set, from 1, by which a refusal names it. */
export function parseOwnQuestion(input: unknown, number: number): Decision<OwnQuestion> {
  const fields = (typeof input === "object" && input !== null ? input : {}) as Record<string, unknown>;
  const { answer, min, max } = fields;
  const unknown = Object.keys(fields).find((name) => !OWN_FIELDS.includes(name));
  if (unknown !== undefined) {
    const field = `own.${number - 1}.${unknown.slice(0, 40)}`;
    return refuse("invalid_request", "error.setting.unknown", { field, known: OWN_FIELDS });
  }
  const text = parseLine(typeof fields.text === "string" ? fields.text : "", OWN_LIMITS.text);
  if (!text.ok) return refuse("invalid_request", "error.estimate.own.text", { number, max: OWN_LIMITS.text });
  const hasUnit = typeof fields.unit === "string" ? fields.unit.trim() !== "" : fields.unit != null;
  const unit = hasUnit
    ? parseLine(typeof fields.unit === "string" ? fields.unit : "", OWN_LIMITS.unit)
    : null;
  if (unit?.ok === false)
    return refuse("invalid_request", "error.estimate.own.unit", { number, max: OWN_LIMITS.unit });
  if (!isNumber(answer) || !isNumber(min) || !isNumber(max))
    return refuse("invalid_request", "error.estimate.own.numbers", { number, max: OWN_LIMITS.size });
  if (min >= max) return refuse("invalid_request", "error.estimate.own.ends", { number });
  if (answer < min || answer > max)
    return refuse("invalid_request", "error.estimate.own.outside", { number });
  return accept({ text: text.value, answer, min, max, ...(unit && { unit: unit.value }) });
}

function isKinds(value: unknown): value is QuestionKind[] {
  return Array.isArray(value) && value.length > 0 && value.every(oneOf(KINDS).accepts);
}

export function isOnlyOwn({ kinds }: Pick<EstimateSettings, "kinds">): boolean {
  return kinds.every((kind) => kind === "own");
}

export function parseEstimateSettings(input: object): Decision<EstimateSettings> {
  const read = readFields<Omit<Required<EstimateSettings>, "own"> & { own: unknown[] }>(
    {
      kinds: {
        accepts: isKinds,
        expected: () => message("error.field.oneOf", { field: "kinds", values: KINDS }),
      },
      questions: wholeNumber(1, MOST_QUESTIONS),
      questionSeconds: timeLimit(),
      countdownSeconds: countdown(),
      bets: {
        accepts: (value) => typeof value === "boolean",
        expected: (field) => message("error.field.oneOf", { field, values: ["true", "false"] }),
      },
      topic: oneOf(LINE_TOPICS),
      level: wholeNumber(1, LINE_LEVELS),
      own: {
        accepts: (value): value is unknown[] => Array.isArray(value) && value.length <= OWN_LIMITS.questions,
        expected: () => message("error.estimate.own.list", { max: OWN_LIMITS.questions }),
      },
    },
    input,
  );
  if (!read.ok) return read;
  const { own: given = [], ...chosen } = read.value;
  const own: OwnQuestion[] = [];
  for (const [index, each] of given.entries()) {
    const question = parseOwnQuestion(each, index + 1);
    if (!question.ok) return question;
    own.push(question.value);
  }
  const usual = own.length > 0 ? ["own"] : chosen.topic ? ["line"] : KINDS.filter((kind) => kind !== "own");
  const kinds = KINDS.filter((kind) => (chosen.kinds ?? usual).includes(kind));
  const questions = isOnlyOwn({ kinds }) && own.length > 0 ? Math.min(own.length, MOST_QUESTIONS) : 4;
  return accept({
    ...{ questions, questionSeconds: 20, countdownSeconds: 3, bets: false, level: 3 },
    ...chosen,
    kinds,
    ...(own.length > 0 && { own }),
  });
}
