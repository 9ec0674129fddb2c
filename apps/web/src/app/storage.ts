// Private windows and strict settings make localStorage throw, and the page must work all the same.

const fallback = new Map<string, string | null>();

export function recall(key: string): string | null {
  if (fallback.has(key)) return fallback.get(key) ?? null;
  try {
    return localStorage.getItem(`numberhall:${key}`);
  } catch {
    return null;
  }
}

/** Whether the value would still be there after a reload. */
export function isStored(key: string): boolean {
  return !fallback.has(key) && recall(key) !== null;
}

/** A null value removes the key. */
export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`numberhall:${key}`);
    else localStorage.setItem(`numberhall:${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
