import { accuracyOf, piecesAfter, Solver, type Puzzle, type Step, type Way } from "@numberhall/rules/target";
import { t } from "../../../app/text.ts";
import type { Recheck } from "../../../components/fairness/fairness.ts";

/** Solves the puzzle again, and goes through each way with the accuracy that it was given. */
export function recheck(
  puzzle: Puzzle & { best: readonly Step[] },
  ways: readonly (Way & { accuracy?: number })[],
): Recheck {
  const { tiles, signs, target, best } = puzzle;
  const addsUp = ({ steps, value }: Way): boolean => {
    const pieces = piecesAfter(puzzle, steps);
    const made = pieces.ok ? pieces.value.at(-1) : undefined;
    return made?.value === value && made.steps.length === steps.length;
  };
  const isFair =
    new Solver(tiles, signs).shortest(target)?.length === best.length &&
    addsUp({ steps: best, value: target }) &&
    ways.every(
      (way) => addsUp(way) && (way.accuracy === undefined || way.accuracy === accuracyOf(puzzle, way)),
    );
  return {
    verdict: isFair ? "fair" : "broken",
    title: t("page.target.fairness.title", { fair: isFair }),
    detail: t("page.target.fairness.detail", { fair: isFair, tiles: best.length + 1 }),
  };
}
