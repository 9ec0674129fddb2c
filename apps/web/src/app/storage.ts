// All that the page stores goes through here. Private windows and strict settings make localStorage throw, and the
// page must work all the same.

const PREFIX = "numberhall:";
/** Every other key belongs to whoever is playing, and leaves with them, so a new key is private unless it is listed. */
const DEVICE_KEYS = [
  ...["language", "theme", "sound", "muted", "vibration", "route", "address"],
  // These say who plays here, and are replaced rather than removed.
  ...["token", "others", "backed-up"],
];

export type Entries = [key: string, value: string | null][];
type Carried = { carried?: Entries } | null;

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
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Whether the browser refused to store this key, so that it lasts only as long as the page. */
export function isOnlyInMemory(key: string): boolean {
  return fallback.has(key);
}

/** A null value removes the key. */
export function remember(key: string, value: string | null): void {
  fallback.delete(key);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    if (value !== null) fallback.set(key, value);
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** All that is stored about whoever is playing. */
export function playerEntries(): Entries {
  const keys = [...storedKeys(), ...fallback.keys()].filter((key) => !DEVICE_KEYS.includes(key));
  return keys.map((key) => [key, recall(key)]);
}

export function replacePlayerEntries(entries: Entries): void {
  for (const [key] of playerEntries()) remember(key, null);
  for (const [key, value] of entries) remember(key, value);
}
