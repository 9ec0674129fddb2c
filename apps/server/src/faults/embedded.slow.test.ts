import { chmodSync, copyFileSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Libsql from "libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import { openSqlite } from "../store/sqlite/store.ts";
import { serverBundle } from "../testing/bundle.ts";
import { launch, launchServer, removeFolder, serverEnv, tempFolder } from "../testing/processes.ts";
import { guessesOf, LONG_RACE, ownServer, soon, statusOf, within } from "../testing/rig.ts";
import { ok, party, player, rawPlayer, refusal, startSite } from "../testing/site.ts";

const PAGE_BYTES = 4_096;

function change(file, sql) {
  const database = new Libsql(file);
  database.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
}

/** A store with a race in it, and no server until one is started where the first was. */
async function usedStore() {
  const site = await startSite();
  const env = { DATA_DIR: site.config.dataDir, PORT: new URL(site.url).port };
  const { code, players, start } = await party(site.url, ["Ana"], LONG_RACE);
  await start();
  await ok(players[0].move(1));
  await site.stop();
  const file = join(env.DATA_DIR, "numberhall.db");
  change(file, "SELECT 1");
  return { env, file, code, ana: players[0] };
}

async function refusedStart(env) {
  const server = launchServer({ ...env, PORT: "0" }, await serverBundle());
  onTestFinished(async () => void (await server.kill()));
  expect(await server.exited).toBe(1);
  expect(server.output().trim().split("\n")).toHaveLength(1);
  return server.output();
}

describe("the embedded store", () => {
  it("is all in its one file after a clean stop", async () => {
    const [DATA_DIR, copy] = [tempFolder(), tempFolder()];
    const server = await ownServer({ DATA_DIR });
    const { code, players } = await party(server.url, ["Ana"]);
    await server.kill("SIGTERM");
    copyFileSync(join(DATA_DIR, "numberhall.db"), join(copy, "numberhall.db"));
    const { url } = await startSite({ DATA_DIR: copy });
    await ok(player(url, { token: players[0].identity.token }).request("room:sync", { code }));
  });

  it("names a file that this user may not write", async () => {
    const folder = mkdtempSync(join(tmpdir(), "numberhall-"));
    onTestFinished(() => removeFolder(folder));
    await openSqlite(folder, false).close();
    const file = join(folder, "numberhall.db");
    chmodSync(folder, 0o777);
    chmodSync(file, 0o444);
    // Root may write anything, so the child becomes nobody once it has loaded the code.
    const script = `const { openSqlite } = await import("./apps/server/src/store/sqlite/store.ts");
      if (process.getuid() === 0) process.setuid(65534);
      try { openSqlite(process.argv[1], true); } catch (error) { console.log(error.message); }`;
    const child = launch(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, folder]);
    await child.exited;
    expect(child.output()).toContain(`this user may not read and write ${file}.`);
  });

  it("says in one line that its library cannot load here", async () => {
    const elsewhere = `--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'mips'})`;
    expect(await refusedStart({ NODE_OPTIONS: elsewhere })).toMatch(/cannot load on \w+ mips.*REDIS_URL/);
  });

  it("refuses moves while the disk is full, says why, and keeps all that it accepted", async () => {
    const { env, code, ana } = await usedStore();
    ana.close();
    // In blocks of 512 bytes: the log of recent writes soon reaches this limit.
    const limited = ["-c", 'ulimit -f 600; exec "$0" "$1"', process.execPath, await serverBundle()];
    const full = launch("sh", limited, serverEnv(env));
    onTestFinished(async () => void (await full.kill()));
    const [, url] = await full.printed(/On this computer: (\S+)\s/);
    const { ask } = await rawPlayer(url, { auth: { token: ana.identity.token } });

    const accepted = [1];
    let answer;
    for (let value = 2; value < 60; value++) {
      answer = await within(3_000, ask("round:move", { code, round: 1, value }));
      if (!answer.ok) break;
      accepted.push(value);
    }
    expect(accepted.length).toBeGreaterThan(1);
    expect(answer.error.code).toBe("unavailable");
    await soon(() => statusOf(`${url}/readyz`)).toBe(503);
    expect(full.output()).toMatch(/the disk is full/);

    await full.kill();
    const server = await startSite(env);
    const again = player(server.url, { token: ana.identity.token });
    await ok(again.request("room:sync", { code }));
    expect(guessesOf(again)).toEqual(accepted);
  });

  const scribble = (from) => (file) =>
    writeFileSync(file, readFileSync(file).fill("scribble", from, from + PAGE_BYTES));
  it.each([
    ["a damaged header", scribble(0), /the file is damaged/],
    ["a damaged page", scribble(PAGE_BYTES), /the file is damaged/],
    [
      "a missing end",
      (file) => writeFileSync(file, readFileSync(file).subarray(0, statSync(file).size / 2)),
      /damaged/,
    ],
    ["a newer format", (file) => change(file, "PRAGMA user_version = 99"), /format 99.*Upgrade Numberhall/],
  ])("refuses a file with %s, and leaves it as it is", async (_name, spoil, message) => {
    const { env, file } = await usedStore();
    spoil(file);
    const before = readFileSync(file);

    expect(await refusedStart(env)).toMatch(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it("refuses a second server on its folder, and the first plays on", async () => {
    const { env, ana } = await usedStore();
    await ownServer(env);

    expect(await refusedStart(env)).toMatch(/another Numberhall server is using it/);
    await ok(ana.move(2));
    expect(guessesOf(ana)).toEqual([1, 2]);
  });

  it("turns players away from an unreadable room, leaves it as it is, and serves the others", async () => {
    const { env, file, code, ana } = await usedStore();
    const server = await ownServer(env);
    const other = await party(server.url, ["Ben"], LONG_RACE);
    await other.start();
    await server.kill();
    change(file, `UPDATE log SET entry = substr(entry, 1, 40) WHERE code = '${code}'`);
    const database = new Libsql(file);
    onTestFinished(() => void database.close());
    const entries = () => database.prepare("SELECT entry FROM log WHERE code = ?").raw().all(code);
    const before = entries();
    const closed = new Promise((resolve) => ana.on("closed", resolve));

    await server.restart();

    expect(await closed).toMatchObject({ code: "room_unreadable" });
    expect(await refusal(ana.request("room:join", { code, name: "Ana" }))).toBe("room_unreadable");
    await ok(other.players[0].move(1));
    expect(await statusOf(`${server.url}/readyz`)).toBe(200);
    expect(entries()).toEqual(before);
  });

  it("stores the writes that share a commit with one that a damaged room refuses", async () => {
    const folder = tempFolder();
    const store = openSqlite(folder, true);
    onTestFinished(store.close);
    const [first, second] = ["a", "b"].map((letter) => letter.repeat(12));
    const append = (code, after, entry) =>
      store.rooms.append(code, { after, entry, replaces: !after, dueAt: 0 });
    await Promise.all([append("BCDFG", null, first), append("HJKLM", null, first)]);
    change(join(folder, "numberhall.db"), "INSERT INTO log VALUES ('BCDFG', 1, 'a stray row')");

    const outcomes = await Promise.allSettled([
      append("BCDFG", first, second),
      append("HJKLM", first, second),
    ]);

    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    expect((await store.rooms.read("HJKLM", null)).entries).toEqual([first, second]);
  });
});
