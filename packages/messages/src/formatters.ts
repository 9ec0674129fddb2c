// The compiled catalogues call these for `{n, number}` and `{items, list, or}`, where `and` or `plain` may stand for `or`.

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

export function isRightToLeft(locale: string): boolean {
  return RIGHT_TO_LEFT.test(locale);
}

/** Groups digits from 10,000 up, in a form that can be typed back as a guess. */
export function formatNumber(value: number, locale = "en-GB"): string {
  const isPlain =
    Math.abs(value) < 10_000 && Number.isInteger(value) && !(value < 0 && isRightToLeft(locale));
  return isPlain ? String(value) : value.toLocaleString(locale, { useGrouping: Math.abs(value) >= 10_000 });
}

/** A translation's plain `{value}`. In a sentence that runs right to left, a name or a sum keeps its own direction. */
export function formatValue(value: string | number, locale: string): string {
  if (typeof value === "number") return formatNumber(value, locale);
  return isRightToLeft(locale) && value !== "" ? `\u2068${value}\u2069` : value;
}

export function formatList(items: readonly (string | number)[], locale: string, conjunction: string): string {
  // Only English has a list with no "and" whose items are still set apart.
  const plain = locale.startsWith("en") ? "unit" : "conjunction";
  const type = conjunction === "or" ? "disjunction" : conjunction === "and" ? "conjunction" : plain;
  const texts = items.map((item) => formatValue(item, locale));
  return new Intl.ListFormat(locale, { type }).format(texts);
}
