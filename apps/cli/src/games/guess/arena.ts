// `numberhall arena`: ranks people's strategies for the race, with no server.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createContext, Script } from "node:vm";
import { t } from "@numberhall/messages";
import { messageOf, parseWholeNumber } from "@numberhall/rules";
import {
  boutsOf,
  CODE_LENGTHS,
  compareResults,
  CUSTOM_ONLY,
  DIFFICULTIES,
  Forfeit,
  HINT_KINDS,
  mostAccurate,
  parseGuessSettings,
  runArena,
  VARIANTS,
  type ArenaResult,
  type GuessSettings,
  type Strategy,
} from "@numberhall/rules/guess";
import type { Command } from "commander";
import { printableJson, say } from "../../terminal/printable.ts";
import { table } from "../../terminal/table.ts";
import { UserError } from "../../user-error.ts";

const GUESS_MS = 2_000;
const MOST_BOUTS = 1_000_000;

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
  const parsed = parseGuessSettings({
    ...(isCustom && { difficulty: "custom" }),
    ...Object.fromEntries(given),
  });
  if (parsed.ok) return parsed.value;
  const { key, params } = messageOf(parsed.error);
  const field = `--${String(params?.field).replace("maxAttempts", "max-attempts")}`;
  throw new UserError(t({ key, params: { ...params, field } }));
}

/** Only a script's timeout can stop a loop that never ends, and only a timer a promise that never settles. */
function withDeadline(strategy: Strategy): Strategy {
  const [call, context] = [new Script("ask()"), createContext()];
  const late = (): Forfeit => new Forfeit(t("terminal.arena.late", { seconds: GUESS_MS / 1000 }));
  return (view, random) => {
    let timer: NodeJS.Timeout | undefined;
    return new Promise((settle, fail) => {
      timer = setTimeout(() => fail(late()), GUESS_MS);
      context.ask = (): unknown => strategy(view, random);
      try {
        Promise.resolve(call.runInContext(context, { timeout: GUESS_MS })).then(settle, fail);
      } catch (error) {
        throw (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT"
          ? late()
          : error;
      }
    }).finally(() => clearTimeout(timer));
  };
}

async function load(file: string): Promise<Strategy> {
  const url = pathToFileURL(resolve(file)).href;
  const module = (await import(url).catch((error: unknown) => {
    const isMissing = (error as { url?: string } | null)?.url === url;
    throw new UserError(t("terminal.arena.unloadable", { file, isMissing, cause: causeOf(error) }));
  })) as { default?: unknown };
  if (typeof module.default !== "function") throw new UserError(t("terminal.arena.noDefault", { file }));
  return withDeadline(module.default as Strategy);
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
    const { bout, guesses, cause } = firstFault;
    const where = { secret: bout.hidden.value, made: guesses.length, guesses };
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
  const { bouts, total } = boutsOf(settingsFrom(flags), numberIn("--sample", sample, 1, MOST_BOUTS), seed);
  const entrants = [{ name: t("terminal.arena.reference"), strategy: mostAccurate() }];
  for (const file of files) entrants.push({ name: file, strategy: await load(file) });
  const results: Omit<Row, "rank">[] = [];
  for (const { name, strategy } of entrants)
    results.push({ name, ...(await runArena(strategy, bouts, seed)) });
  const rows = results
    .sort(compareResults)
    .map((row) => ({ rank: 1 + results.findIndex((other) => compareResults(other, row) === 0), ...row }));
  if (!json) return say(lines(rows, bouts.length, total, seed));
  say(printableJson({ played: bouts.length, total, seed, rows: rows.map(({ firstFault, ...row }) => row) }));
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
