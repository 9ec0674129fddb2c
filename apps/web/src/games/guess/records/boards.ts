import { PERIODS, type Period } from "@numberhall/rules";
import {
  FORM_ROUNDS,
  ORDERS,
  RANKED_DIFFICULTIES,
  SORTS,
  SPRINT_SECONDS,
  type RankedDifficulty,
} from "@numberhall/rules/guess";
import { decimalText, formatNumber, message, t } from "../../../app/text.ts";
import { chosen, timeText, type Board, type Choices, type Filter } from "../../../components/boards/board.ts";
import { difficultyName, variantName } from "../variants.ts";
import LatestWins from "./LatestWins.svelte";

const USUAL = { period: "day", difficulty: "all", sort: "attempts", order: "asc" } as const;

const TIME = {
  label: message("page.guess.best.time"),
  cell: (row: { timeMs: number }) => timeText(row.timeMs),
};

const periodIn = ({ period }: Choices): Period => chosen(PERIODS, period) ?? USUAL.period;
const difficultyIn = ({ difficulty }: Choices): RankedDifficulty | undefined =>
  chosen(RANKED_DIFFICULTIES, difficulty);
/** Form is kept for each difficulty, so it has no "all". */
const formDifficultyIn = (choices: Choices): RankedDifficulty => difficultyIn(choices) ?? "medium";

/** The difficulties that have records, as the options of a `Choice`. */
export function rankedOptions(): { value: RankedDifficulty; label: string }[] {
  return RANKED_DIFFICULTIES.map((value) => ({ value, label: t(difficultyName(value)) }));
}

function periodFilter(choices: Choices): Filter {
  return {
    name: "period",
    label: t("page.boards.period"),
    options: (["day", "week", "all"] as const).map((period) => ({
      value: period,
      label: t("page.boards.periodName", { period }),
    })),
    value: periodIn(choices),
  };
}

export const bestWins: Board<"best"> = {
  name: "best",
  title: message("page.guess.best.title"),
  about: message("page.guess.best.about"),
  empty: message("page.guess.best.empty"),
  columns: [
    {
      label: message("page.guess.difficulty.label"),
      sort: "difficulty",
      cell: ({ difficulty }) => t(difficultyName(difficulty)),
    },
    {
      label: message("page.guess.best.attempts"),
      sort: "attempts",
      main: true,
      cell: ({ attempts }) => formatNumber(attempts),
    },
    TIME,
  ],
  usual: USUAL,
  filters: (choices) => [
    periodFilter(choices),
    {
      name: "difficulty",
      label: t("page.guess.difficulty.label"),
      options: [{ value: USUAL.difficulty, label: t("page.guess.difficulty.all") }, ...rankedOptions()],
      value: difficultyIn(choices) ?? USUAL.difficulty,
    },
  ],
  query: (choices) => ({
    board: "best",
    period: periodIn(choices),
    sort: chosen(SORTS, choices.sort) ?? USUAL.sort,
    order: chosen(ORDERS, choices.order) ?? USUAL.order,
    difficulty: difficultyIn(choices),
  }),
  own: ({ history, round, isToday }) =>
    round.outcome === "won" && round.variant in history.spread
      ? { period: isToday ? "day" : "all" }
      : undefined,
  Highlights: LatestWins,
  keyOf: ({ playerId, difficulty }) => `${playerId} ${difficulty}`,
};

export const form: Board<"form"> = {
  name: "form",
  title: message("page.guess.form.title"),
  about: message("page.guess.form.about", { rounds: FORM_ROUNDS }),
  empty: message("page.guess.form.empty", { rounds: FORM_ROUNDS }),
  columns: [
    { label: message("page.guess.form.mean"), main: true, cell: (row) => decimalText(row.meanAttempts) },
  ],
  filters: (choices) => [
    {
      name: "difficulty",
      label: t("page.guess.difficulty.label"),
      options: rankedOptions(),
      value: formDifficultyIn(choices),
    },
  ],
  query: (choices) => ({ board: "form", difficulty: formDifficultyIn(choices) }),
};

export const sprints: Board<"sprint"> = {
  name: "sprint",
  title: variantName("sprint"),
  about: message("page.guess.sprint.about", { seconds: SPRINT_SECONDS.usual }),
  empty: message("page.guess.sprint.empty"),
  columns: [
    { label: message("page.guess.sprint.column"), main: true, cell: ({ found }) => formatNumber(found) },
    TIME,
  ],
  filters: (choices) => [periodFilter(choices)],
  query: (choices) => ({ board: "sprint", period: periodIn(choices) }),
  own: ({ history, round, isToday }) =>
    round.variant === "sprint" && history.bestSprint ? { period: isToday ? "day" : "all" } : undefined,
};
