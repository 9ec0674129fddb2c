import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { emptyProfile } from "@numberhall/rules";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../config.ts";
import { StoreError } from "../../operations/refusals.ts";
import type { Archive } from "../../store/archive.ts";
import { FORMAT_VERSION } from "../../store/store.ts";
import { startCluster } from "../../testing/cluster.ts";
import { startRedis, tempFolder } from "../../testing/processes.ts";
import { ok, party, player, solve, startSite } from "../../testing/site.ts";
import { getJson, winAs } from "../../testing/wins.ts";
import { openStore } from "../open.ts";
import { capture } from "./capture.ts";
import { restoreBackup } from "./restore.ts";
import { writeBackup } from "./writing.ts";

type Env = Record<string, string>;
let redis: Awaited<ReturnType<typeof startRedis>>;
let cluster: Awaited<ReturnType<typeof startCluster>>;
beforeAll(async () => void ([redis, cluster] = await Promise.all([startRedis(), startCluster()])));
afterAll(() => Promise.all([redis.stop(), cluster.stop()]));

const EMPTY: Record<string, () => Env> = {
  embedded: () => ({ DATA_DIR: tempFolder() }),
  redis: () => ({ REDIS_URL: redis.url, REDIS_PREFIX: randomUUID() }),
  cluster: () => ({ REDIS_URL: cluster.url, REDIS_CLUSTER: "true", REDIS_PREFIX: randomUUID() }),
};

async function opened(env: Env) {
  const store = await openStore(readConfig(env), false);
  onTestFinished(() => store.close());
  return store;
}

async function backUp(archive: Archive) {
  const file = join(tempFolder(), "hall.jsonl.gz");
  return { file, counts: await writeBackup(file, capture(archive)) };
}

/** More of everything than one page of a walk holds. */
async function crowded(env: Env) {
  const { rooms, boards, archive } = await opened(env);
  const later = Date.now() + 40 * 86_400_000;
  for (let from = 0; from < 1_200; from += 100) {
    const fill = async (id: string) => {
      const text = `000000000000${JSON.stringify({ ...emptyProfile(id), format: FORMAT_VERSION })}`;
      await rooms.append(id, { after: null, entry: "000000000000unreadable", replaces: true, dueAt: later });
      await rooms.append(id, { after: "000000000000", entry: "000000000001[]", replaces: false });
      await boards.commit({
        once: { id, until: later },
        profiles: [{ id, after: null, text, name: null }],
        add: [],
        remove: [],
      });
      await boards.putReplay(id, id, later);
    };
    await Promise.all(Array.from({ length: 100 }, (_, index) => fill(`id${from + index}`)));
  }
  return archive;
}

async function contentsOf(archive: Archive) {
  const lines = [];
  for await (const record of capture(archive)) lines.push(JSON.stringify(record));
  return lines.sort();
}

test.each([
  ["embedded", "redis"],
  ["redis", "cluster"],
  ["cluster", "embedded"],
])("from %s to %s, boards and replays are the same and a round goes on", async (from, to) => {
  const [source, target] = [EMPTY[from](), EMPTY[to]()];
  const old = await startSite(source);
  const [ann] = [await winAs(old.url, "Zoë 🎉"), await winAs(old.url, "Bob", "hard")];
  const race = await party(old.url, ["Cy"], {
    settings: { difficulty: "custom", max: 1e9, maxAttempts: 40 },
  });
  await race.start();
  const { result } = await ok(race.players[0].move(1));
  const { file, counts } = await backUp((await opened(source)).archive);
  expect(counts).toEqual({ room: 3, profile: 3, marker: 2, replay: 2, document: 0, shelf: 2 });

  await restoreBackup(file, readConfig(target));
  const { url } = await startSite(target);
  for (const path of ["/api/leaderboard", `/api/players/${ann.id}`, `/api/replays/${ann.replayId}`])
    expect(await getJson(url, path)).toEqual(await getJson(old.url, path));
  const back = player(url, { token: race.players[0].identity!.token });
  const { room } = await ok(back.request("room:sync", { code: race.code }));
  expect(room.round).toMatchObject({
    guesses: [result],
    commitment: (race.players[0].room!.round as any).commitment,
  });
  await solve(back);
});

test("a store of many pages goes round all three kinds and loses nothing", async () => {
  let archive = await crowded(EMPTY.embedded());
  const original = await contentsOf(archive);
  expect(original).toHaveLength(4 * 1_200);
  for (const kind of ["redis", "cluster", "embedded"]) {
    const target = EMPTY[kind]();
    await restoreBackup((await backUp(archive)).file, readConfig(target));
    ({ archive } = await opened(target));
    expect(await contentsOf(archive)).toEqual(original);
  }
}, 60_000);

/** Lets `event` happen just before a backup turns to one part of the store. */
function interrupted(archive: Archive, before: string, event: () => Promise<unknown>): Archive {
  const reach = (part: string) => (part === before ? event() : undefined);
  const walk = (part: "rooms" | "markers" | "profiles" | "replays") =>
    async function* (): AsyncGenerator<any> {
      await reach(part);
      yield* archive[part]();
    };
  return Object.assign(Object.create(archive), {
    ...Object.fromEntries(
      (["rooms", "markers", "profiles", "replays"] as const).map((part) => [part, walk(part)]),
    ),
    format: () => archive.format(),
    documents: () => archive.documents(),
    recordIds: archive.recordIds,
    record: archive.record,
    together: async (...ids: Parameters<Archive["together"]>) => (
      await reach("together"),
      archive.together(...ids)
    ),
  });
}

describe.each(["embedded", "redis"])("during a live backup of the %s store", (kind) => {
  test.each([
    ...["rooms", "markers", "together", "profiles", "replays"].map((part) => ["won", part]),
    ...["together", "profiles"].map((part) => ["recorded late", part]),
  ])("a round that is %s just before it reads %s counts once", async (how, part) => {
    const [source, target] = [EMPTY[kind](), EMPTY.embedded()];
    const live = await startSite(source);
    const { client, code, id, token, start } = await winAs(live.url, "Ann");
    await start();
    let finish = (): unknown => solve(client);
    if (how === "recorded late") {
      const { boards } = live.services.store;
      const outages = (["commit", "putReplay"] as const).map((call) =>
        vi.spyOn(boards, call).mockRejectedValue(new StoreError("down")),
      );
      await solve(client);
      finish = () => outages.forEach((outage) => outage.mockRestore());
    }
    const archive = interrupted((await opened(source)).archive, part, async () => {
      await finish();
      await client.until(({ round }) => round?.replayId);
    });
    await restoreBackup((await backUp(archive)).file, readConfig(target));

    const { url } = await startSite(target);
    const back = player(url, { token });
    if ((await ok(back.request("room:sync", { code }))).room.phase === "playing") await solve(back);
    await back.until(({ round }) => round?.replayId);
    expect(await getJson(url, `/api/players/${id}`)).toMatchObject({ rounds: 2, wins: 2 });
  });
});

test.each(["embedded", "redis"])(
  "a restore into %s that is cut off keeps servers away, and resumes",
  async (kind) => {
    const archive = await crowded(EMPTY.embedded());
    const [{ file }, target] = [await backUp(archive), EMPTY[kind]()];
    const restoring = ({ profile }: { profile: number }) => {
      if (profile > 0) throw new StoreError("the disk is full");
    };
    await expect(restoreBackup(file, readConfig(target), { restoring })).rejects.toThrow("Run it again");
    await expect(startSite(target)).rejects.toThrow("a restore has not finished");
    const other = await backUp((await opened(EMPTY.embedded())).archive);
    await expect(restoreBackup(other.file, readConfig(target))).rejects.toThrow("it is not empty");

    await restoreBackup(file, readConfig(target));
    expect(await contentsOf((await opened(target)).archive)).toEqual(await contentsOf(archive));
  },
);

test("a Redis that is in use, or not empty, is refused and left as it was", async () => {
  const { file } = await backUp((await opened(EMPTY.embedded())).archive);
  const target = EMPTY.redis();
  const site = await startSite(target);
  await expect(restoreBackup(file, readConfig(target))).rejects.toThrow("Numberhall is running on it");
  await winAs(site.url, "Ann");
  await site.stop();
  const { archive } = await opened(target);
  const before = await contentsOf(archive);
  await expect(restoreBackup(file, readConfig(target))).rejects.toThrow("it is not empty");
  expect([await contentsOf(archive), await archive.restoring()]).toEqual([before, null]);
});
