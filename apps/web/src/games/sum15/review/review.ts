import type { ReviewParts } from "../../game.ts";
import RoundReview from "./RoundReview.svelte";
import TablesReplay from "./TablesReplay.svelte";

export default { Review: RoundReview, Replay: TablesReplay } satisfies ReviewParts<"sum15">;
