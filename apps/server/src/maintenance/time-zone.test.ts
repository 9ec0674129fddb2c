import { DAY_MS } from "@numberhall/rules";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../config.ts";
import { openLocalServer, withServices } from "../startup/local.ts";
import { sample } from "../store/testing/samples.ts";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { startSite } from "../testing/site.ts";
import { restoreBackup } from "./backup/restore.ts";

/** Five in the afternoon of the day before, in Los Angeles. */
const NOW = Date.parse("2100-02-02T01:00Z");
const UTC_DAY = Math.floor(NOW / DAY_MS);
const LOS_ANGELES = "America/Los_Angeles";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"], now: NOW, shouldAdvanceTime: true });
  // This runs last, so the clock does not jump under a server that is still running.
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
});

async function startIn(machineZone: string, env: Record<string, string> = {}) {
  vi.stubEnv("TZ", machineZone);
  const { services, stop, logs } = await startSite(env);
  return { calendar: services.calendar, stop, logs };
}

test.each([
  [LOS_ANGELES, UTC_DAY - 1, "2100-02-02T08:00Z"],
  ["BST", UTC_DAY, "2100-02-03T00:00Z"],
  ["nonsense", UTC_DAY, "2100-02-03T00:00Z"],
])("without TIME_ZONE, the day turns at midnight by the clock of a machine in %s", async (zone, day, end) => {
  const { calendar } = await startIn(zone);
  expect([calendar.dayAt(NOW), calendar.startOf(day + 1)]).toEqual([day, Date.parse(end)]);
});

test("a lone server follows its machine, and a terminal never overrules TIME_ZONE", async () => {
  const env = { DATA_DIR: tempFolder() };
  await (await startIn("UTC", { ...env, TIME_ZONE: "Asia/Tokyo" })).stop();
  vi.setSystemTime(NOW + 60_000);
  await (await openLocalServer(readConfig(env))).close();
  expect(await withServices(readConfig(env), async ({ calendar }) => calendar.timeZone)).toBe("Asia/Tokyo");
  expect((await startIn(LOS_ANGELES, env)).calendar.timeZone).toBe(LOS_ANGELES);
});

test("servers on one store agree, whatever their machines say, and all follow a TIME_ZONE", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const env = { REDIS_URL: redis.url };
  const [first, second] = [await startIn(LOS_ANGELES, env), await startIn("Asia/Tokyo", env)];
  const zones = () => [first, second].map(({ calendar }) => calendar.timeZone);
  expect(zones()).toEqual([LOS_ANGELES, LOS_ANGELES]);
  await startIn("UTC", { ...env, TIME_ZONE: "Europe/London" });
  await vi.waitFor(() => expect(zones()).toEqual(["Europe/London", "Europe/London"]), 5_000);
  expect(first.logs.join()).toContain("Days now turn at midnight in Europe/London");
});

test.each([
  ["in UTC goes on with its day", LOS_ANGELES, "", UTC_DAY, [UTC_DAY - 1]],
  ["in UTC excuses the day that is cut short", "Asia/Tokyo", "", UTC_DAY, [UTC_DAY]],
  ["with TIME_ZONE stays as it was", "UTC", LOS_ANGELES, UTC_DAY - 1, []],
])("after an upgrade, a store that was %s", async (_what, machineZone, TIME_ZONE, day, excused) => {
  const env = { DATA_DIR: tempFolder() };
  // A store on which a server was only started still counts as empty.
  await (await startIn("UTC", env)).stop();
  vi.setSystemTime(NOW + 60_000);
  await restoreBackup(sample(2, "backup.jsonl"), readConfig(env));
  const { calendar } = await startIn(machineZone, { ...env, TIME_ZONE });
  expect([calendar.dayAt(Date.now()), calendar.excusedDays]).toEqual([day, excused]);
  expect(calendar.timeZone).toBe(TIME_ZONE || machineZone);
});
