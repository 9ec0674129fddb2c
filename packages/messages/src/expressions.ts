// A number, a fraction or a sum travels as plain text, such as "0.35", "1+3/4" or "47*21". This writes it for a reader.

import { formatValue, numberText } from "./formatters.ts";

export function expressionText(expression: string, locale: string): string {
  return expression
    .replace(/^(\d+)\+(\d+\/\d+)$/, "$1\u00a0$2")
    .replace(/([\d)])([*+-])/g, "$1\u00a0$2\u00a0")
    .replaceAll("*", "×")
    .replaceAll("-", "−")
    .replace(/\d+(\.\d+)?/g, (digits) => numberText(Number(digits), locale));
}

/** The page's `{sum, expression}`. */
export function formatExpression(expression: string | number, locale: string): string {
  return formatValue(expressionText(String(expression), locale), locale);
}
