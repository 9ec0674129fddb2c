import { describe, expect, test, vi } from "vitest";
import { readConfig } from "../config.ts";
import { FORMAT_VERSION } from "../store/store.ts";
import { asToday, goBackTo, LOADERS, openSamples, sample } from "../store/testing/samples.ts";
import { ok, player, solve, startSite } from "../testing/site.ts";
import { getJson } from "../testing/wins.ts";
import { capture } from "./backup/capture.ts";
import { readBackup } from "./backup/reading.ts";
import { openAnyStore, openStore } from "./open.ts";

/** From format 2 on the clock stands still, so that no away player runs out of time on a slow machine. */
const FORMATS = [
  { format: 1, shouldAdvanceTime: true, expectWhole: expectFirstWhole },
  { format: 2, shouldAdvanceTime: false, expectWhole: expectLaterWhole },
  { format: 3, shouldAdvanceTime: false, expectWhole: expectLaterWhole },
];

/** A group's parts are left out, since format 3 renamed them. The answers show that those are whole. */
async function namesOf(records) {
  const names = new Set();
  for await (const { kind, id, code } of records)
    names.add(kind === "document" ? `shelf document:${id}` : `${kind} ${id ?? code}`);
  return [...names].sort();
}

test("the format that this release writes has samples", () => {
  expect(FORMATS.map(({ format }) => format)).toContain(FORMAT_VERSION);
});

describe.each(FORMATS)("format $format", (samples) => {
  const { format, expectWhole } = samples;

  test.each(Object.keys(LOADERS))("the sample %s opens whole, and its rounds go on", async (kind) => {
    const expected = goBackTo(format, samples.shouldAdvanceTime);
    const env = await LOADERS[kind](format);
    const store = await openStore(readConfig(env), false, () => undefined);
    const names = await namesOf(capture(store.archive)).finally(() => store.close());
    expect(names).toEqual(expect.arrayContaining(await namesOf(readBackup(sample(format, "backup.jsonl")))));

    await expectWhole(env, expected, kind.startsWith("backup"));
  });
});

test("records of format 1 open whole in a store that is marked as migrated, as after a failover", async () => {
  const expected = goBackTo(1, true);
  const env = await LOADERS["Redis keys"](1);
  const { migrator, close } = await openAnyStore(readConfig(env), false);
  await migrator.begin(FORMAT_VERSION);
  await migrator.finish(FORMAT_VERSION);
  await close();
  await expectFirstWhole(env, expected);
});

async function expectFirstWhole(env, expected) {
  const { url } = await startSite(env);
  for (const [path, answer] of Object.entries<object>(expected.http))
    expect(await getJson(url, path), path).toMatchObject(asToday(answer));
  const returned = [];
  for (const { token, room } of expected.seats) {
    const client = player(url, { token });
    expect((await ok(client.request("room:sync", { code: room.code }))).room).toMatchObject(room);
    returned.push(client);
  }
  const [racer, picker] = returned.filter(({ room }) => room!.phase === "playing");
  await solve(racer);
  expect(await picker.move(9)).toMatchObject({ ok: true, room: { round: { outcome: { line: [2, 4, 9] } } } });
}

/** The recorded answers leave out who is connected, and a room's version, which counts connections too. */
async function expectLaterWhole(env, expected, isRestored) {
  const { get, expectAnswer } = await openSamples(env, expected);
  for (const [path, answer] of Object.entries<object>(expected.http))
    expect(await get(path), path).toMatchObject(asToday(answer));
  for (const request of expected.requests) await expectAnswer(request);

  // A backup does not say which room strangers are sent to.
  const { game, code } = expected.waiting ?? {};
  if (game && !isRestored)
    await expectAnswer({ by: "Hal", name: "room:find", payload: { game }, answer: { code } });

  // The moves among these go on with the running rounds and matches.
  for (const request of expected.onward) {
    // A connection's allowance of requests refills only as time passes.
    vi.setSystemTime(Date.now() + 50);
    await expectAnswer(request);
  }
}
