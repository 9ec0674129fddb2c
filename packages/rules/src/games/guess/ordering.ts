import { PUZZLES, RANKED_DIFFICULTIES, type RankedDifficulty } from "./settings.ts";

export const SORTS = ["attempts", "difficulty"] as const;
export const ORDERS = ["asc", "desc"] as const;
export type Sort = (typeof SORTS)[number];
export type Order = (typeof ORDERS)[number];

/** Wins that tie on difficulty and attempts. Within one, faster and then earlier comes first. */
export interface Bucket {
  readonly difficulty: RankedDifficulty;
  readonly attempts: number;
}

export interface Win extends Bucket {
  readonly timeMs: number;
  readonly at: number;
  /** The installation's day at that time, where it is not the UTC day. */
  readonly day?: number;
}

export function compareBuckets(sort: Sort, order: Order): (a: Bucket, b: Bucket) => number {
  const direction = order === "asc" ? 1 : -1;
  return (a, b) => {
    const harder = RANKED_DIFFICULTIES.indexOf(a.difficulty) - RANKED_DIFFICULTIES.indexOf(b.difficulty);
    const more = a.attempts - b.attempts;
    return sort === "attempts" ? direction * more || -harder : direction * harder || more;
  };
}

export function compareWins(sort: Sort, order: Order): (a: Win, b: Win) => number {
  const byBucket = compareBuckets(sort, order);
  return (a, b) => byBucket(a, b) || a.timeMs - b.timeMs || a.at - b.at;
}

/** Every ordering of the board is these buckets, one after another. */
export function bucketsInOrder(sort: Sort, order: Order, only?: RankedDifficulty): Bucket[] {
  return (only ? [only] : RANKED_DIFFICULTIES)
    .flatMap((difficulty) =>
      Array.from({ length: PUZZLES[difficulty].maxAttempts }, (_, index) => ({
        difficulty,
        attempts: index + 1,
      })),
    )
    .sort(compareBuckets(sort, order));
}
