import type { ReviewParts } from "../../game.ts";
import RaceReplay from "./RaceReplay.svelte";
import RoundFairness from "./RoundFairness.svelte";
import RoundReview from "./RoundReview.svelte";

export default {
  Review: RoundReview,
  Replay: RaceReplay,
  Fairness: RoundFairness,
} satisfies ReviewParts<"guess">;
