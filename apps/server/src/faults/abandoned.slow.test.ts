import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { LIMITS } from "@numberhall/protocol";
import { accept } from "@numberhall/rules";
import { expect, it, onTestFinished, vi } from "vitest";
import { Keys } from "../store/redis/keys.ts";
import { LONG_RACE, ownRedis, ownServer, soon } from "../testing/rig.ts";
import { ok, party, startSite } from "../testing/site.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;

it("returns keys, subscriptions, timers and memory to where they began once rooms are abandoned", async () => {
  const redis = await ownRedis();
  const site = await startSite(redis.env);
  const { rooms } = site.services;
  const footprint = async () => ({
    // Results are meant to outlast their rooms.
    keys: (await redis.command("KEYS", "*")).filter((key) => !/\{boards\}|:replay:/.test(key)).sort(),
    channels: await redis.command("PUBSUB", "CHANNELS"),
    leases: await redis.command("ZRANGE", new Keys("numberhall").leases(), "0", "-1"),
    cached: rooms.cached,
    connections: site.connections(),
  });
  const [began, timersAtFirst] = [await footprint(), timers()];

  const doomed = await ownServer(redis.env);
  const parties = [];
  const held = [];
  for (let index = 0; index < 12; index++) {
    const setup = [{}, LONG_RACE, { game: "sum15", settings: { turnSeconds: 0 } }][index % 3];
    const each = await party([doomed.url, site.url], ["Ana", "Ben"], setup);
    await each.players[1].watchBoard({ limit: index + 1 });
    if (index % 3 > 0) await each.start();
    if (setup === LONG_RACE) await ok(each.players[0].move(1));
    await rooms.decide(each.code, { decide: () => accept(undefined) });
    held.push(new WeakRef(rooms.open(each.code)), new WeakRef(rooms.open(each.code).state));
    parties.push(each);
  }
  expect(await footprint()).toMatchObject({ cached: 12, connections: 12, channels: { length: 2 } });

  await doomed.kill();
  for (const { players } of parties) for (const each of players) each.close();
  await soon(() => rooms.cached).toBe(0);
  vi.useFakeTimers({
    toFake: ["Date"],
    shouldAdvanceTime: true,
    now: Date.now() + LIMITS.idleRoomMs + 60_000,
  });
  onTestFinished(() => void vi.useRealTimers());

  await soon(footprint, 15_000).toEqual(began);
  vi.useRealTimers();
  // Polling has two timers of its own.
  await soon(timers).toBeLessThanOrEqual(timersAtFirst + 2);
  await soon(() => (collectGarbage(), held.filter((each) => each.deref()).length)).toBe(0);
  const passing = (await redis.command("KEYS", "*")).filter((key) => /:(replay|once):/.test(key));
  expect(passing.length).toBeGreaterThan(0);
  for (const key of passing) expect(await redis.command("TTL", key)).toBeGreaterThan(0);
});
