// What happens in a round of Clues without a request: clocks run out, tables go on, and bots answer.

import { earliest, extendClock } from "../../core/clock.ts";
import { wholeView, type Moment, type Timed } from "../../core/game.ts";
import { isLevel, type Level } from "../../core/player.ts";
import { pick, type Random } from "../../core/random.ts";
import { runRoundClock, timedForEach } from "../../core/timed.ts";
import { fitting, type Clue } from "./clues.ts";
import { isPlaying, puzzleFor, type Clues, type CluesEvent } from "./round.ts";
import { presentAt, puzzleAt, type Table } from "./table.ts";
import { cluesViews } from "./views.ts";

const REVEAL_STEP_MS = 1_600;
const THINKING_MS = { easy: 40_000, medium: 28_000, perfect: 18_000 };
/** How often, in ten, a bot overlooks a clue at its first answer. */
const SLIPS = { easy: 6, medium: 3, perfect: 0 };

/** How long each step of a reveal takes: the whole grid, each clue in turn, and the secret. */
export function revealSteps({ clues }: { clues: readonly Clue[] }): number[] {
  return [REVEAL_STEP_MS / 2, ...clues.map(() => REVEAL_STEP_MS), REVEAL_STEP_MS * 1.5];
}

export function revealMs(puzzle: { clues: readonly Clue[] }): number {
  return revealSteps(puzzle).reduce((sum, ms) => sum + ms);
}

/** A proposal from what the player's view shows. */
export function chooseProposal(
  {
    grid,
    clues,
    shown,
    table,
  }: { grid: number; clues: readonly Clue[]; shown: readonly Clue[]; table?: { wrong: readonly number[] } },
  level: Level,
  random: Random,
): number {
  const wrong = table?.wrong ?? [];
  const read = [...clues, ...shown].slice(wrong.length === 0 && random(10) < SLIPS[level] ? 1 : 0);
  return pick(
    fitting(read, grid).filter((value) => !wrong.includes(value)),
    random,
  );
}

function levelAt({ members: [first] }: Table): Level | undefined {
  return first && isLevel(first.kind) ? first.kind : undefined;
}

/** Bots do not keep people waiting who have finished. */
function onlyBotsAreLeft({ tables }: Clues): boolean {
  return (
    tables.some((table) => !levelAt(table)) && tables.every((table) => levelAt(table) ?? !isPlaying(table))
  );
}

function tableDueAt(round: Clues, table: Table): number | null {
  if (!isPlaying(table)) return null;
  if (table.stage === "solving") return table.lead?.clock.endsAt ?? null;
  const present = presentAt(table);
  if (present.every(({ wantsNext }) => wantsNext) || levelAt(table)) return table.since;
  // One player without a clock reads for as long as they like.
  if (round.seats.length === 1 && !round.clock) return null;
  return table.since + revealMs(puzzleAt(table));
}

export const clocks: Timed<Clues, CluesEvent> = {
  dueAt: (round) =>
    round.ended
      ? null
      : round.tables.reduce(
          (due, table) => earliest(due, tableDueAt(round, table)),
          round.clock?.endsAt ?? null,
        ),
  run(round, moment) {
    const { now: at } = moment;
    if (round.ended || round.startedAt === null) return null;
    const event = runRoundClock(round, moment);
    if (event) return event;
    const table = round.tables.find((each) => (tableDueAt(round, each) ?? Infinity) <= at);
    if (!table) return null;
    if (table.lead) {
      const clock = extendClock(table.lead.clock, moment);
      return clock ? { type: "clock", clock, table: table.id } : { type: "go-ahead", table: table.id, at };
    }
    const hasMore = table.puzzles.length < round.settings.puzzles;
    return {
      type: "advance",
      table: table.id,
      puzzle: hasMore ? puzzleFor(round, table, presentAt(table), round.tables) : undefined,
      at,
    };
  },
};

function botAnswersAt(round: Clues, table: Table): number | null {
  const level = levelAt(table);
  if (!level || round.ended || round.startedAt === null || table.stage !== "solving" || !isPlaying(table))
    return null;
  if (onlyBotsAreLeft(round)) return table.since;
  return (
    table.since + (THINKING_MS[level] + (Number(table.id) % 5) * 1_500) / (puzzleAt(table).answers.length + 1)
  );
}

function moveBot(round: Clues, table: Table, { now: at, random }: Moment): CluesEvent | null {
  const [level, id] = [levelAt(table), table.members[0]?.id];
  if (!level || id === undefined) return null;
  const sight = wholeView(cluesViews(round), id);
  return { type: "propose", id, value: chooseProposal(sight, level, random), at };
}

export const bots = timedForEach(({ tables }: Clues) => tables, botAnswersAt, moveBot);
