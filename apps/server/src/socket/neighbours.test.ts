// What one address can take, it must not take from the others. The benchmark's `neighbours` row times the same.

import { once } from "node:events";
import { connect } from "node:net";
import { DAY_MS } from "@numberhall/rules";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { networkOf } from "../http/addresses.ts";
import { ok, party, rawPlayer, refusal, solve, startSite } from "../testing/site.ts";

const NEW_ROOM = { name: "Ana", game: "guess" };
const [GREEDY, NEWCOMER] = ["203.0.113.1", "203.0.113.2"];
const forwarded = (address) => ({ "X-Forwarded-For": address });
const from = (address, token?) => ({ extraHeaders: forwarded(address), auth: { token } });
const behindProxy = (env = {}) => startSite({ TRUST_PROXY: "loopback", ...env });

afterEach(() => vi.useRealTimers());

function openSocket(url) {
  const socket = connect({ port: Number(new URL(url).port), host: "127.0.0.1", allowHalfOpen: true });
  onTestFinished(() => void socket.destroy());
  return socket.on("error", () => undefined).resume();
}

it.each([
  ["203.0.113.7", "203.0.113.7"],
  ["::ffff:203.0.113.7", "203.0.113.7"],
  ["203.0.113.7:50123", "203.0.113.7"],
  ["2001:DB8:0:1:aaaa::1", "2001:db8:0:1::/64"],
  ["[2001:db8:0:1::2]:443", "2001:db8:0:1::/64"],
  ["fe80::1%eth0", "fe80::/64"],
  ["\u001b[2J", ""],
])("%j counts as %j", (address, network) => expect(networkOf(address)).toBe(network));

it("one IPv6 /64 has one allowance", async () => {
  const { url } = await behindProxy({ ADDRESS_ROOMS_PER_MINUTE: "1" });
  const answers = [];
  for (const address of ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"])
    answers.push(await refusal((await rawPlayer(url, from(address))).ask("room:create", NEW_ROOM)));
  expect(answers).toEqual([undefined, "rate_limited", undefined]);
});

it("unfinished handshakes shut out only their own address, are logged, and end on time", async () => {
  const { url, logs, connections } = await behindProxy({ ADDRESS_CONNECTIONS: "20" });
  const statuses = [];
  for (let count = 0; count < 22; count++)
    statuses.push(
      (await fetch(`${url}/socket.io/?EIO=4&transport=polling`, { headers: forwarded(GREEDY) })).status,
    );
  expect(statuses).toEqual([...Array(20).fill(200), 403, 403]);
  expect(logs.filter((line) => line.includes(GREEDY))).toHaveLength(1);
  await rawPlayer(url, from(NEWCOMER));
  await expect.poll(connections, { timeout: 20_000 }).toBe(1);
}, 30_000);

it("made-up tokens get an address only so many more connections, and make way for a member", async () => {
  const { url, connections } = await behindProxy({ ADDRESS_CONNECTIONS: "20" });
  const member = await rawPlayer(url, from(GREEDY));
  const { code } = (await ok(member.ask("room:create", NEW_ROOM))).room;
  for (let count = 0; count < 60; count++)
    await rawPlayer(url, from(GREEDY, String(count).padStart(43, "a")));
  await expect.poll(connections).toBe(40);
  await ok((await rawPlayer(url, from(GREEDY, member.token))).ask("room:sync", { code }));
});

it("the last of a server's connections are kept for newcomers", async () => {
  const { url } = await behindProxy({ MAX_CONNECTIONS: "50" });
  for (let count = 0; count < 49; count++) await rawPlayer(url, from(GREEDY));
  await expect(rawPlayer(url, from(GREEDY))).rejects.toThrow("full");
  await rawPlayer(url, from(NEWCOMER));
});

it("a request that waits for its pace is carried out even if its connection closes", async () => {
  const { url } = await startSite();
  const { code, players } = await party(url, ["Ana"]);
  const { socket, ask } = await rawPlayer(url);
  await ok(ask("room:join", { code, name: "Ben" }));
  await players[0].until(({ playerCount }) => playerCount === 2);
  for (let count = 0; count < 50; count++) socket.emit("board:unwatch");
  socket.emit("room:leave", { code }).disconnect();
  await players[0].until(({ playerCount }) => playerCount === 1);
});

it("an upgrade to another path is cut off, even if the client holds on", async () => {
  const socket = openSocket((await startSite()).url);
  socket.write("GET /elsewhere HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
  // A write fails only once the server has let go of its end.
  await expect.poll(() => socket.destroyed || !socket.write("x")).toBe(true);
});

it("an address can hold only so many sockets that say nothing", async () => {
  const { url } = await startSite({ ADDRESS_CONNECTIONS: "1" });
  let ended = 0;
  for (let count = 0; count < 270; count++)
    await once(
      openSocket(url).once("end", () => ended++),
      "connect",
    );
  await expect.poll(() => ended).toBe(10);
});

it("an address leaves as many rooms for others as it has made today", async () => {
  const { url } = await behindProxy({ MAX_ROOMS: "50" });
  const { ask } = await rawPlayer(url, from(GREEDY));
  let made = 0;
  while ((await ask("room:create", NEW_ROOM)).ok) made++;
  expect(made).toBe(25);
  await ok((await rawPlayer(url, from(NEWCOMER))).ask("room:create", NEW_ROOM));
});

it("a profile that never had a result is deleted after a week, and a player's erasure is not", async () => {
  const { url, services } = await startSite();
  const { players, ids, start } = await party(url, ["Ana"]);
  await start();
  await solve(players[0]);
  await players[0].until(({ round }) => round.replayId);
  const fresh = await rawPlayer(url);
  await Promise.all([ok(fresh.ask("player:erase")), ok(players[0].request("player:erase", {}))]);
  const stored = async () => {
    await services.profiles.deleteExpired();
    return (await services.store.boards.profiles([ids[0], fresh.playerId])).map(Boolean);
  };
  expect(await stored()).toEqual([true, true]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 8 * DAY_MS });
  expect(await stored()).toEqual([true, false]);
});

it("an address may erase 300 times a minute", async () => {
  const { url } = await startSite();
  const sockets = await Promise.all(Array.from({ length: 7 }, () => rawPlayer(url)));
  const answers = [];
  await Promise.all(
    sockets.map(async ({ ask }) => {
      for (let count = 0; count < 45; count++) answers.push(await refusal(ask("player:erase")));
    }),
  );
  expect(answers.filter((code) => code === undefined)).toHaveLength(300);
});

it("a large room that nobody is in is loaded once, however often it is asked about", async () => {
  const { url, services } = await startSite();
  const { code, players } = await party(url, ["Ana"]);
  await services.rooms.decide(code, {
    decide(draft) {
      for (let count = 0; count < 900; count++)
        draft.emit({ type: "seat", id: `p${count}`, name: "é".repeat(99), kind: "person", role: "player" });
      return { ok: true };
    },
  });
  await ok(players[0].request("room:leave", { code }));
  const read = vi.spyOn(services.store.rooms, "read");
  for (let count = 0; count < 5; count++) await ok(players[0].request("room:peek", { code }));
  expect(read.mock.calls.map(([, after]) => after)).not.toContain(null);
  expect(read).toHaveBeenCalled();
});

it("a turn outlasts every sleep of the server's machine", async () => {
  const { url } = await startSite();
  const { code, players, start } = await party(url, ["Ana", "Ben"], { game: "sum15" });
  await start();
  vi.useFakeTimers({ toFake: ["Date"] });
  for (let sleep = 0; sleep < 3; sleep++) {
    vi.setSystemTime(Date.now() + 600_000);
    expect((await ok(players[0].request("room:sync", { code }))).room.round.outcome).toBeUndefined();
  }
});
