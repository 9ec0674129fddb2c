/** How late one rival sees one player's moves, which are numbered from 1 across rounds. */
export class Sightings {
  /** By move number; none for a move that is not timed. */
  readonly #dueAt: ReadonlyMap<number, number>;
  readonly #record: (due: number, seenAt: number) => void;
  #seen = 0;

  constructor(dueAt: ReadonlyMap<number, number>, record: (due: number, seenAt: number) => void) {
    this.#dueAt = dueAt;
    this.#record = record;
  }

  /** A gathered push shows every move up to this one at once. */
  see(move: number, now: number): void {
    while (this.#seen < move) {
      const due = this.#dueAt.get(++this.#seen);
      if (due !== undefined) this.#record(due, now);
    }
  }
}
