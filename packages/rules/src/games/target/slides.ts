// The different ways that a class found.

import type { SlideTerms } from "../../core/game.ts";
import { tallied } from "../../core/tally.ts";
import { placesOf, type Placed } from "./results.ts";
import type { Target } from "./round.ts";
import { formulaOf } from "./steps.ts";

export interface TargetSlide {
  kind: "hits" | "misses";
  tiles: readonly number[];
  target: number;
  /** The commonest first. A shortest way that nobody found has a count of 0. */
  ways: { formula: string; value: number; count: number; isShortest: boolean }[];
}

const MOST_WAYS = 6;

export function targetSlides(round: Target, { places, isPlaced, fewest }: SlideTerms): TargetSlide[] {
  const { tiles, target, best } = round;
  const waysOf = (some: readonly Placed[]): TargetSlide["ways"] =>
    tallied(some, ({ way }) => formulaOf(way.steps)).map(({ item: { way }, count }) => ({
      formula: formulaOf(way.steps),
      value: way.value,
      count,
      isShortest: way.value === target && way.steps.length === best.length,
    }));
  const placed = [...placesOf(round).values()];
  const hits = waysOf(placed.filter(({ way }) => way.value === target));
  const shortest = hits.find(({ isShortest }) => isShortest) ?? {
    formula: formulaOf(best),
    value: target,
    count: 0,
    isShortest: true,
  };
  const shown = [...hits.filter((way) => way !== shortest).slice(0, MOST_WAYS - 1), shortest];
  // The room knows how far off its leaders were, and so could tell which miss is whose.
  const leaders = placed.filter(({ id }) => isPlaced?.(id) ?? true).slice(0, places);
  const missed = placed.filter((seat) => seat.way.value !== target && !leaders.includes(seat));
  const misses = waysOf(missed).sort((a, b) => Math.abs(a.value - target) - Math.abs(b.value - target));
  return [
    { kind: "hits", tiles, target, ways: shown },
    ...(missed.length < fewest
      ? []
      : [{ kind: "misses" as const, tiles, target, ways: misses.slice(0, MOST_WAYS) }]),
  ];
}
