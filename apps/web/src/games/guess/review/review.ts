import { message, t } from "../../../app/text.ts";
import type { ReviewParts } from "../../game.ts";
import Excerpt from "./Excerpt.svelte";
import { checkFairness } from "./fairness.ts";
import RaceReplay from "./RaceReplay.svelte";
import RoundReview from "./RoundReview.svelte";
import Slide from "./Slide.svelte";

export default {
  Review: RoundReview,
  Slide,
  Replay: RaceReplay,
  checkFairness,
  coaching: {
    Excerpt,
    diagnosis: (habit) => t("page.guess.habit", { habit }),
    unsolved: (solved, rounds) => t("page.coaching.unsolved", { solved, rounds }),
    figures: [
      {
        label: message("page.coaching.wasted"),
        heading: message("page.sheet.heading", { column: "wasted" }),
        of: ({ wasted }) => wasted,
      },
    ],
  },
} satisfies ReviewParts<"guess">;
