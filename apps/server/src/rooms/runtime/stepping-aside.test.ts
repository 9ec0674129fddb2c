import { describe, expect, it, vi } from "vitest";
import { NewerFormatError } from "../../operations/refusals.ts";
import { STAMP_LENGTH, stampOf } from "../../store/store.ts";
import { ok, party, rawPlayer, startSite } from "../../testing/site.ts";

const STAMP = "z".repeat(STAMP_LENGTH);
const commit = (event) => () => [Date.now(), event];
const snapshot = (change) => (stored) => ({ ...stored, ...change(stored) });
const changedRoom = (change) => snapshot(({ room }) => ({ room: { ...room, ...change(room) } }));

/** A running round, to whose log another server then adds an entry. */
async function afterEntry(entryFor, game = "guess") {
  const site = await startSite();
  const { code, players, start } = await party(site.url, ["Ana", "Ben"], { game });
  await start();
  const member = await rawPlayer(site.url, { auth: { token: players[0].identity.token } });
  await ok(member.ask("room:sync", { code }));
  const { rooms } = site.services.store;
  const { entries } = await rooms.read(code, null);
  const body = entryFor(JSON.parse(entries[0].slice(STAMP_LENGTH)));
  const entry = STAMP + JSON.stringify(body);
  await rooms.append(code, { after: stampOf(entries.at(-1)), entry, replaces: !Array.isArray(body) });
  const log = (await rooms.read(code, null)).entries;
  return {
    site,
    code,
    players,
    member,
    isUntouched: async () => expect((await rooms.read(code, null)).entries).toEqual(log),
  };
}

async function expectAside({ url, logs }, { socket, pushes }) {
  await expect.poll(() => socket.connected, { timeout: 5_000 }).toBe(false);
  expect(pushes.at(-1)).toEqual(["server:status", { ready: false }]);
  for (const path of ["/readyz", "/"]) expect((await fetch(url + path)).status).toBe(503);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  await expect(rawPlayer(url)).rejects.toThrow();
  expect(logs.filter((line) => line.includes("Upgrade it"))).toHaveLength(1);
}

describe("a server steps aside, and leaves the room as it is, when it meets", () => {
  it.each([
    ["a room event that it does not know", commit({ type: "confetti" }), "guess"],
    [
      "a race event that it does not know",
      commit({ type: "play", event: { type: "bluff", id: "x" } }),
      "guess",
    ],
    [
      "a Sum-15 event that it does not know",
      commit({ type: "play", event: { type: "swap", table: 0 } }),
      "sum15",
    ],
    [
      "a game that it does not know",
      commit({ type: "configure", game: "nim", settings: {}, options: {} }),
      "guess",
    ],
    ["a newer format", snapshot(({ format }) => ({ format: format + 1 })), "guess"],
    ["a field that it does not know", changedRoom(() => ({ league: "7b" })), "guess"],
    [
      "a setting that it does not know",
      changedRoom(({ settings }) => ({ settings: { ...settings, gravity: 3 } })),
      "guess",
    ],
    [
      "an option that it does not know",
      changedRoom(({ options }) => ({ options: { ...options, pairing: "ladder" } })),
      "guess",
    ],
  ])("%s", async (_what, entryFor, game) => {
    const { site, code, players, member, isUntouched } = await afterEntry(entryFor, game);
    expect((await member.ask("round:move", { code, round: 1, value: 5 })).error).toMatchObject({
      code: "unavailable",
      reason: "error.server.outdated",
    });
    await expectAside(site, member);
    // A client keeps its room and tries again, which behind a proxy takes it to another server.
    await expect.poll(() => players[1].status).toBe("reconnecting");
    expect(players[1].room).toMatchObject({ code, phase: "playing" });
    await isUntouched();
  });
});

it("a server steps aside when the store has a newer format, and renews its lease no more", async () => {
  const site = await startSite();
  const visitor = await rawPlayer(site.url);
  const renewal = vi
    .spyOn(site.services.store.rooms, "renewLease")
    .mockRejectedValue(new NewerFormatError(""));
  await expectAside(site, visitor);
  expect([await site.services.rooms.lease.renew(), renewal.mock.calls.length]).toEqual([false, 1]);
});

it("a server steps aside when a profile has a newer format", async () => {
  const site = await startSite();
  const visitor = await rawPlayer(site.url);
  const profile = { id: visitor.playerId, after: null, text: `${STAMP}{"format":99}`, name: null };
  await site.services.store.boards.commit({ profiles: [profile], remove: [], add: [] });
  expect((await visitor.ask("player:erase")).error.reason).toBe("error.server.outdated");
  await expectAside(site, visitor);
  expect(await site.services.store.boards.profiles([visitor.playerId])).toEqual([profile.text]);
});

it("a newer room that is only due is named in the log, and the server serves on", async () => {
  const site = await startSite();
  const { rooms } = site.services.store;
  const entry = `${STAMP}{"format":99}`;
  await rooms.append("BCDFG", { after: null, entry, replaces: true, dueAt: 1 });
  await expect.poll(() => site.logs.join(), { timeout: 5_000 }).toContain("BCDFG");
  await expect.poll(async () => (await rooms.due(Date.now())).codes).toEqual([]);
  expect((await fetch(`${site.url}/readyz`)).status).toBe(200);
});

it("a client whose handshake is half done when the server steps aside is not let in", async () => {
  const site = await startSite();
  const address = `${site.url}/socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(address)).text()).slice(1));
  site.services.rooms.lease.stepAside();
  await new Promise((resolve) => setImmediate(resolve));
  await fetch(`${address}&sid=${sid}`, { method: "POST", body: "40" });
  expect(await (await fetch(`${address}&sid=${sid}`)).text()).not.toContain("welcome");
  await expect.poll(() => site.connections()).toBe(0);
});

it("damage closes only the damaged room", async () => {
  const { site, code, member } = await afterEntry(changedRoom(() => ({ members: 7 })));
  expect((await member.ask("room:sync", { code })).error.code).toBe("room_unreadable");
  expect((await fetch(`${site.url}/readyz`)).status).toBe(200);
});

it("a stored room that lacks a field gets its default", async () => {
  const lacking = changedRoom(({ options }) => ({
    reactions: undefined,
    options: { ...options, lateJoin: undefined },
  }));
  const { code, member } = await afterEntry(lacking);
  const { room } = await ok(member.ask("room:sync", { code }));
  expect([room.reactions, room.options.lateJoin]).toEqual([[], true]);
});
