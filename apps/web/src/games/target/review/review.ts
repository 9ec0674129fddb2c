import { t } from "../../../app/text.ts";
import type { ReviewParts } from "../../game.ts";
import Excerpt from "./Excerpt.svelte";
import { recheck } from "./fairness.ts";
import Replay from "./Replay.svelte";
import RoundReview from "./RoundReview.svelte";
import Slide from "./Slide.svelte";

export default {
  Review: RoundReview,
  Slide,
  Replay,
  checkFairness({ round }) {
    if (!round?.best || round.target === null) return null;
    const { target, best, ways = [], way, standing } = round;
    const own = way ? [{ ...way, accuracy: standing?.accuracy }] : [];
    return recheck({ ...round, target, best }, [...ways, ...own]);
  },
  coaching: {
    Excerpt,
    diagnosis: (habit) => (habit === "only-adds" ? t("page.target.report.onlyAdds") : ""),
    unsolved: (solved, rounds) => t("page.target.report.unsolved", { solved, rounds }),
    figures: [],
  },
} satisfies ReviewParts<"target">;
