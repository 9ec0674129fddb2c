// The compiled catalogues call these for `{n, number}` and `{items, list, or}`, where `and` or `plain` may stand for `or`.

/** Groups digits from 10,000 up, in a form that can be typed back as a guess. */
export function formatNumber(value: number, locale = "en-GB"): string {
  return Math.abs(value) < 10_000 ? String(value) : value.toLocaleString(locale);
}

export function formatList(items: readonly (string | number)[], locale: string, conjunction: string): string {
  const type = conjunction === "or" ? "disjunction" : conjunction === "and" ? "conjunction" : "unit";
  return new Intl.ListFormat(locale, { type }).format(items.map(String));
}
