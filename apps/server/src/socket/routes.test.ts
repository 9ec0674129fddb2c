// Which transport the client ends up on, over a network that refuses, stalls or cuts some of its connections.

import { expect, it, onTestFinished } from "vitest";
import { startFilter } from "../testing/filter.ts";
import { ownRelay } from "../testing/rig.ts";
import { ok, player, solve, startSite } from "../testing/site.ts";

async function behindRelay() {
  const { url } = await startSite();
  const network = { refusals: 0, routes: [] as string[] };
  // Nothing listens on a stopped relay's port.
  const stopped = await ownRelay(() => 0);
  stopped.stop();
  const relay = await ownRelay(() => Number(new URL(network.refusals-- > 0 ? stopped.url : url).port));
  const connect = (route?) => player(relay.url, { route, onRoute: (worked) => network.routes.push(worked) });
  return Object.assign(network, { relay, connect });
}

it.each([1, 2, 3, 4])("a client is on a WebSocket after %i refused connections", async (refusals) => {
  const network = Object.assign(await behindRelay(), { refusals });
  await ok(network.connect().request("player:get", {}));
  await expect.poll(() => network.routes.at(-1)).toBe("websocket");
});

it.each(["probing", "polling"])(
  "a client that was %s returns to a WebSocket after a restart",
  async (route) => {
    const network = await behindRelay();
    await ok(network.connect(route).request("player:get", {}));
    network.refusals = 3;
    network.relay.cut();
    await expect.poll(() => network.routes.at(-1), { timeout: 10_000 }).toBe("websocket");
  },
);

it("two restarts in a row are not taken for a filter that cuts WebSockets", async () => {
  const network = await behindRelay();
  const client = network.connect();
  for (let restart = 0; restart < 2; restart++) {
    await ok(client.request("player:get", {}));
    network.refusals = 3;
    network.relay.cut();
  }
  await ok(client.request("player:get", {}));
  expect(network.routes).toEqual(["websocket", "websocket", "websocket"]);
});

it.each(["stalls", "goes silent"] as const)(
  "behind a filter that %s on WebSockets a client polls",
  async (habit) => {
    const filter = await startFilter((await startSite()).url, habit);
    onTestFinished(filter.close);
    const routes: string[] = [];
    const client = player(filter.url, { onRoute: (worked) => routes.push(worked) });
    await expect.poll(() => routes.at(-1) ?? "", { timeout: 20_000 }).toMatch(/polling|probing/);
    const creation = { name: "Ana", game: "guess", settings: { countdownSeconds: 0 } } as const;
    const { code } = (await ok(client.request("room:create", creation))).room;
    await ok(client.request("round:start", { code }));
    expect(await solve(client)).toMatchObject({ feedback: "correct" });
  },
);
