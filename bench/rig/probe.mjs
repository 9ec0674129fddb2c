// Loaded into every measured server. It does nothing until it is asked.
import { writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { monitorEventLoopDelay } from "node:perf_hooks";

const session = new Session();
const delays = monitorEventLoopDelay({ resolution: 1 });
/** @type {import("node:inspector").Profiler.Profile} */
let profile;

/** @type {{ longest: number, timer?: NodeJS.Timeout }} */
const work = { longest: 0 };

function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** @typedef {{ file: string, ms: number }} Argument */

/** @type {Record<string, (argument: Argument) => unknown>} */
const QUESTIONS = {
  cpu: cpuMicroseconds,
  /** In milliseconds, since it was last asked. Watching begins with the first question. */
  longestPause() {
    const longest = delays.max / 1e6;
    delays.reset();
    delays.enable();
    return longest;
  },
  /** The same in CPU time, which other programs on the machine do not add to. */
  longestWork() {
    const longest = work.longest;
    work.longest = 0;
    let [at, cpu] = [performance.now(), cpuMicroseconds()];
    clearInterval(work.timer);
    work.timer = setInterval(() => {
      const [now, used] = [performance.now(), cpuMicroseconds()];
      work.longest = Math.max(work.longest, Math.min(now - at, (used - cpu) / 1000));
      [at, cpu] = [now, used];
    }, 1).unref();
    return longest;
  },
  memory() {
    // The second collection takes what the first one's finalizers let go.
    globalThis.gc?.();
    globalThis.gc?.();
    return process.memoryUsage();
  },
  async startProfile() {
    session.connect();
    await session.post("Profiler.enable");
    await session.post("Profiler.start");
  },
  async stopProfile() {
    ({ profile } = await session.post("Profiler.stop"));
    session.disconnect();
  },
  saveProfile({ file, ms }) {
    const { nodes, endTime, samples = [], timeDeltas = [] } = profile;
    let [startTime, first] = [profile.startTime, 0];
    while (first < samples.length && startTime < endTime - ms * 1000) startTime += timeDeltas[first++] ?? 0;
    const kept = { samples: samples.slice(first), timeDeltas: timeDeltas.slice(first) };
    // The nodes' own counts cover what was cut too. Viewers work them out from the samples.
    const bare = nodes.map(({ id, callFrame, children }) => ({ id, callFrame, children }));
    writeFileSync(file, JSON.stringify({ nodes: bare, startTime, endTime, ...kept }));
  },
};

process.on("message", async (message) => {
  const { question, argument } = /** @type {{ question: string, argument: Argument }} */ (message);
  const answer = await QUESTIONS[question]?.(argument);
  process.send?.({ question, answer });
});
