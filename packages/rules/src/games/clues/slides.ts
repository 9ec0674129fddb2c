// Some of the puzzles that a class's tables had.

import type { SlideTerms } from "../../core/game.ts";
import { tallied } from "../../core/tally.ts";
import { fitting, gridOf, type Clue } from "./clues.ts";
import type { Clues } from "./round.ts";

export interface CluesSlide {
  grid: number;
  secret: number;
  /** The one that leaves the most comes first. */
  clues: Clue[];
  /** Wrong answers that a table gave. */
  tried: number[];
}

const MOST_PUZZLES = 4;

/** Those that a table got wrong come first, since they have the most to teach. */
export function cluesSlides({ tables, settings }: Clues, { fewest }: SlideTerms): CluesSlide[] {
  const grid = gridOf(settings.level);
  const leaves = (clue: Clue): number => fitting([clue], grid).length;
  const slides = tables
    .flatMap(({ puzzles }) => puzzles.filter(({ answers }) => answers.length > 0))
    .map(({ secret, clues, answers }) => ({
      grid,
      secret,
      clues: clues.map(({ kind, n, r }) => ({ kind, n, r })),
      tried:
        tables.length < fewest ? [] : answers.filter((answer) => answer !== secret).sort((a, b) => a - b),
    }));
  return tallied(slides, ({ secret, tried, clues }) =>
    [secret, tried, clues.map((clue) => JSON.stringify(clue)).sort()].join(),
  )
    .map(({ item }) => item)
    .sort((a, b) => b.tried.length - a.tried.length)
    .slice(0, MOST_PUZZLES)
    .map((slide) => ({
      ...slide,
      clues: slide.clues.sort(
        (a, b) => leaves(b) - leaves(a) || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1),
      ),
    }));
}
