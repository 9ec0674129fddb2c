// Private windows and strict settings make localStorage throw, and the page must work all the same.

type Carried = { carried?: [string, string | null][] } | null;

const { carried, ...state } = (history.state as Carried) ?? {};
const fallback = new Map(carried);
if (carried) history.replaceState(state, "");

/** What is only in memory rides in the history entry, so that a reload does not cost the player their seat. */
export function carryOverReload(): void {
  history.replaceState({ ...(history.state as Carried), carried: [...fallback] } satisfies Carried, "");
}

export function recall(key: string): string | null {
  if (fallback.has(key)) return fallback.get(key) ?? null;
  try {
    return localStorage.getItem(`numberhall:${key}`);
  } catch {
    return null;
  }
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
