// Parts for a game's `absences`.

/** A player who is away while the round cannot go on without them. */
export interface Absence {
  readonly playerId: string;
  readonly since: number;
}

/** The absences of a round that waits for nobody while one of these players is present. */
export function whileOnlyAway(
  awaited: readonly { readonly id: string }[],
  awaySince: (playerId: string) => number | null,
): Absence[] {
  const absences: Absence[] = [];
  for (const { id: playerId } of awaited) {
    const since = awaySince(playerId);
    if (since === null) return [];
    absences.push({ playerId, since });
  }
  return absences;
}

/** If everyone is away, the fault is more likely the network's than theirs. */
const ALL_AWAY_MS = 20_000;

/** The absences of a round that each of these players holds up. If all of them are away, they get longer. */
export function eachAway(
  awaited: readonly { readonly id: string }[],
  awaySince: (playerId: string) => number | null,
): Absence[] {
  const away = awaited.flatMap((player) => whileOnlyAway([player], awaySince));
  if (away.length < awaited.length) return away;
  return away.map((absence) => ({ ...absence, since: absence.since + ALL_AWAY_MS }));
}
