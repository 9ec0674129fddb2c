import type { RoomOf } from "@numberhall/protocol";
import type { SolvedPuzzle } from "@numberhall/rules/clues";
import { router } from "../../app/router.svelte.ts";

/**
 * The puzzle that is played through before the results. A table that the clock cut off sees its own. Any other has just
 * seen its last, and watches the showcase only so as not to get ahead of a big screen.
 */
export function finaleOf({ round, screenCount }: RoomOf<"clues">): SolvedPuzzle | undefined {
  if (!round || round.ending === "stopped") return undefined;
  if (!round.table || router.route.screen === "big-screen") return round.showcase;
  return (
    round.puzzles.find(({ points }) => points === undefined) ?? (screenCount ? round.showcase : undefined)
  );
}
