import { fileURLToPath } from "node:url";
import { connect, type Client } from "@numberhall/client";
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";
import { serveInProcess } from "../../apps/server/src/testing/in-process.ts";
import { spawnServer, startRedis } from "../../apps/server/src/testing/processes.ts";
import { LAN_HOST } from "./browser.ts";
import { ok, openRoom, start, type Setup } from "./crowd.ts";
import { button } from "./play.ts";

export interface StoreOption {
  store: "sqlite" | "redis";
}

export const ADMIN_TOKEN = "the-operator-of-these-tests";

/** The built product, unless WEB_DIR names a page to serve from the server's source. */
const ENTRY = process.env.WEB_DIR ? undefined : "dist/server.js";
export const BUILT_PAGE = process.env.WEB_DIR ?? fileURLToPath(new URL("../../dist/web", import.meta.url));

export async function startSite(store: StoreOption["store"], env: Record<string, string> = {}) {
  const redis = store === "redis" ? await startRedis() : null;
  let server = await spawnServer({ ...env, REDIS_URL: redis?.url ?? "" }, ENTRY);
  return {
    /** For browsers. */
    url: `http://${LAN_HOST}:${server.port}`,
    /** For sockets and requests from the test itself. */
    localUrl: `http://127.0.0.1:${server.port}`,
    redis,
    kill: () => server.kill(),
    restart: async () => void (server = await server.again()),
    /** After `kill`: starts it with its clock this many days ahead. */
    async restartIn(days: number) {
      const shift = `const{now}=Date;Date.now=()=>now()+${days * 86_400_000}`;
      server = await server.again({ NODE_OPTIONS: `--import=data:text/javascript,${shift}` });
    },
    async stop() {
      await server.kill();
      await redis?.stop();
    },
  };
}

/** For a test that neither kills its server nor touches its Redis. */
async function startSiteHere(): Promise<Site> {
  const server = await serveInProcess({ ADMIN_TOKEN, WEB_DIR: BUILT_PAGE });
  const { port } = new URL(server.url);
  const refuse = () => Promise.reject(new Error("Tag this test @restart to give its server a process."));
  return {
    ...{ url: `http://${LAN_HOST}:${port}`, localUrl: server.url, redis: null, stop: server.stop },
    ...{ kill: refuse, restart: refuse, restartIn: refuse },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

interface Fixtures {
  /** A new installation for each test, since other tests' wins would be on a shared one's boards. */
  site: Site;
  /**
   * Opens a path on a new device, which shares nothing with the others. The test fails if the device
   * sees an uncaught error, breaks the content security policy, or asks another host for anything.
   */
  visit: (path?: string, options?: BrowserContextOptions) => Promise<Page>;
  /** A player with no browser. */
  socketPlayer: (token?: string) => Client;
  /** Opens a path on a new device of this player. */
  visitAs: (player: Client, path: string, options?: BrowserContextOptions) => Promise<Page>;
  /** A host's page in the lobby with all settings in sight, and its code. For tests that are not about the way there. */
  hostRoom: (name: string, setup?: Setup, options?: BrowserContextOptions) => Promise<[Page, string]>;
  /** A page in a round that its player plays alone, which in Sum-15 is against the unbeatable computer. */
  playSolo: (name: string, setup?: Setup) => Promise<Page>;
}

/** The layout is the same with a quarter of the pixels, and painting them is much of a test's work. */
const DEVICE = { reducedMotion: "reduce", deviceScaleFactor: process.env.PICTURES ? 1 : 0.5 } as const;

/** The page takes the script's seat over. */
async function handOver(script: Client, page: Page) {
  await expect(button(page, /^Invite to/)).toBeVisible();
  script.close();
  return page;
}

function watchForFaults(context: BrowserContext, home: string, faults: string[]) {
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (/content security policy/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith("http") && host !== new URL(home).host) faults.push(`Requested ${request.url()}`);
  });
}

export const test = base.extend<Fixtures, StoreOption>({
  store: ["sqlite", { option: true, scope: "worker" }],
  site: async ({ store }, use, { tags }) => {
    const needsProcess = store === "redis" || tags.includes("@restart");
    const site = await (needsProcess ? startSite(store, { ADMIN_TOKEN }) : startSiteHere());
    await use(site);
    await site.stop();
  },
  visit: async ({ browser, site }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (path = "/", options = {}) => {
      const { baseURL = site.url } = options;
      const context = await browser.newContext({ ...DEVICE, ...options, baseURL });
      contexts.push(context);
      watchForFaults(context, baseURL, faults);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  socketPlayer: async ({ site }, use) => {
    const clients: Client[] = [];
    await use((token) => {
      clients.push(connect(site.localUrl, { token }));
      return clients.at(-1)!;
    });
    for (const client of clients) client.close();
  },
  visitAs: ({ visit, site }, use) =>
    use((player, path, options) => {
      const localStorage = [{ name: "numberhall:token", value: player.identity!.token }];
      const storageState = { cookies: [], origins: [{ origin: site.url, localStorage }] };
      return visit(path, { ...options, storageState });
    }),
  hostRoom: ({ visitAs, socketPlayer }, use) =>
    use(async (name, setup, options) => {
      const script = socketPlayer();
      const code = await openRoom(script, name, setup);
      const page = await handOver(script, await visitAs(script, `/r/${code}`, options));
      await page.locator("details", { hasText: "More settings" }).evaluate((more: any) => (more.open = true));
      return [page, code];
    }),
  playSolo: ({ visitAs, socketPlayer }, use) =>
    use(async (name, setup) => {
      const script = socketPlayer();
      const code = await openRoom(script, name, setup);
      if (setup?.game === "sum15") await ok(script.request("room:add-bot", { code }));
      await start(script);
      return handOver(script, await visitAs(script, `/r/${code}`));
    }),
});

export { expect };
