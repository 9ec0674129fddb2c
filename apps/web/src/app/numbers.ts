// Numbers, fractions and sums as the reader's language writes and says them.
import { expressionIn, locale, numberIn, regionalLocale, t, withoutMarks } from "./text.ts";

export interface Fraction {
  whole?: number;
  above: number;
  below: number;
}

/** A fraction or a mixed number, as `expressionText` writes it. */
export const WRITTEN_FRACTION = /((?:\d+\u00a0)?\d+\/\d+)/g;

/** It has no marks of direction, so it is for a field or anything else that runs left to right. */
export function numberText(value: number): string {
  return numberIn(value, locale());
}

export function decimalMark(): "," | "." {
  return numberText(0.5).includes(",") ? "," : ".";
}

/** A typed number as the rules read it. They take a point for a decimal mark, and some languages group digits with one. */
export function typedNumber(typed: string): string {
  const isGrouped = /^\D*\d{1,3}([.,]\d{3})+(,\d+)?\s*$/.test(typed);
  if (!isGrouped || decimalMark() === ".") return typed;
  // Mexico writes Spanish with a comma between thousands, and its children may type that.
  const comma = (0.5).toLocaleString(regionalLocale()).includes(".") ? "," : ".";
  return typed.replace(/[.,]/g, (mark) => (mark === "." ? "," : comma));
}

/** `3/8`, or a mixed number such as `1+3/4`, whether plain or written. */
export function fractionIn(expression: string): Fraction | undefined {
  const [, whole, above, below] = /^(?:(\d+)[+\u00a0])?(\d+)\/(\d+)$/.exec(expression) ?? [];
  if (above === undefined) return undefined;
  return {
    whole: whole === undefined ? undefined : Number(whole),
    above: Number(above),
    below: Number(below),
  };
}

export function expressionText(expression: string): string {
  const text = expressionIn(expression.replace(/%$/, ""), locale());
  return expression.endsWith("%") ? t("page.number.percent", { value: text }) : text;
}

/** The text with its fractions in words, since a voice reads "1/4" as a date or with a slash. */
export function spokenText(text: string): string {
  return text.replace(WRITTEN_FRACTION, (written) => {
    const { whole, above = 0, below = 1 } = { ...fractionIn(written) };
    const fraction = t("page.number.fraction", { above, below });
    return withoutMarks(whole === undefined ? fraction : t("page.number.mixed", { whole, fraction }));
  });
}
