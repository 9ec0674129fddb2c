import { describe, expect, it, vi } from "vitest";
import { ok, party, rawPlayer, startSite } from "../testing/site.ts";

it.each([["websocket"], ["polling"], ["polling", "websocket"]])(
  "answers of every length reach a stock client over %s %s",
  async (...transports) => {
    const { url, services } = await startSite();
    const { ask } = await rawPlayer(url, { transports });
    const replays = vi.spyOn(services.replays, "get");
    // The second is larger than the backlog that a client is allowed.
    for (const length of [100, 3_000_000]) {
      const replay = "é".padEnd(length, "x");
      replays.mockResolvedValueOnce({ ok: true, value: replay });
      expect((await ok(ask("replay:get", { id: "x" }))).replay).toBe(replay);
    }
  },
);

describe.each(["websocket", "polling"])("over %s", (transport) => {
  const options = { transports: [transport] };

  it("a session ends with its transport, and is counted out", async () => {
    const { url, connections } = await startSite({ MAX_CONNECTIONS: "1" });
    const { socket } = await rawPlayer(url, options);
    await expect(rawPlayer(url, options)).rejects.toMatchObject({
      message: expect.stringContaining("it takes 1 connections"),
      data: { code: "rate_limited" },
    });
    // Leaves the namespace, and asks to come back on the same transport.
    for (const packet of ["1", "0"]) socket.io.engine.write(packet);
    await expect.poll(connections).toBe(0);
    await ok((await rawPlayer(url, options)).ask("board:watch"));
  });

  it("another namespace is refused by name", async () => {
    await expect(rawPlayer(`${(await startSite()).url}/chat`, options)).rejects.toThrow("Invalid namespace");
  });

  it("a request counts without an acknowledgement, with an attachment, and just before hanging up", async () => {
    const { url } = await startSite();
    const { code, players } = await party(url, ["Ana"]);
    const { socket, ask, playerId } = await rawPlayer(url, options);
    socket.emit("room:join", { code, name: "Ben" });
    await ok(ask("room:rename", { code, playerId, name: "Bea", extra: Buffer.from("x") }));
    socket.emit("room:rename", { code, playerId, name: "Cy" }).disconnect();
    await expect.poll(() => players[0].room.players[1]).toMatchObject({ name: "Cy", connected: false });
  });

  it("a client hears when the store goes and comes back", async () => {
    const { url, services } = await startSite();
    const { pushes } = await rawPlayer(url, options);
    vi.spyOn(services.store.rooms, "renewLease").mockRejectedValueOnce(new Error("away"));
    await expect
      .poll(() => pushes.slice(1), { timeout: 10_000 })
      .toEqual([false, true].map((ready) => ["server:status", { ready }]));
  });
});
