// `numberhall arena`: ranks people's strategies for the race, with no server.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { t } from "@numberhall/messages";
import { parseNumber, parseWholeNumber, seededRandom } from "@numberhall/rules";
import {
  arenaRounds,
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
import { acceptedFlags, UserError } from "../../terminal/errors.ts";
import { printableJson, say, table } from "../../terminal/output.ts";

const MOST_ROUNDS = 1_000_000;

type Flags = Partial<Record<"variant" | "difficulty" | "length" | (typeof CUSTOM_ONLY)[number], string>> & {
  sample: string;
  seed: string;
  json?: boolean;
};

const GUESS_MS = 2_000;
const LOADING_MS = 30_000;

/** The command is one bundled file, so the thread's few lines travel as text. */
const THREAD = `
  const { parentPort, workerData } = require("node:worker_threads");
  const seededRandom = ${seededRandom.toString()};
  const reply = (work) =>
    Promise.resolve().then(work).then((value) => parentPort.postMessage({ value }))
      .catch((error) => parentPort.postMessage({ fault: String(error?.message ?? error) }));
  reply(async () => {
    const { default: strategy } = await import(workerData);
    parentPort.on("message", ({ view, seed }) => reply(() => strategy(view, seededRandom(seed))));
    return typeof strategy === "function";
  });
`;

interface Reply {
  value?: unknown;
  fault?: string;
}

async function nextReply(worker: Worker, ms: number): Promise<Reply> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ms);
  try {
    return ((await once(worker, "message", { signal: late.signal })) as [Reply])[0];
  } catch (error) {
    throw new Forfeit(late.signal.aborted ? t("terminal.arena.late", { seconds: ms / 1000 }) : String(error));
  } finally {
    clearTimeout(timer);
  }
}

export /** Runs someone's strategy in a thread of its own, since nothing else can stop a loop that never ends. */
async function withStrategy<T>(file: string, use: (strategy: Strategy) => Promise<T>): Promise<T> {
  if (!existsSync(file)) throw new UserError(t("terminal.arena.noFile", { file }));
  const worker = new Worker(THREAD, {
    eval: true,
    workerData: pathToFileURL(resolve(file)).href,
    stdout: true,
  });
  // What a strategy prints must not end up in the table or the JSON.
  worker.stdout.pipe(process.stderr, { end: false });
  try {
    const loaded = await nextReply(worker, LOADING_MS).catch((error: Error): Reply => ({
      fault: error.message,
    }));
    if (loaded.fault !== undefined)
      throw new UserError(t("terminal.arena.unloadable", { file, cause: loaded.fault }));
    if (!loaded.value) throw new UserError(t("terminal.arena.noDefault", { file }));
    return await use(async (view, random) => {
      worker.postMessage({ view, seed: random(2 ** 32) });
      const { value, fault } = await nextReply(worker, GUESS_MS);
      if (fault !== undefined) throw new Error(fault);
      return value;
    });
  } finally {
    await worker.terminate();
  }
}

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
    const number = parseNumber(typed);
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
    .option("--places <number>", t("terminal.arena.customFlag", { flag: "places" }))
    .option("--hints <kind>", oneOf(HINT_KINDS))
    .option("--allowed <numbers>", oneOf(["any", "even", "odd"]))
    .option("--sample <secrets>", t("terminal.arena.sampleFlag"), "10000")
    .option("--seed <number>", t("terminal.arena.seedFlag"), "1")
    .option("--json", t("terminal.leaderboard.jsonFlag"))
    .action(run);
}
