// How a match moves along: introductions, pauses, skipping, and backing others while waiting for them.

/**
 * The part of a countdown in which a kind of round is explained to a room that has not played it. Meanwhile
 * `round.endsAt` is the latest that the round can start, 48 s after the deal. It moves to 3 s away when the introduction
 * ends.
 */
export interface Introduction {
  ready: number;
  /** How many are here and have not said that they are ready. */
  waiting: number;
  /** The first 40 of each. A classroom is not told whom it is waiting for. */
  readyIds: readonly string[];
  waitingIds: readonly string[];
}

export interface Pause {
  /** Who paused. It is empty if the room no longer shows their name. */
  name: string;
  /** Every clock in the view stands at this time. */
  at: number;
  /** When play goes on, once someone has resumed it. */
  endsAt?: number;
  /** From this time on, any member may resume. */
  opensAt?: number;
}

export const SKIPS = ["introduction", "stage", "round", "results"] as const;
export type Skip = (typeof SKIPS)[number];

/** The pick that none of those who are left will win. */
export const NO_WINNER = "nobody";

export interface Backer {
  playerId: string;
  /** Their pick, until it is settled. */
  backs?: string;
  /** If it is still open at this time, they can stick to it or switch. */
  heldUntil?: number;
  /** How many of their picks in this round have been settled, and how many of those were right. */
  settled: number;
  right: number;
  /** The latest of those. `winnerId` is who won instead, if anyone did. */
  last?: { backed: string; wasRight: boolean; winnerId?: string };
}

export interface Backing {
  /** Who is still playing, and once they are two or fewer, `nobody`. It is empty when no pick is taken. */
  options: readonly string[];
  backers: readonly Backer[];
}

interface BackingView {
  backing?: Backing;
  pause?: Pause;
  now: number;
  you: { id: string; role: string };
}

/** Whom the viewer can back now, or null if they have no pick to make. */
export function openPick({ backing, pause, now, you }: BackingView): readonly string[] | null {
  if (!backing?.options.length || pause || you.role !== "player" || backing.options.includes(you.id))
    return null;
  const { heldUntil = 0 } = backing.backers.find(({ playerId }) => playerId === you.id) ?? {};
  return heldUntil > now ? null : backing.options;
}
