// The rows of a round in which each player has a place of their own.

interface Standing {
  playerId: string;
  place?: number;
}

/** Everyone who has a place, best first. */
export function placed<Row extends Standing>({
  standings,
}: {
  standings: readonly Row[];
}): (Row & { place: number })[] {
  return standings
    .filter((row): row is Row & { place: number } => row.place !== undefined)
    .sort((a, b) => a.place - b.place);
}

export function placeIn({ standings }: { standings: readonly Standing[] }, id: string): number | undefined {
  return standings.find(({ playerId }) => playerId === id)?.place;
}
