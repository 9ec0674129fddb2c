// `numberhall arena`: ranks people's strategies for the race, with no server.

import { t } from "@numberhall/messages";
import { parseWholeNumber } from "@numberhall/rules";
import {
  arenaRounds,
  CODE_LENGTHS,
  compareResults,
  CUSTOM_ONLY,
  DIFFICULTIES,
  HINT_KINDS,
  mostAccurate,
  parseGuessSettings,
  runArena,
  VARIANTS,
  type ArenaResult,
  type GuessSettings,
} from "@numberhall/rules/guess";
import type { Command } from "commander";
import { acceptedFlags, UserError } from "../../terminal/errors.ts";
import { printableJson, say, table } from "../../terminal/output.ts";
import { withStrategy } from "./strategy.ts";

const MOST_ROUNDS = 1_000_000;

type Flags = Partial<Record<"variant" | "difficulty" | "length" | (typeof CUSTOM_ONLY)[number], string>> & {
  sample: string;
  seed: string;
  json?: boolean;
};

function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "";
}

function numberIn(flag: string, typed: string, min: number, max: number): number {
  const read = parseWholeNumber(typed);
  if (read.ok && read.value >= min && read.value <= max) return read.value;
  throw new UserError(t("terminal.arena.badNumber", { flag, min, max }));
}

function settingsFrom(flags: Omit<Flags, "sample" | "seed">): GuessSettings {
  const given = Object.entries(flags).map(([name, typed]): [string, unknown] => {
    const number = parseWholeNumber(typed);
    return [name, number.ok ? number.value : typed];
  });
  const isCustom = CUSTOM_ONLY.some((name) => name in flags);
  const settings = acceptedFlags(
    parseGuessSettings({ ...(isCustom && { difficulty: "custom" }), ...Object.fromEntries(given) }),
  );
  if (flags.difficulty && flags.difficulty !== settings.difficulty)
    throw new UserError(t("error.guess.plainOnly", { field: "--difficulty" }));
  return settings;
}

type Row = ArenaResult & { name: string; rank: number };

function lines(rows: Row[], played: number, total: number, seed: number): string[] {
  const headings = [
    t("terminal.table.rank"),
    t("terminal.arena.strategy"),
    t("terminal.arena.wins"),
    t("terminal.arena.mean"),
    t("terminal.arena.worst"),
  ];
  const cells = rows.map(({ rank, name, wins, meanAttempts, worst }) => [
    rank,
    name,
    wins,
    { quantity: meanAttempts?.toFixed(3) ?? "-" },
    worst ?? { quantity: "-" },
  ]);
  const faults = rows.flatMap(({ name, faults: count, firstFault }) => {
    if (!firstFault) return [];
    const { round, guesses, cause } = firstFault;
    const where = { secret: round.hidden.value, made: guesses.length, guesses };
    return [t("terminal.arena.faults", { name, count, ...where, cause: causeOf(cause) })];
  });
  return [
    t("terminal.arena.title", { sampled: played < total, played, total, seed }),
    ...table(headings, cells),
    ...faults,
  ];
}

async function run(files: string[], { sample, seed: typedSeed, json, ...flags }: Flags): Promise<void> {
  const seed = numberIn("--seed", typedSeed, 0, 2 ** 32 - 1);
  const { rounds, total } = arenaRounds(
    settingsFrom(flags),
    numberIn("--sample", sample, 1, MOST_ROUNDS),
    seed,
  );
  const results: Omit<Row, "rank">[] = [];
  for (const name of files)
    results.push({ name, ...(await withStrategy(name, (strategy) => runArena(strategy, rounds, seed))) });
  results.unshift({ name: t("terminal.arena.reference"), ...(await runArena(mostAccurate(), rounds, seed)) });
  const rows = results
    .sort(compareResults)
    .map((row) => ({ rank: 1 + results.findIndex((other) => compareResults(other, row) === 0), ...row }));
  if (!json) return say(lines(rows, rounds.length, total, seed));
  say(printableJson({ played: rounds.length, total, seed, rows: rows.map(({ firstFault, ...row }) => row) }));
}

export function addArenaCommand(program: Command): void {
  const oneOf = (values: readonly (string | number)[]): string => t("terminal.help.oneOf", { values });
  program
    .command("arena")
    .description(t("terminal.arena.help"))
    .argument("<bot...>", t("terminal.arena.botArgument"))
    .option("--variant <variant>", oneOf(VARIANTS))
    .option("--difficulty <difficulty>", oneOf(DIFFICULTIES))
    .option("--length <digits>", oneOf(CODE_LENGTHS))
    .option("--min <number>", t("terminal.arena.customFlag", { flag: "min" }))
    .option("--max <number>", t("terminal.arena.customFlag", { flag: "max" }))
    .option("--max-attempts <number>", t("terminal.arena.customFlag", { flag: "attempts" }))
    .option("--hints <kind>", oneOf(HINT_KINDS))
    .option("--allowed <numbers>", oneOf(["any", "even", "odd"]))
    .option("--sample <secrets>", t("terminal.arena.sampleFlag"), "10000")
    .option("--seed <number>", t("terminal.arena.seedFlag"), "1")
    .option("--json", t("terminal.leaderboard.jsonFlag"))
    .action(run);
}
