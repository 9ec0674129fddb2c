import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { readConfig } from "../config.ts";
import { checkName } from "../players/names.ts";
import { capture } from "../maintenance/backup/capture.ts";
import { restoreBackup } from "../maintenance/backup/restore.ts";
import { writeBackup } from "../maintenance/backup/writing.ts";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, party, player, refusal, solve, startSite } from "../testing/site.ts";

const ADMIN_TOKEN = "correct-horse-battery-staple";
let redis;
let serial = 0;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

const onRedis = () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `moderation${serial++}` });

async function moderated(env) {
  const site = await startSite({ ADMIN_TOKEN, ...env });
  const admin = async (path, body, token = ADMIN_TOKEN) => {
    const response = await fetch(`${site.url}/admin/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
  const text = async (path) => (await fetch(site.url + path)).text();
  return { ...site, admin, text };
}

async function win({ players, start }) {
  await start();
  await solve(players[0]);
  return (await players[0].until(({ round }) => round.replayId)).round.replayId;
}

describe.each([
  ["the embedded store", () => ({})],
  ["Redis", onRedis],
])("an operator on %s", (_name, store) => {
  it("hides a reported player for good, whatever they win or erase afterwards", async () => {
    const { url, admin, text } = await moderated(store());
    const room = await party(url, ["Spammer"]);
    const [playerId] = room.ids;
    await win(room);
    const readers = [player(url), player(url)];
    for (const reader of [...readers, readers[0]]) await ok(reader.request("player:report", { playerId }));
    expect((await admin("overview")).reports).toMatchObject([{ playerId, name: "Spammer", count: 2 }]);

    await admin("player", { playerId, ruling: "hide" });
    await ok(room.players[0].request("player:erase", {}));
    await ok(room.players[0].request("room:join", { code: room.code, name: "Spammer" }));
    const replayId = await win(room);
    for (const path of ["/api/leaderboard", `/api/replays/${replayId}`, `/api/players/${playerId}`])
      expect(await text(path)).not.toContain("Spammer");
    expect(await admin("overview")).toMatchObject({ reports: [], hidden: [{ playerId, name: "Spammer" }] });

    await admin("player", { playerId, ruling: "show" });
    expect(await text("/api/leaderboard")).toContain("Spammer");
  });

  it("renames and erases someone who was reported from a room, and closes the room", async () => {
    const { url, admin } = await moderated(store());
    const { code, players, ids } = await party(url, ["Ana", "Rude", "Ruder"], { options: { listed: false } });
    const [ana] = players;
    expect(await refusal(player(url).request("player:report", { playerId: ids[1], code }))).toBe(
      "not_member",
    );
    await ok(ana.request("player:report", { playerId: ids[1], code }));
    expect((await admin("overview")).reports).toMatchObject([{ name: "Rude", code }]);

    await admin("player", { playerId: ids[1], ruling: "rename", name: "Sam" });
    await admin("player", { playerId: ids[2], ruling: "erase" });
    await ana.until((room) => room.players.map(({ name }) => name).join() === "Ana,Sam");
    expect((await admin("rooms")).rooms).toMatchObject([{ code, hostName: "Ana", present: 2 }]);

    const closed = new Promise((resolve) => ana.on("closed", resolve));
    await admin("close-room", { code: code.toLowerCase() });
    expect(await closed).toMatchObject({ code: "room_not_found" });
    expect([(await admin("rooms")).rooms, (await admin("close-room", { code })).status]).toEqual([[], 404]);
  });

  it("finds every decision again after a backup and a restore", async () => {
    const { url, admin, services } = await moderated(store());
    const room = await party(url, ["Spammer"]);
    await win(room);
    await admin("player", { playerId: room.ids[0], ruling: "hide" });
    await admin("words", { ruling: "block", text: "Casino" });
    const [file, DATA_DIR] = [join(tempFolder(), "hall.jsonl"), tempFolder()];
    await writeBackup(file, capture(services.store.archive));
    await restoreBackup(file, readConfig({ DATA_DIR }));

    const restored = await moderated({ DATA_DIR });
    expect(await restored.admin("overview")).toMatchObject({
      blocked: ["casino"],
      hidden: [{ name: "Spammer" }],
    });
    expect(await restored.text("/api/leaderboard")).not.toContain("Spammer");
  });
});

it("words and live rooms are the same on every server once the operator is answered", async () => {
  const env = onRedis();
  const [{ admin }, other] = [await moderated(env), await startSite(env)];
  const { code, players } = await party(other.url, ["Ana"]);
  await admin("words", { ruling: "block", text: "Casino,\r\n buy GOLD ;\n" });
  await admin("words", { ruling: "allow", text: "Siriporn" });
  const joins = (name) => refusal(player(other.url).request("room:join", { code, name }));
  expect([await joins("CasinoKing"), await joins("Siriporn")]).toEqual(["invalid_name", undefined]);
  expect(await refusal(players[0].request("player:rename", { name: "Buy Gold" }))).toBe("invalid_name");
  expect((await admin("rooms")).rooms).toMatchObject([{ code }]);
  expect((await admin("words", { ruling: "block", text: "fine, !" })).error.message).toContain('not "!"');
});

it.each([
  ["Çasino", false],
  ["c a s i n o", false],
  ["Cas ino", false],
  ["BuyGold", false],
  ["Spam99", false],
  ["K.K.K", false],
  ["1 4 8 8", false],
  ["Miss Pam", true],
  ["Spamalot", true],
  ["Spamalot spam", false],
  ["Spamalot sh!t", false],
])("with the operator's words, the name %s passes: %s", (name, passes) => {
  expect(
    checkName(name, { blocked: ["casino", "buy gold", "spam", "k k k", "1488"], allowed: ["spamalot"] }).ok,
  ).toBe(passes);
});

it("five wrong tokens shut an address out, and no token reaches the log", async () => {
  const { admin, logs } = await moderated({});
  const statuses = [];
  for (const token of ["", "x", ADMIN_TOKEN.slice(1), `${ADMIN_TOKEN}x`, "guess", ADMIN_TOKEN])
    statuses.push((await admin("overview", undefined, token)).status);
  expect(statuses).toEqual([401, 401, 401, 401, 401, 429]);
  expect(logs.join()).toContain("not the ADMIN_TOKEN");
  expect(logs.join()).not.toContain("horse");
});

it("an address may report 20 names a day, and any number of players may report one of them", async () => {
  const { url } = await startSite();
  const { code, players, ids } = await party(url, Array(22).fill("Sam"));
  const report = (by, playerId) => refusal(players[by].request("player:report", { playerId, code }));
  const answers = [];
  for (const id of ids.slice(1)) answers.push(await report(0, id));
  expect([...answers.slice(19), await report(2, ids[1])]).toEqual([undefined, "rate_limited", undefined]);
});

it("a report outlasts its player's renaming and erasing, and a name that a host gave is changed in that room", async () => {
  const { url, admin } = await moderated({});
  const { code, players, ids } = await party(url, ["Rude", "Ana"]);
  const [rude, ana] = players;
  const report = (playerId) => ok(ana.request("player:report", { playerId, code }));
  await ok(rude.request("room:rename", { code, playerId: ids[1], name: "Loser" }));
  await report(ids[1]);
  expect((await admin("overview")).reports).toMatchObject([{ name: "Loser", namedByHost: true }]);
  await admin("player", { playerId: ids[1], ruling: "rename", name: "Sam" });
  await ana.until(({ you }) => you.name === "Sam");

  await report(ids[0]);
  await ok(rude.request("player:rename", { name: "Nice", requestId: "same" }));
  await ok(rude.request("player:erase", { requestId: "same" }));
  await report(ids[0]);
  expect((await admin("overview")).reports).toMatchObject([{ name: "Rude", laterName: "Nice" }]);
  await ok(rude.request("player:erase", {}));
  expect((await admin("overview")).reports).toEqual([
    expect.objectContaining({ playerId: ids[0], name: "" }),
  ]);
});

it.each([
  ["the board first", ["board", "room"]],
  ["the room first", ["room", "board"]],
])("a rename reaches the board and the room when both were reported, %s", async (_order, places) => {
  const { url, admin, text } = await moderated({});
  const won = await party(url, ["Meanie"]);
  await win(won);
  const [meanie, playerId] = [won.players[0], won.ids[0]];
  const { code, players } = await party(url, ["Host"]);
  await ok(meanie.request("room:join", { code, name: "Meanie" }));
  await ok(players[0].request("room:rename", { code, playerId, name: "Loser" }));
  for (const place of places)
    await ok(players[0].request("player:report", { playerId, ...(place === "room" && { code }) }));

  await admin("player", { playerId, ruling: "rename", name: "Sam" });
  expect(await text("/api/leaderboard")).toMatch(/^(?!.*Meanie).*"Sam"/);
  await players[0].until((room) => room.players[1].name === "Sam");
});

it("a rename reaches every room in which a host gave a reported name", async () => {
  const { url, admin } = await moderated({});
  const ana = player(url);
  const rooms = [await party(url, ["Ben"]), await party(url, ["Cleo"])];
  let playerId;
  for (const { code, players } of rooms) {
    playerId = (await ok(ana.request("room:join", { code, name: "Ana" }))).room.you.id;
    await ok(players[0].request("room:rename", { code, playerId, name: "Loser" }));
    await ok(ana.request("player:report", { playerId, code }));
  }
  await admin("player", { playerId, ruling: "rename", name: "Sam" });
  for (const { code, players } of rooms) {
    const { room } = await ok(players[0].request("room:sync", { code }));
    expect(JSON.stringify(room)).not.toContain("Loser");
  }
});

it("the operator cannot give an obscenity or a blocked word as a name, and the report stays", async () => {
  const { url, admin, text } = await moderated({});
  const room = await party(url, ["Meanie"]);
  await win(room);
  const [playerId] = room.ids;
  await ok(player(url).request("player:report", { playerId }));
  await admin("words", { ruling: "block", text: "casino" });
  for (const name of ["Dickwad", "Casino King"])
    expect(await admin("player", { playerId, ruling: "rename", name })).toMatchObject({
      error: { code: "invalid_name" },
    });
  expect((await admin("overview")).reports).toHaveLength(1);
  expect(await text("/api/leaderboard")).toContain("Meanie");
});

it("a name that is blocked after its player sat down is replaced at their next result", async () => {
  const { url, admin, text } = await moderated({});
  const room = await party(url, ["Casino King"]);
  await win(room);
  await admin("words", { ruling: "block", text: "casino" });
  await win(room);
  expect(await text("/api/leaderboard")).toMatch(/^(?!.*Casino).*"total":1/);
});
