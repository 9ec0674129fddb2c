import { t } from "../../../app/text.ts";
import { witnessed } from "../../../components/fairness/commitments.ts";
import type { ReviewParts } from "../../game.ts";
import Excerpt from "./Excerpt.svelte";
import { checkPuzzles } from "./fairness.ts";
import Replay from "./Replay.svelte";
import RoundReview from "./RoundReview.svelte";
import Slide from "./Slide.svelte";

export default {
  Review: RoundReview,
  Slide,
  Replay,
  checkFairness: (room) =>
    room.round &&
    checkPuzzles(room.round, room.round.puzzles, (shown, puzzle) => witnessed(room, shown, puzzle)),
  coaching: {
    Excerpt,
    diagnosis: () => "",
    unsolved: () => t("page.clues.unsolved"),
    figures: [],
  },
} satisfies ReviewParts<"clues">;
