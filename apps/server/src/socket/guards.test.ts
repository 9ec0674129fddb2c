import { LIMITS } from "@numberhall/protocol";
import { afterEach, describe, expect, it, vi } from "vitest";
import { ok, party, player, rawPlayer, refusal, solve, startSite } from "../testing/site.ts";

const NEW_ROOM = { name: "Ana", game: "guess" };

/** Limits are counted by the clock, so tests of them hold it still. */
function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  return (ms) => vi.setSystemTime(Date.now() + ms);
}
afterEach(() => vi.useRealTimers());

/** Sends `count` requests, over as many connections as the per-connection limit needs. */
async function flood(url, count, name, payload, options) {
  const answers = [];
  while (answers.length < count) {
    const { ask } = await rawPlayer(url, options);
    answers.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(50, count - answers.length) }, () => ask(name, payload)),
      )),
    );
  }
  return new Set(answers.map((answer) => answer.error?.code ?? "ok"));
}

describe("limits", () => {
  it("allow a connection a burst of 60, and then 20 a second", async () => {
    const pass = stopClock();
    const { ask } = await rawPlayer((await startSite()).url);
    const accepted = async (count) =>
      (await Promise.all(Array.from({ length: count }, () => ask("board:unwatch")))).filter(
        (answer) => answer.ok,
      ).length;
    expect(await accepted(61)).toBe(60);
    expect((await ask("board:unwatch")).error).toEqual({
      code: "rate_limited",
      message: expect.stringContaining("20 requests a second"),
      reason: "error.limit.requests",
      params: { max: 20 },
    });
    pass(1_000);
    expect(await accepted(30)).toBe(20);
  });

  it("take a message of 4 KB and refuse a larger one by name", async () => {
    const { ask, socket } = await rawPlayer((await startSite()).url);
    const padded = (bytes) => ({ pad: "x".repeat(bytes - '{"pad":""}'.length) });
    await ok(ask("board:unwatch", padded(LIMITS.messageBytes)));
    expect((await ask("board:unwatch", padded(LIMITS.messageBytes + 1))).error.message).toContain("4 KB");
    socket.emit("board:unwatch", padded(100_000));
    await expect.poll(() => socket.connected).toBe(false);
  });

  it("take a name of 24 characters and 200 bytes, and no more", async () => {
    const { ask } = await rawPlayer((await startSite()).url);
    const named = (name) => refusal(ask("room:create", { ...NEW_ROOM, name }));
    const family = "👨‍👩‍👧‍👦";
    expect([await named("é".repeat(24)), await named(family.repeat(8))]).toEqual([undefined, undefined]);
    expect([await named("é".repeat(25)), await named(`${family.repeat(8)}a`)]).toEqual([
      "invalid_name",
      "invalid_name",
    ]);
  });

  it("allow an address 300 new rooms a minute, and still answer a repeat", async () => {
    const pass = stopClock();
    const { url } = await startSite();
    const { ask } = await rawPlayer(url);
    await ok(ask("room:create", { ...NEW_ROOM, requestId: "first" }));
    expect(await flood(url, 299, "room:create", NEW_ROOM)).toEqual(new Set(["ok"]));
    expect((await ask("room:create", NEW_ROOM)).error).toEqual({
      code: "rate_limited",
      message: expect.stringContaining("300 new rooms"),
      reason: "error.limit.addressRooms",
      params: { max: 300 },
    });
    await ok(ask("room:create", { ...NEW_ROOM, requestId: "first" }));
    pass(60_000);
    await ok((await rawPlayer(url)).ask("room:create", NEW_ROOM));
  });

  it("allow an address 300 unknown codes a minute, then hide which exist, except from members", async () => {
    const pass = stopClock();
    const { url } = await startSite();
    const { code, players } = await party(url, ["Ana"]);
    expect(await flood(url, 300, "room:join", { code: "AAAAA", name: "Eve" })).toEqual(
      new Set(["room_not_found"]),
    );
    const { ask } = await rawPlayer(url);
    for (const name of ["room:join", "room:sync", "room:peek"]) {
      const [unknown, real] = [
        await ask(name, { code: "AAAAA", name: "Eve" }),
        await ask(name, { code, name: "Eve" }),
      ];
      expect([real, real.error.message]).toEqual([
        unknown,
        expect.stringContaining("300 unknown room codes"),
      ]);
    }
    await ok(player(url, { token: players[0].identity.token }).request("room:join", { code, name: "Ana" }));
    pass(60_000);
    await ok((await rawPlayer(url)).ask("room:join", { code, name: "Eve" }));
  });

  it("let a whole school in on one address, explain the refusal past it, and let members back", async () => {
    const { url, connections } = await startSite();
    const { code, players } = await party(url, ["Ana"]);
    const school = [];
    while (school.length < 1_999)
      school.push(
        ...(await Promise.all(
          Array.from({ length: Math.min(100, 1_999 - school.length) }, () => rawPlayer(url)),
        )),
      );
    await expect(rawPlayer(url)).rejects.toThrow("limit of 2000 connections");
    const turnedAway = player(url);
    await expect.poll(() => turnedAway.refusal?.message).toContain("limit of 2000 connections");
    turnedAway.close();

    const stranger = await rawPlayer(url, { auth: { token: "s".repeat(43) } });
    for (const name of ["room:create", "room:join", "board:watch"]) {
      expect(await refusal(stranger.ask(name, { ...NEW_ROOM, code })), name).toBe("rate_limited");
    }
    const member = await rawPlayer(url, { auth: { token: players[0].identity.token } });
    await ok(member.ask("room:sync", { code }));
    await ok(member.ask("board:watch"));

    for (const each of [stranger, member, school[0]]) each.socket.close();
    await expect.poll(connections, { timeout: 15_000 }).toBe(1_999);
    await rawPlayer(url);
  }, 90_000);

  it("cap a server's connections and rooms", async () => {
    const { url } = await startSite({ MAX_CONNECTIONS: "2", MAX_ROOMS: "2" });
    const [{ ask }] = [await rawPlayer(url), await rawPlayer(url)];
    await expect(rawPlayer(url)).rejects.toThrow("it takes 2 connections");
    await ok(ask("room:create", NEW_ROOM));
    await ok(ask("room:create", NEW_ROOM));
    expect((await ask("room:create", NEW_ROOM)).error.message).toContain("limit of 2 rooms");
  });

  it("keep a connection to its latest eight rooms", async () => {
    const { url, services } = await startSite();
    const { ask } = await rawPlayer(url);
    for (let room = 0; room < 12; room++) await ok(ask("room:create", NEW_ROOM));
    await expect.poll(() => services.rooms.cached).toBe(LIMITS.roomsPerConnection);
  });
});

describe("a forwarded address", () => {
  const from = (address) => ({ extraHeaders: { "X-Forwarded-For": `198.51.100.7, ${address}` } });

  it.each([
    ["is ignored by default", "", "rate_limited"],
    ["is ignored from another proxy", "192.0.2.1", "rate_limited"],
    ["counts from the configured proxy", "loopback", undefined],
  ])("%s", async (_name, TRUST_PROXY, second) => {
    const { url } = await startSite({ TRUST_PROXY, ADDRESS_ROOMS_PER_MINUTE: "1" });
    const create = async (address) =>
      refusal((await rawPlayer(url, from(address))).ask("room:create", NEW_ROOM));
    expect([await create("203.0.113.1"), await create("203.0.113.2"), await create("203.0.113.1")]).toEqual([
      undefined,
      second,
      "rate_limited",
    ]);
  });
});

describe.each(["websocket", "polling"])("a browser's Origin over %s", (transport) => {
  it("must be this site, its public address or one that is allowed", async () => {
    const { url } = await startSite({
      PUBLIC_URL: "https://play.example/games",
      ALLOWED_ORIGINS: "https://friend.example",
    });
    const connects = (Origin) =>
      rawPlayer(url, {
        transports: [transport],
        extraHeaders: { Origin, "X-Forwarded-Host": "evil.example" },
      }).then(
        () => true,
        () => false,
      );
    const origins = [
      url,
      "https://play.example",
      "https://friend.example",
      "https://evil.example",
      "http://127.0.0.1:1",
      "null",
    ];
    expect(await Promise.all(origins.map(connects))).toEqual([true, true, true, false, false, false]);
  });
});

describe("authority", () => {
  it("comes from the token alone, and a bad token gets a new identity", async () => {
    const { url } = await startSite();
    const first = await rawPlayer(url);
    expect(first).toMatchObject({ protocol: 1, token: expect.stringMatching(/^[\w-]{43}$/) });
    expect((await rawPlayer(url, { auth: { token: first.token } })).playerId).toBe(first.playerId);
    for (const token of [first.playerId, `${first.token}\n`, 7, [first.token], { length: 43 }]) {
      const other = await rawPlayer(url, { auth: { token, playerId: first.playerId } });
      expect([other.playerId === first.playerId, other.token]).toEqual([
        false,
        expect.stringMatching(/^[\w-]{43}$/),
      ]);
    }
  });

  it("keeps outsiders from reading or moving, and members from moving for another", async () => {
    const { url } = await startSite();
    const { code, players, ids, start } = await party(url, ["Ana", "Ben"], { game: "sum15" });
    await start();
    const outsider = await rawPlayer(url);
    const payload = { code, round: 1, value: 5, playerId: ids[0], format: "json" };
    for (const name of [
      "room:sync",
      "room:export",
      "room:leave",
      "round:move",
      "round:advise",
      "round:resign",
    ]) {
      expect(await refusal(outsider.ask(name, payload)), name).toBe("not_member");
    }
    expect([
      await refusal(players[1].request("round:move", payload)),
      await refusal(players[1].request("room:export", payload)),
    ]).toEqual(["not_your_turn", "not_host"]);
    await ok(players[0].move(5));
    await players[1].until(({ round }) => round.picks.length === 1);
    expect(outsider.pushes.map(([name]) => name)).toEqual(["welcome"]);
  });

  it("stops a removed player's pushes, and says why", async () => {
    const { url } = await startSite();
    const { code, players, ids } = await party(url, ["Ana", "Ben"]);
    const closed = new Promise((resolve) => players[1].on("closed", resolve));
    await ok(players[0].request("room:remove", { code, playerId: ids[1] }));
    expect([await closed, players[1].room]).toMatchObject([{ code: "removed" }, null]);
    expect(await refusal(players[1].request("room:sync", { code }))).toBe("removed");
  });
});

it("logs no token or secret, even when the store fails in the middle of a round", async () => {
  const { url, services, logs } = await startSite();
  const { players, start } = await party(url, ["Ana"], {
    settings: { difficulty: "custom", min: 100_000_000, max: 999_999_999, maxAttempts: 40 },
  });
  await start();
  vi.spyOn(services.store.boards, "commit").mockImplementationOnce((change) =>
    Promise.reject(new Error(JSON.stringify(change))),
  );
  vi.spyOn(services.store.boards, "putReplay").mockImplementationOnce((_id, text) =>
    Promise.reject(new Error(text)),
  );
  const { value } = await solve(players[0]);
  const { round } = await players[0].until((room) => room.round.replayId);
  expect(logs.length).toBeGreaterThan(0);
  for (const hidden of [players[0].identity.token, String(value), round.salt, round.replayId])
    expect(logs.join()).not.toContain(hidden);
});
