import { accept, refuse, type Decision } from "./decision.ts";
import { formatNumber, listed } from "../words.ts";

export interface Field<T> {
  accepts: (value: unknown) => value is T;
  expected: string;
}

export function oneOf<const T extends string>(values: readonly T[]): Field<T> {
  return {
    accepts: (value): value is T => values.includes(value as T),
    expected: listed(values, "or"),
  };
}

export function wholeNumber(min: number, max: number, also?: "or 0"): Field<number> {
  return {
    accepts: (value): value is number =>
      typeof value === "number" &&
      Number.isInteger(value) &&
      ((value >= min && value <= max) || (also !== undefined && value === 0)),
    expected: `a whole number from ${formatNumber(min)} to ${formatNumber(max)}${also ? `, ${also}` : ""}`,
  };
}

/** Checks the settings that are given, and names the first that is unknown or wrong. */
export function readFields<T>(
  fields: { [Name in keyof T]-?: Field<T[Name]> },
  input: object,
): Decision<Partial<T>> {
  const read: Partial<T> = {};
  for (const [name, value] of Object.entries(input) as [keyof T & string, unknown][]) {
    if (!Object.hasOwn(fields, name)) {
      const known = listed(Object.keys(fields), "and");
      return refuse("invalid_request", `"${name.slice(0, 40)}" is not a setting. This game has ${known}.`);
    }
    if (value === undefined) continue;
    const field: Field<T[typeof name]> = fields[name];
    if (!field.accepts(value)) return refuse("invalid_request", `${name} must be ${field.expected}.`);
    read[name] = value;
  }
  return accept(read);
}
