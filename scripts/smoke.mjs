// Runs `npm start` as a user would, and checks that the page, the API and Socket.IO answer.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { freePort, launch, messageOf, shim, stop, WINDOWS } from "./workspace/processes.mjs";

/** A first start installs and builds. */
const START_MS = 10 * 60_000;
const ANSWERS = {
  "/": "<script",
  "/api/leaderboard": '"rows":[]',
  "/socket.io/?EIO=4&transport=polling": '"sid"',
};

const port = String(await freePort());
const data = mkdtempSync(join(tmpdir(), "numberhall-smoke-"));
const env = { PORT: port, HOST: "127.0.0.1", DATA_DIR: data, REDIS_URL: undefined, PUBLIC_URL: undefined };
const server = launch({ ...shim("npm", ["start"]), env }, { detached: !WINDOWS });
// Detached, the server does not hear the terminal's Ctrl-C.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void stop(server, { group: true }));

/**
 * @param {string} path
 * @returns {Promise<string | null>} The body, if the answer was a success.
 */
function get(path) {
  return fetch(`http://127.0.0.1:${port}${path}`, { signal: AbortSignal.timeout(5_000) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

try {
  const deadline = Date.now() + START_MS;
  while ((await get("/readyz")) === null) {
    if (server.exitCode !== null || server.signalCode)
      throw new Error("npm start ended before it was ready.");
    if (Date.now() > deadline) throw new Error("npm start was not ready in time.");
    await delay(250);
  }
  for (const [path, expected] of Object.entries(ANSWERS)) {
    if (!(await get(path))?.includes(expected)) throw new Error(`${path} did not answer with ${expected}.`);
  }
  console.log(`npm start serves the page, the API and Socket.IO on ${process.platform}.`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  await stop(server, { group: true });
  rmSync(data, { recursive: true, force: true, maxRetries: 10 });
}
