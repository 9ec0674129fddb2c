/** "1 attempt", "4 attempts". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Groups digits from 10,000 up, in a form that can be typed back as a guess. */
export function formatNumber(value: number): string {
  return Math.abs(value) < 10_000 ? String(value) : value.toLocaleString("en-US");
}

/** "a, b or c". */
export function listed(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${String(items.at(-1))}`;
}
