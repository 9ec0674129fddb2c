// A set of questions as its writer left it. Every field is kept as typed, so an unfinished row loses nothing.

import { hash, parseLine, type Refusal } from "@numberhall/rules";
import { OWN_LIMITS, parseOwnQuestion, type OwnQuestion } from "@numberhall/rules/estimate";
import { suggestEnds, type Line } from "./ends.ts";
import { readNumber, typedOf, type Mark, type Quantity, type Reading, type Typed } from "./numbers.ts";

export const TITLE_CHARACTERS = 80;
export const NUMBER_FIELDS = ["answer", "min", "max"] as const;
/** What people put in a cell that has nothing. */
export const NOTHING = /^(?:[-–—]+|n\/?a|null|none)$/i;
export type NumberField = (typeof NUMBER_FIELDS)[number];

export interface Row {
  readonly id: number;
  readonly text: string;
  readonly answer: Typed;
  readonly unit: string;
  /** An end that is missing or empty is suggested. */
  readonly min?: Typed;
  readonly max?: Typed;
  /** Keeps the suggestion the same from one look to the next. */
  readonly seed: number;
  /** The row of a table that it came from, if it needed mending then. */
  readonly origin?: { readonly number: number; readonly text: string };
  /** Why it may have been read wrongly, until someone has looked: a comma split it, or its ends are on another scale. */
  readonly doubt?: "split" | "scale";
}

export interface QuestionSet {
  readonly id: number;
  readonly title: string;
  readonly rows: readonly Row[];
  readonly changedAt: number;
  /** Text that was pasted and has not been added yet. */
  readonly pasted?: string;
  /** The fingerprint of its questions when they were last played, by which it is known after an edit. */
  readonly played?: string;
}

/** What is played or sent on. */
export interface ReadySet {
  readonly title: string;
  readonly questions: readonly OwnQuestion[];
}

export type Fault =
  | (Extract<Reading, { choices: unknown }> & { readonly field: NumberField })
  | { readonly problem: "units"; readonly units: readonly string[] }
  | { readonly problem: NonNullable<Row["doubt"]> }
  | { readonly problem: "rules"; readonly error: Refusal["error"] };

/** It has a question or a fault, unless the row is blank. */
export interface RowReading {
  readonly answer?: Quantity;
  readonly line?: Line;
  readonly question?: OwnQuestion;
  readonly fault?: Fault;
}

export function randomId(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function newRow(fields: Partial<Row> = {}): Row {
  return { id: randomId(), seed: randomId(), text: "", answer: { text: "" }, unit: "", ...fields };
}

export function rowOf({ text, answer, min, max, unit = "" }: OwnQuestion, mark?: Mark): Row {
  const typed = (value: number): Typed => typedOf({ value, unit: "" }, mark);
  return newRow({ text, unit, answer: typed(answer), min: typed(min), max: typed(max) });
}

export function isBlank({ text, unit, answer, min, max }: Row): boolean {
  return [text, unit, answer.text, min?.text, max?.text].join("").trim() === "";
}

function read(row: Row): RowReading {
  if (isBlank(row)) return {};
  const numbers: Partial<Record<NumberField, Quantity>> = {};
  for (const field of NUMBER_FIELDS) {
    const reading = readNumber(row[field] ?? { text: "" });
    if (!reading.problem) numbers[field] = reading;
    else if (field === "answer" || reading.problem !== "empty")
      return { answer: numbers.answer, fault: { ...reading, field } };
  }
  const written = [
    row.unit.trim().replace(NOTHING, ""),
    ...Object.values(numbers).map(({ unit }) => unit),
  ].filter(Boolean);
  const units = written.filter(
    (unit, at) => written.findIndex((each) => each.toLowerCase() === unit.toLowerCase()) === at,
  );
  const answer = { value: numbers.answer?.value ?? 0, unit: units[0] ?? "" };
  if (units.length > 1) return { fault: { problem: "units", units } };

  const isTooLarge = Math.abs(answer.value) > OWN_LIMITS.size;
  const given = { min: numbers.min?.value, max: numbers.max?.value };
  const line = isTooLarge ? undefined : suggestEnds(answer, row.seed, given);
  const parsed = parseOwnQuestion({ text: row.text, answer: answer.value, unit: answer.unit, ...line }, 1);
  if (!parsed.ok) return { answer, line, fault: { problem: "rules", error: parsed.error } };
  return row.doubt
    ? { answer, line, fault: { problem: row.doubt } }
    : { answer, line, question: parsed.value };
}

/** A key that is pressed changes one row of hundreds. */
const readings = new WeakMap<Row, RowReading>();

export function readRow(row: Row): RowReading {
  const reading = readings.get(row) ?? read(row);
  readings.set(row, reading);
  return reading;
}

export function titleOf(typed: string): string {
  const title = parseLine(typed.slice(0, TITLE_CHARACTERS), TITLE_CHARACTERS);
  return title.ok ? title.value : "";
}

/** The questions that are ready, as far as one room takes them. */
export function readyPart({ title, rows }: Pick<QuestionSet, "title" | "rows">): ReadySet {
  const questions = rows.flatMap((row) => readRow(row).question ?? []);
  return { title: titleOf(title), questions: questions.slice(0, OWN_LIMITS.questions) };
}

export function fingerprintOf(questions: readonly OwnQuestion[]): string {
  const fields = questions.map(({ text, answer, min, max, unit }) => [text, answer, min, max, unit]);
  return hash(JSON.stringify(fields)).slice(0, 16);
}

/** The decimal mark under which a field is this choice, if that is what was open about it. */
export function markMeant(typed: Typed, { value }: Quantity): Mark | undefined {
  return ([".", ","] as const).find((mark) => {
    const reading = readNumber({ ...typed, mark });
    return !reading.problem && reading.value === value;
  });
}

/** The row with each number that could be read in two ways read with this decimal mark. */
export function withMark(row: Row, mark: Mark, shownWith = mark): Row {
  const settled = NUMBER_FIELDS.flatMap((field) => {
    const typed = row[field];
    if (!typed || !readNumber(typed).problem) return [];
    const reading = readNumber({ ...typed, mark });
    return reading.problem ? [] : [[field, typedOf(reading, shownWith)] as const];
  });
  return settled.length > 0 ? { ...row, ...Object.fromEntries(settled) } : row;
}
