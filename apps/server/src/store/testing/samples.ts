// Samples of each format, which every later version must still open. Never rewrite them: add a folder for a new format.
// They were made with the clock in 2100, so that a real Redis does not expire any of them.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { commitmentOf } from "@numberhall/rules";
import { createClient } from "redis";
import { expect, onTestFinished, vi } from "vitest";
import { readConfig } from "../../config.ts";
import { restoreBackup } from "../../maintenance/backup/restore.ts";
import { startRedis, tempFolder } from "../../testing/processes.ts";
import { player, startSite } from "../../testing/site.ts";

export const sample = (format, name) => join(import.meta.dirname, `format-${format}`, name);
const readSample = (format, name) => JSON.parse(readFileSync(sample(format, name), "utf8"));

/** Sets the clock to when the samples were made, and gives the answers of that time. */
export function goBackTo(format, shouldAdvanceTime = false) {
  const expected = readSample(format, "answers.samples.json");
  vi.useFakeTimers({ toFake: ["Date"], now: expected.now, shouldAdvanceTime });
  // This runs last, so the clock does not jump under a server that is still running.
  onTestFinished(() => void vi.useRealTimers());
  return expected;
}

async function emptyRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return { REDIS_URL: redis.url };
}

async function restored(format, env) {
  await restoreBackup(sample(format, "backup.jsonl"), readConfig(env));
  return env;
}

export const LOADERS = {
  async "SQLite file"(format) {
    const folder = tempFolder();
    cpSync(sample(format, "numberhall.db"), join(folder, "numberhall.db"));
    return { DATA_DIR: folder };
  },
  async "Redis keys"(format) {
    const env = await emptyRedis();
    const client = await createClient({ url: env.REDIS_URL }).connect();
    for (const command of readSample(format, "redis.samples.json")) await client.sendCommand(command);
    client.destroy();
    return env;
  },
  "backup, restored into SQLite,": (format) => restored(format, { DATA_DIR: tempFolder() }),
  "backup, restored into Redis,": async (format) => restored(format, await emptyRedis()),
};

/** A sprint's replay gave its last secret's commitment, where it now gives the first's. */
function fromFirstSecret({ code, number }, racer) {
  if (!racer.legs) return racer;
  const [first, salt] = [racer.legs[0], racer.salt.replace(/\d+$/, "1")];
  return { ...racer, ...first, salt, commitment: commitmentOf(code, number, first.secret, salt) };
}

/** A replay of format 2 had its room's code where it now has a `proofId`, one line had other words, and opening rooms was part of `organise`. */
export function asToday(then) {
  const answer = JSON.parse(
    JSON.stringify(then)
      .replace("Whoever is last keeps", "Someone who is behind keeps")
      .replaceAll('"view","organise"', '"view","host","organise"'),
  );
  const replay = answer.replay ?? answer;
  if (!replay.round?.code || !replay.players) return answer;
  const { code: proofId, ...round } = replay.round;
  round.racers &&= round.racers.map((racer) => fromFirstSecret(replay.round, racer));
  const today = { ...replay, round: { ...round, proofId } };
  return answer.replay ? { ...answer, replay: today } : today;
}

/** The site, and the people of the samples on it. */
export async function openSamples(env, expected) {
  const site = await startSite({ ...env, ...expected.env });
  const clients = {};
  const headers = { authorization: `Bearer ${expected.env.ADMIN_TOKEN}` };
  const as = (name) => (clients[name] ??= player(site.url, { token: expected.tokens[name] }));
  return {
    ...site,
    as,
    get: async (path) => (await fetch(site.url + path, { headers })).json(),
    async expectAnswer({ about = "", by, name, payload, answer }) {
      const label = `${by}: ${name} ${JSON.stringify(payload)} ${about}`;
      expect(await as(by).request(name, payload), label).toMatchObject(asToday(answer));
    },
  };
}
