// Runs someone's strategy in a thread of its own, since nothing else can stop a loop that never ends.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { t } from "@numberhall/messages";
import { seededRandom } from "@numberhall/rules";
import { Forfeit, type Strategy } from "@numberhall/rules/guess";
import { UserError } from "../../terminal/errors.ts";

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

export async function withStrategy<T>(file: string, use: (strategy: Strategy) => Promise<T>): Promise<T> {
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
