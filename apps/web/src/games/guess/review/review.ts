import type { ReviewParts } from "../../game.ts";
import FairnessCheck from "./FairnessCheck.svelte";
import RaceReplay from "./RaceReplay.svelte";
import RoundReview from "./RoundReview.svelte";

export default {
  Review: RoundReview,
  Replay: RaceReplay,
  Fairness: FairnessCheck,
} satisfies ReviewParts<"guess">;
