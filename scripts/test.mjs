// Runs every check, or those named: `npm test -- lint types`. `quick` names types, rules and rooms.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { ensureChromium, ensureProgram, tryEngine } from "./checks/programs.mjs";
import { stepsNamed } from "./checks/steps.mjs";
import { stepTally, summary } from "./checks/tally.mjs";
import { build } from "./workspace/bundles.mjs";
import { install } from "./workspace/install.mjs";
import { giveUp, messageOf, run } from "./workspace/processes.mjs";
import { readJson } from "./workspace/root.mjs";

/** @typedef {import("./checks/steps.mjs").Step} Step */
/** @typedef {import("./checks/tally.mjs").Tally} Tally */

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;
const PRIORITIES = { waiting: undefined, patient: PRIORITY_BELOW_NORMAL, idle: PRIORITY_LOW };

const steps = await Promise.resolve(process.argv.slice(2)).then(stepsNamed).catch(giveUp);
const needs = new Set(steps.flatMap((step) => step.needs ?? []));

await install().catch(giveUp);
// Debian keeps nginx where only root's PATH looks.
if (process.platform === "linux") process.env.PATH += ":/usr/sbin";
for (const program of /** @type {const} */ (["redis-server", "caddy", "nginx"]))
  if (needs.has(program)) await ensureProgram(program).catch(giveUp);
const browser = needs.has("chromium") ? await ensureChromium().catch(giveUp) : {};

/** The other browsers are installed while the earlier steps run. */
const engines = (async () => {
  /** @type {Map<string, string | undefined>} */
  const paths = new Map();
  for (const { engine } of steps) if (engine) paths.set(engine, await tryEngine(engine));
  return paths;
})();

const reports = mkdtempSync(join(tmpdir(), "numberhall-reports-"));
/** @type {(Tally & { name: string, seconds: number })[]} */
const results = [];
/** @type {string[]} */
const notRun = [];

/**
 * @param {string} name
 * @param {() => Promise<Tally>} work
 * @returns {Promise<void>}
 */
async function record(name, work) {
  console.log(`\n== ${name}`);
  const began = Date.now();
  const tally = await work().catch((error) => {
    console.error(messageOf(error));
    return stepTally(false);
  });
  results.push({ ...tally, name, seconds: Math.round((Date.now() - began) / 1000) });
}

/**
 * @param {Iterable<Step>} queue
 * @returns {Promise<void>}
 */
async function runInTurn(queue) {
  for (const { name, command, tally, engine, pace } of queue) {
    const ENGINE_PATH = engine && (await engines).get(engine);
    if (engine && !ENGINE_PATH) {
      notRun.push(name);
      continue;
    }
    await record(name, async () => {
      const report = join(reports, `${name}.json`);
      const planned = command(report);
      const succeeded = await run({
        ...planned,
        env: { ...browser, ENGINE_PATH, ...planned.env },
        priority: pace && PRIORITIES[pace],
      });
      if (!tally) return stepTally(succeeded);
      return existsSync(report) ? stepTally(succeeded, tally(readJson(report))) : stepTally(false);
    });
  }
}

if (needs.has("build"))
  await record("build", () => build({ declarations: true }).then(() => stepTally(true)));
const paced = (/** @type {Step["pace"]} */ wanted) => steps.filter(({ pace }) => pace === wanted);
const [patient, idle] = [paced("patient").values(), paced("idle").values()];
await Promise.all([
  runInTurn(idle),
  runInTurn(idle),
  Promise.all([runInTurn(patient), runInTurn(patient), runInTurn(paced("waiting"))]).then(() =>
    runInTurn(paced(undefined)),
  ),
]);
rmSync(reports, { recursive: true, force: true });

console.log();
for (const { name, passed, failed, seconds } of results) {
  const verdict = failed > 0 ? `FAILED ${failed} of ${passed + failed}` : `ok ${passed}`;
  console.log(`${name.padEnd(8)} ${verdict} (${seconds} s)`);
}
for (const name of notRun) console.log(`${name.padEnd(8)} NOT RUN: this browser could not be installed`);
console.log(`\n${summary(results)}`);
process.exitCode = results.some((result) => result.failed > 0) ? 1 : 0;
