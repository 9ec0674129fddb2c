import { isFair, type CluesReplay } from "@numberhall/rules/clues";
import { t } from "../../../app/text.ts";
import { checkSecrets, type Fairness } from "../../../components/fairness/fairness.ts";

export type Puzzle = CluesReplay["tables"][number]["puzzles"][number];

/** `seen` gives the commitment to hold a puzzle against, and the verdict if that holds. Puzzles count from 1. */
export function checkPuzzles(
  round: { proofId?: string; number: number; grid: number },
  puzzles: readonly Puzzle[],
  seen: (shown: string | undefined, puzzle: number) => { commitment?: string; verdict: Fairness["verdict"] },
): Fairness | null {
  return checkSecrets(
    round,
    puzzles.map((puzzle, index) => ({
      ...puzzle,
      ...seen(puzzle.commitment, index + 1),
      holds: (proof, commitment) => isFair({ ...proof, grid: round.grid }, puzzle, commitment),
    })),
    t("page.clues.checked"),
  );
}
