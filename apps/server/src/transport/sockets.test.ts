import { expect, it, vi } from "vitest";
import { ok, rawPlayer, startSite } from "../testing/site.ts";

it.each([["websocket"], ["polling"], ["polling", "websocket"]])(
  "answers of every length reach a stock client over %s %s",
  async (...transports) => {
    const { url, hall } = await startSite();
    const { ask } = await rawPlayer(url, { transports });
    const replays = vi.spyOn(hall.replays, "get");
    // On both sides of each length at which a frame's header grows.
    for (const bytes of [125, 126, 65_535, 65_536, 300_000]) {
      const replay = "é".padEnd(bytes - '430[{"ok":true,"replay":""}]'.length - 1, "x");
      replays.mockResolvedValueOnce({ ok: true, value: replay });
      expect((await ok(ask("replay:get", { id: "x" }))).replay).toBe(replay);
    }
  },
);

it("ends the transport with its session, and counts the connection out", async () => {
  const { url, connections } = await startSite({ MAX_CONNECTIONS: "1" });
  const { socket } = await rawPlayer(url);
  // Leaves the namespace, and asks to come back on the same transport.
  for (const packet of ["1", "0"]) socket.io.engine.write(packet);
  await expect.poll(connections).toBe(0);
  await ok((await rawPlayer(url)).ask("board:watch"));
});
