import type { ReviewParts } from "../../game.ts";
import Replay from "./Replay.svelte";
import RoundFairness from "./RoundFairness.svelte";
import RoundReview from "./RoundReview.svelte";

export default { Review: RoundReview, Replay, Fairness: RoundFairness } satisfies ReviewParts<"bluff">;
