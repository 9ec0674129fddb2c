// Each game counts in its own way, so a Party match turns every round's order into points on one scale.

import type { RoundFinish } from "../core/player.ts";

export const PARTY_ROUNDS = 9;
const BEST = 10;
/** What the last player gets, if they scored at all. */
const LEAST = 4;
/** For playing a round out and scoring nothing. It keeps one unlucky round from opening a gap that no finale can close. */
const CONSOLATION = 2;
const FINALE_FACTOR = 2;

function compareFinishes(a: RoundFinish, b: RoundFinish): number {
  return b.points - a.points || (a.place ?? 0) - (b.place ?? 0);
}

/** In a round that nobody solved, whoever used all their attempts is placed by accuracy. */
function withMerit(finishes: readonly RoundFinish[]): readonly RoundFinish[] {
  if (finishes.some(({ points }) => points > 0)) return finishes;
  return finishes.map((finish) => ({ ...finish, points: finish.cutShort ? 0 : (finish.accuracy ?? 0) }));
}

export function withPartyPoints(played: readonly RoundFinish[], isFinale: boolean): RoundFinish[] {
  const finishes = withMerit(played);
  const ahead = new Map<RoundFinish, number>();
  finishes.toSorted(compareFinishes).forEach((finish, index, sorted) => {
    const above = sorted[index - 1];
    ahead.set(finish, above && compareFinishes(above, finish) === 0 ? (ahead.get(above) ?? 0) : index);
  });
  // The steps stay small with two or three players, so that one round does not settle the match.
  const step = (BEST - LEAST) / Math.max(2, finishes.length - 1);
  return finishes.map((finish) => {
    const playedOut = !finish.cutShort || (finish.cutShort === "clock" && finish.moves > 0);
    const scored = BEST - Math.ceil(step * (ahead.get(finish) ?? 0));
    const points = finish.points > 0 ? scored : playedOut ? CONSOLATION : 0;
    return { ...finish, points: isFinale ? points * FINALE_FACTOR : points };
  });
}
