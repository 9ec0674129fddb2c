// Loaded into every measured server. It does nothing until it is asked.
import { writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";

const session = new Session();
/** @type {unknown} */
let profile;

/** @type {Record<string, (argument: string) => unknown>} */
const QUESTIONS = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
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
  },
  saveProfile(file) {
    writeFileSync(file, JSON.stringify(profile));
  },
};

process.on("message", async (message) => {
  const { question, argument } = /** @type {{ question: string, argument: string }} */ (message);
  const answer = await QUESTIONS[question]?.(argument);
  process.send?.({ question, answer });
});
