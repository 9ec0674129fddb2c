// Lists that are no boards, one for each hour, of whose rows have moved. They let a reader of a whole board miss nobody.

import type { Boards, Entry, NewEntry } from "../store/store.ts";

const HOUR_MS = 3_600_000;
/** A move is timed before it is stored, and by the clock of whichever server stores it. */
const MARGIN_MS = 30_000;
const READ_AT_ONCE = 100;

function hourOf(at: number): number {
  return Math.floor(at / HOUR_MS);
}

/** To be stored with a change that takes these entries off the boards, and puts those on. */
export function notesOfMoves(removed: readonly Entry[], added: readonly Entry[]): NewEntry[] {
  const [score, addedIds] = [Date.now(), new Set(added.map(({ playerId }) => playerId))];
  const note = {
    list: `moved:${hourOf(score)}`,
    score,
    detail: "",
    expiresAt: (hourOf(score) + 2) * HOUR_MS,
  };
  return removed.flatMap(({ playerId }) => (addedIds.delete(playerId) ? [{ ...note, playerId }] : []));
}

/** The ids of everyone who has moved between then and now, a few at a time. It can give others too, and some twice. */
export async function* movedSince(store: Boards, at: number): AsyncGenerator<string[]> {
  const [from, until] = [at - MARGIN_MS, Date.now() + MARGIN_MS];
  for (let hour = hourOf(from); hour <= hourOf(until); hour++) {
    let last: Entry | undefined = { list: `moved:${hour}`, score: from, detail: "", playerId: "" };
    while (last && last.score <= until) {
      const notes: readonly Entry[] = await store.following(last, READ_AT_ONCE);
      yield notes.map(({ playerId }) => playerId);
      last = notes[READ_AT_ONCE - 1];
    }
  }
}
