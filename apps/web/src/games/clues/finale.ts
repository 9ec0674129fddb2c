import type { RoomOf } from "@numberhall/protocol";
import type { SolvedPuzzle } from "@numberhall/rules/clues";
import { router } from "../../app/router.svelte.ts";

/**
 * The puzzle that is played through before the results. A table that the clock cut off sees its own. A room's only
 * table has just seen the showcase, and watches it again only so as not to get ahead of a big screen.
 */
export function finaleOf({ round, screenCount }: RoomOf<"clues">): SolvedPuzzle | undefined {
  if (!round || round.ending === "stopped") return undefined;
  if (!round.table || router.route.screen === "big-screen") return round.showcase;
  const open = round.puzzles.find(({ points }) => points === undefined);
  return open ?? (round.tableCount > 1 || screenCount ? round.showcase : undefined);
}
