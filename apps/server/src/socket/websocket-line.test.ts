// What a client other than the stock one may do, on a bare WebSocket.

import { once } from "node:events";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { party, startSite } from "../testing/site.ts";

afterEach(() => vi.useRealTimers());

async function open(url, ...first) {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on("message", (data) => heard.push(String(data))).on("error", () => undefined);
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const send = (...messages) => messages.forEach((message) => socket.send(message));
  const hear = async (start) => {
    while (!heard.some((text) => text.startsWith(start))) await once(socket, "message");
    return JSON.parse(heard.find((text) => text.startsWith(start)).replace(/^\d+/, ""));
  };
  send(...first);
  return { socket, heard, closed, send, hear };
}

it("opens on the same terms as Socket.IO's own server", async () => {
  const { url } = await startSite();
  const polled = await (await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).text();
  const terms = { ...JSON.parse(polled.slice(1)), sid: expect.any(String), upgrades: [] };
  expect(await (await open(url)).hear("0")).toEqual(terms);
});

it("puts up with an early pong, packets that ask nothing, fragments and pings of the WebSocket itself", async () => {
  const { socket, send, hear } = await open((await startSite()).url, "3", "40", "6", "3probe", "437[]");
  socket.send('421["board:', { fin: false });
  socket.ping();
  send('unwatch",{}]', '422["board:unwatch",{}]');
  await once(socket, "pong");
  expect([await hear("431"), await hear("432")]).toEqual([[{ ok: true }], [{ ok: true }]]);
});

it.each([["x"], ["2"], ['421["board:unwatch"'], ["40"], ["x".repeat(70_000)]])(
  "handles what came before a message that breaks the protocol, and nothing after (%#)",
  async (broken) => {
    const { url } = await startSite();
    const { code, players } = await party(url, ["Ana"]);
    const { send, hear, closed } = await open(url, "40");
    await hear('42["welcome"');
    const request = (name) => `42${JSON.stringify([name, { code, name: "Ben" }])}`;
    send(request("room:join"), broken, request("room:leave"));
    await closed;
    await players[0].until((room) => room.players[1]?.connected === false);
    expect((await players[0].request("room:sync", { code })).room.playerCount).toBe(2);
  },
);

it("drops a request that comes before the session", async () => {
  const { heard, closed } = await open((await startSite()).url, '421["board:watch",{}]');
  await closed;
  expect(heard.filter((text) => text.startsWith("4"))).toEqual([]);
});

it("keeps few messages of a flood waiting", async () => {
  const { url, hall } = await startSite();
  const { bursts } = hall.rooms;
  const add = bursts.add.bind(bursts);
  let most = 0;
  bursts.add = (job) => (add(job), (most = Math.max(most, bursts.waiting)));
  const { hear } = await open(url, "40", ...Array(5_000).fill("3"), '421["board:unwatch",{}]');
  await hear("431");
  expect(most).toBe(256);
});

it("answers a request that it has read before it stops", async () => {
  const { url, hall, stop } = await startSite();
  const { code } = await party(url, ["Ana"]);
  const { send, hear } = await open(url, "40");
  await hear('42["welcome"');
  const { bursts } = hall.rooms;
  const add = bursts.add.bind(bursts);
  vi.spyOn(bursts, "add").mockImplementationOnce((job) => (add(job), void stop()));
  send(`421${JSON.stringify(["room:join", { code, name: "Ben" }])}`);
  expect(await hear("431")).toMatchObject([{ ok: true }]);
});

it("pings every 15 s, and drops a client after 10 s without a session or 27 s of silence", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], shouldAdvanceTime: true });
  const { url, connections } = await startSite();
  const [, silent, awake] = [await open(url, "3"), await open(url, "40"), await open(url, "40")];
  await silent.hear('42["welcome"');
  const counts = [];
  for (let second = 1; second <= 35; second++) {
    await vi.advanceTimersByTimeAsync(1_000);
    awake.send(`42${second}["board:unwatch",{}]`);
    await awake.hear(`43${second}[`);
    counts[second] = connections();
  }
  expect([counts[7], counts[13], counts[23], counts[31]]).toEqual([3, 2, 2, 1]);
  expect(awake.heard.filter((text) => text === "2")).toHaveLength(2);
});
