import { t } from "@numberhall/messages";
import type { BoardPage } from "@numberhall/protocol";
import { parseNumber, parseWholeNumber } from "@numberhall/rules";
import {
  attemptMessage,
  DIFFICULTIES,
  ORDERS,
  parseGuessSettings,
  PUZZLES,
  puzzlesOf,
  RANKED_DIFFICULTIES,
  SORTS,
  SPRINT_SECONDS,
  type Difficulty,
} from "@numberhall/rules/guess";
import { askNumber, choose, type Dialogue } from "../../terminal/dialogue.ts";
import { refusalText } from "../../terminal/errors.ts";
import { secondsCell } from "../../terminal/output.ts";
import { PERIOD_FLAG, type Settings, type TerminalBoard, type TerminalGame } from "../game.ts";
import { narrate } from "./narration.ts";
import { reviewLines } from "./review.ts";

const DEFAULT_ORDER = { sort: "attempts", order: "asc" } as const;

const ORDERINGS = [
  { sort: "difficulty", order: "asc" },
  { sort: "difficulty", order: "desc" },
  { sort: "attempts", order: "asc" },
  { sort: "attempts", order: "desc" },
] as const;

const bestWins: TerminalBoard<BoardPage<"best">> = {
  name: "best",
  label: t("terminal.guess.board.view"),
  empty: t("terminal.guess.board.empty"),
  title: ({ sort = DEFAULT_ORDER.sort, order = DEFAULT_ORDER.order }) =>
    t("terminal.guess.board.title", { sort, order }),
  headings: [
    t("terminal.guess.column.difficulty"),
    t("terminal.guess.column.attempts"),
    t("terminal.guess.column.time"),
  ],
  cells: ({ difficulty, attempts, timeMs }) => [
    t("terminal.guess.difficulty", { difficulty }),
    attempts,
    secondsCell(timeMs),
  ],
  sorting: {
    label: t("terminal.guess.board.sort"),
    choices: ORDERINGS.map((query) => ({ label: t("terminal.guess.board.ordering", query), query })),
  },
  flags: [
    { syntax: "--sort <by>", help: t("terminal.help.oneOf", { values: SORTS }), usual: DEFAULT_ORDER.sort },
    {
      syntax: "--order <order>",
      help: t("terminal.help.oneOf", { values: ORDERS }),
      usual: DEFAULT_ORDER.order,
    },
    { syntax: "--difficulty <only>", help: t("terminal.help.oneOf", { values: RANKED_DIFFICULTIES }) },
    PERIOD_FLAG,
  ],
};

const sprints: TerminalBoard<BoardPage<"sprint">> = {
  name: "sprint",
  empty: t("terminal.guess.sprint.empty"),
  title: () => t("terminal.guess.sprint.title"),
  headings: [t("terminal.guess.column.found"), t("terminal.guess.column.time")],
  cells: ({ found, timeMs }) => [found, secondsCell(timeMs)],
  flags: [PERIOD_FLAG],
};

/** `numberhall leaderboard` prints the first of these unless it is given another. */
export const BOARDS: readonly TerminalBoard[] = [bestWins, sprints];

/** Scripts choose by number, so these follow the difficulties. */
const VARIANT_CHOICES = [
  { variant: "sprint", roundSeconds: SPRINT_SECONDS.usual },
  { variant: "lie" },
  { variant: "digits", length: 3 },
  { variant: "digits", length: 4 },
];

const DECIMALS = { difficulty: "custom", places: 2, min: 0, max: 1 } as const;

function labelOf(difficulty: Difficulty): string {
  if (difficulty === "custom") return t("terminal.guess.settings.custom");
  const name = t("terminal.guess.difficulty", { difficulty });
  return t("terminal.guess.settings.preset", { name, ...PUZZLES[difficulty] });
}

async function askCustom(dialogue: Dialogue, isDecimal: boolean): Promise<Settings | null> {
  const usual = isDecimal ? { ...PUZZLES.custom, ...DECIMALS } : PUZZLES.custom;
  const parse = isDecimal ? parseNumber : parseWholeNumber;
  for (;;) {
    const places = isDecimal
      ? await askNumber(dialogue, t("terminal.guess.settings.places", DECIMALS), DECIMALS.places)
      : undefined;
    if (places === null) return null;
    const min = await askNumber(dialogue, t("terminal.guess.settings.min", usual), usual.min, parse);
    if (min === null) return null;
    const max = await askNumber(dialogue, t("terminal.guess.settings.max", usual), usual.max, parse);
    if (max === null) return null;
    const maxAttempts = await askNumber(
      dialogue,
      t("terminal.guess.settings.maxAttempts", usual),
      usual.maxAttempts,
    );
    if (maxAttempts === null) return null;
    const settings = { difficulty: "custom", min, max, maxAttempts, places };
    const parsed = parseGuessSettings(settings);
    if (parsed.ok) return settings;
    dialogue.say(refusalText(parsed.error));
  }
}

async function askSettings(dialogue: Dialogue): Promise<Settings | null> {
  const choices: { settings: Settings; label: string }[] = [
    ...DIFFICULTIES.map((difficulty) => ({ settings: { difficulty }, label: labelOf(difficulty) })),
    ...VARIANT_CHOICES.map((settings) => ({
      settings,
      label: t("terminal.guess.settings.variant", { length: 0, ...settings }),
    })),
    { settings: DECIMALS, label: t("terminal.guess.settings.decimals") },
  ];
  const usual = choices.find(({ settings }) => settings.difficulty === "medium");
  const chosen = await choose(dialogue, t("terminal.guess.settings.title"), choices, usual);
  if (!chosen) return null;
  return chosen.settings.difficulty === "custom"
    ? askCustom(dialogue, chosen.settings === DECIMALS)
    : chosen.settings;
}

export const guess: TerminalGame<"guess"> = {
  title: t("terminal.guess.title"),
  narrate,
  review: ({ settings, racers }) => racers.flatMap((racer) => reviewLines(puzzlesOf(settings, racer))),
  prompt: ({ round: { standing, guesses, maxAttempts } }) =>
    standing?.status === "guessing"
      ? t("terminal.guess.prompt", { attempt: t(attemptMessage(guesses.length, maxAttempts)) })
      : null,
  askSettings,
  solo: { label: t("terminal.guess.solo"), settings: { roundSeconds: 0 } },
};
