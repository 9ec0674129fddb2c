import type { ReviewParts } from "../../game.ts";
import RoundReview from "./RoundReview.svelte";
import Slide from "./Slide.svelte";
import TablesReplay from "./TablesReplay.svelte";

export default { Review: RoundReview, Slide, Replay: TablesReplay } satisfies ReviewParts<"sum15">;
