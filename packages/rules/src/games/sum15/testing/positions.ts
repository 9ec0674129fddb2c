import { availableIn, handOf, maskOf, winningLine, type Picks, type Rule } from "../position.ts";

export const keyOf = (picks: Picks) => maskOf(handOf(picks, 0)) * 512 + maskOf(handOf(picks, 1));
export const lastMoverWon = (rule: Rule, picks: Picks) =>
  !!winningLine(rule, handOf(picks, picks.length + 1));
export const isFinished = (rule: Rule, picks: Picks) => picks.length === 9 || lastMoverWon(rule, picks);

/** Every position that play can reach, each by one of its paths. */
export function reachable(rule: Rule) {
  const found = new Map<number, Picks>([[0, []]]);
  for (const picks of found.values()) {
    if (isFinished(rule, picks)) continue;
    for (const next of availableIn(picks).map((value) => [...picks, value])) {
      if (!found.has(keyOf(next))) found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}

export const unfinished = (rule: Rule) => reachable(rule).filter((picks) => !isFinished(rule, picks));

/** Folds the game tree from its ends, working each position out once. */
export function foldTree<T>(rule: Rule, atEnd: (picks: Picks) => T, combine: (next: T[], picks: Picks) => T) {
  const known = new Map<number, T>();
  return function fold(picks: Picks): T {
    const key = keyOf(picks);
    if (!known.has(key)) {
      const next = () => availableIn(picks).map((value) => fold([...picks, value]));
      known.set(key, isFinished(rule, picks) ? atEnd(picks) : combine(next(), picks));
    }
    return known.get(key)!;
  };
}
