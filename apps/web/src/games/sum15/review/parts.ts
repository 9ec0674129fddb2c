import type { ReviewParts } from "../../game.ts";
import RoundReview from "./RoundReview.svelte";
import TablesReplay from "./TablesReplay.svelte";

export const sum15Review: ReviewParts<"sum15"> = { Review: RoundReview, Replay: TablesReplay };
