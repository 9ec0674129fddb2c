// The compiled catalogues call these for `{n, number}` and `{items, list, or}`, where `and` or `plain` may stand for `or`.
// The page's also pass every other parameter through here, which makes this the one place that isolates a value's
// direction from its sentence's. The server's and the terminal's English gets no invisible marks.

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;
/** Unicode's blocks for scripts that run right to left. */
const RIGHT_TO_LEFT_TEXT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u2066-\u2069]/g;

export function isRightToLeft(locale: string): boolean {
  return RIGHT_TO_LEFT.test(locale);
}

/** For text that leaves the page, where an invisible mark would break a search or a formula. */
export function withoutMarks(text: string): string {
  return text.replace(DIRECTION_MARKS, "");
}

/** Left-to-right text in a left-to-right sentence is the only kind that needs no marks. */
function isolate(text: string, locale: string): string {
  return text && (isRightToLeft(locale) || RIGHT_TO_LEFT_TEXT.test(text)) ? `\u2068${text}\u2069` : text;
}

/** Groups digits from 10,000 up. Past 15 digits, a fraction holds only the errors of binary arithmetic. */
function digitsOf(value: number, locale: string): string {
  const size = Math.abs(value);
  if (Number.isInteger(size)) return size < 10_000 ? String(size) : size.toLocaleString(locale);
  return size.toLocaleString(locale, { useGrouping: size >= 10_000, maximumSignificantDigits: 15 });
}

/** For the protocol and the terminal, whose text scripts read. */
export function formatNumber(value: number): string {
  return (value < 0 ? "-" : "") + digitsOf(value, "en-GB");
}

/** With the language's decimal mark and a real minus sign, in a form that can be typed back. */
export function numberText(value: number, locale: string): string {
  return (value < 0 ? "−" : "") + digitsOf(value, locale);
}

/** The page's `{n, number}` and its plain `{value}`: a number, a name, a code or another message. */
export function formatValue(value: string | number, locale: string): string {
  if (typeof value !== "number") return isolate(value, locale);
  // Digits keep their order in any sentence, but a minus sign would change sides.
  return value < 0 ? isolate(numberText(value, locale), locale) : numberText(value, locale);
}

export function formatList(items: readonly (string | number)[], locale: string, conjunction: string): string {
  // Only English has a list with no "and" whose items are still set apart.
  const plain = locale.startsWith("en") ? "unit" : "conjunction";
  const type = conjunction === "or" ? "disjunction" : conjunction === "and" ? "conjunction" : plain;
  const texts = items.map((item) => (typeof item === "number" ? formatNumber(item) : item));
  return new Intl.ListFormat(locale, { type }).format(texts);
}

/** The page's `{items, list}`. */
export function formatValues(
  items: readonly (string | number)[],
  locale: string,
  conjunction: string,
): string {
  const texts = items.map((item) => formatValue(item, locale));
  return formatList(texts, locale, conjunction);
}
