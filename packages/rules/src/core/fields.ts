import { message, type Message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "./decision.ts";

export interface Field<T> {
  accepts: (value: unknown) => value is T;
  /** Says what the field with this name must be. */
  expected: (field: string) => Message;
}

export function oneOf<const T extends string>(values: readonly T[]): Field<T> {
  return {
    accepts: (value): value is T => values.includes(value as T),
    expected: (field) => message("error.field.oneOf", { field, values }),
  };
}

export function wholeNumber(min: number, max: number, { orZero = false } = {}): Field<number> {
  return {
    accepts: (value): value is number =>
      typeof value === "number" &&
      Number.isInteger(value) &&
      ((value >= min && value <= max) || (orZero && value === 0)),
    expected: (field) =>
      message(orZero ? "error.setting.wholeOrZero" : "error.setting.whole", { field, min, max }),
  };
}

/** A time limit in seconds, or 0 for none. */
export function timeLimit(): Field<number> {
  return wholeNumber(1, 3600, { orZero: true });
}

/** Every game's `countdownSeconds`. */
export function countdown(): Field<number> {
  return wholeNumber(0, 10);
}

/** Checks the settings that are given, and names the first that is unknown or wrong. */
export function readFields<T>(
  fields: { [Name in keyof T]-?: Field<T[Name]> },
  input: object,
): Decision<Partial<T>> {
  const read: Partial<T> = {};
  for (const [name, value] of Object.entries(input) as [keyof T & string, unknown][]) {
    if (!Object.hasOwn(fields, name)) {
      const known = Object.keys(fields);
      return refuse("invalid_request", "error.setting.unknown", { field: name.slice(0, 40), known });
    }
    if (value === undefined) continue;
    const field: Field<T[typeof name]> = fields[name];
    if (!field.accepts(value)) return refuse("invalid_request", field.expected(name));
    read[name] = value;
  }
  return accept(read);
}
