import { PERIODS, type Period } from "@numberhall/rules";
import {
  FORM_ROUNDS,
  ORDERS,
  RANKED_DIFFICULTIES,
  SORTS,
  type RankedDifficulty,
} from "@numberhall/rules/guess";
import { clockText, decimalText, formatNumber, message, t } from "../../../app/text.ts";
import { chosen, type Board, type Choices } from "../../../components/boards/board.ts";
import { difficultyName, rankedOptions } from "../difficulties.ts";

const USUAL = { period: "day", difficulty: "all", sort: "attempts", order: "asc" } as const;
/** From here on a time would round to 60.0 seconds. */
const MINUTE_FROM_MS = 59_950;

const periodIn = ({ period }: Choices): Period => chosen(PERIODS, period) ?? USUAL.period;
const difficultyIn = ({ difficulty }: Choices): RankedDifficulty | undefined =>
  chosen(RANKED_DIFFICULTIES, difficulty);
/** Form is kept for each difficulty, so it has no "all". */
const formDifficultyIn = (choices: Choices): RankedDifficulty => difficultyIn(choices) ?? "medium";

/** A win's time, as in "4.2 s" or "3:07". */
function timeText(ms: number): string {
  if (ms >= MINUTE_FROM_MS) return clockText(Math.round(ms / 1000));
  return t("page.time.seconds", { seconds: decimalText(ms / 1000) });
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
    { label: message("page.guess.best.time"), cell: ({ timeMs }) => timeText(timeMs) },
  ],
  usual: USUAL,
  filters: (choices) => [
    {
      name: "period",
      label: t("page.boards.period"),
      options: (["day", "week", "all"] as const).map((period) => ({
        value: period,
        label: t("page.boards.periodName", { period }),
      })),
      value: periodIn(choices),
    },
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
  keyOf: ({ playerId, difficulty }) => `${playerId} ${difficulty}`,
};

export const form: Board<"form"> = {
  name: "form",
  title: message("page.guess.form.title"),
  about: message("page.guess.form.about", { rounds: FORM_ROUNDS }),
  empty: message("page.guess.form.empty", { rounds: FORM_ROUNDS }),
  columns: [
    {
      label: message("page.guess.form.mean"),
      main: true,
      cell: ({ meanAttempts }) => decimalText(meanAttempts),
    },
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
