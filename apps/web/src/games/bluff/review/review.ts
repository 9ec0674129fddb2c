import { witnessed } from "../../../components/fairness/commitments.ts";
import type { ReviewParts } from "../../game.ts";
import { checkReveal } from "./fairness.ts";
import Replay from "./Replay.svelte";
import RoundReview from "./RoundReview.svelte";
import Slide from "./Slide.svelte";

export default {
  Review: RoundReview,
  Slide,
  Replay,
  checkFairness(room) {
    const { commitment, verdict } = witnessed(room, room.round?.commitment);
    return room.round && checkReveal({ ...room.round, commitment }, verdict);
  },
} satisfies ReviewParts<"bluff">;
