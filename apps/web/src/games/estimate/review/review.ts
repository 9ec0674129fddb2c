import { t } from "../../../app/text.ts";
import { witnessed } from "../../../components/fairness/commitments.ts";
import type { ReviewParts } from "../../game.ts";
import Excerpt from "./Excerpt.svelte";
import { checkTruths } from "./fairness.ts";
import Replay from "./Replay.svelte";
import RoundReview from "./RoundReview.svelte";
import Slide from "./Slide.svelte";

export default {
  Review: RoundReview,
  Slide,
  Replay,
  checkFairness: (room) =>
    room.round && checkTruths(room.round, ({ commitment, number }) => witnessed(room, commitment, number)),
  coaching: {
    Excerpt,
    diagnosis: (habit) => t("page.estimate.habit", { habit }),
    figures: [],
  },
} satisfies ReviewParts<"estimate">;
