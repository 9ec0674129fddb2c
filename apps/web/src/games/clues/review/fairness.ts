import { isFair, type CluesReplay } from "@numberhall/rules/clues";
import { t } from "../../../app/text.ts";
import { worstOf, type Fairness } from "../../../components/fairness/fairness.ts";

export type Puzzle = CluesReplay["tables"][number]["puzzles"][number];

/** `seen` gives the commitment to hold a puzzle against, and the verdict if that holds. Puzzles count from 1. */
export function checkPuzzles(
  { proofId, number, grid }: { proofId?: string; number: number; grid: number },
  puzzles: readonly Puzzle[],
  seen: (shown: string | undefined, puzzle: number) => { commitment?: string; verdict: Fairness["verdict"] },
): Fairness | null {
  if (!proofId) return null;
  const checks = puzzles.flatMap((puzzle, index) => {
    const { commitment, verdict } = seen(puzzle.commitment, index + 1);
    if (!commitment) return [];
    const input = [proofId, number, puzzle.secret, puzzle.salt].join(":");
    return {
      input,
      commitment,
      verdict: isFair({ proofId, number, grid }, puzzle, commitment) ? verdict : "broken",
    };
  });
  return worstOf(checks, t("page.clues.checked"));
}
