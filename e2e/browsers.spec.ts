import type { Page } from "@playwright/test";
import { startFilter } from "../apps/server/src/testing/filter.ts";
import { openRoom, playTable, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, heading, joinAs, pick, press, solve } from "./testing/play.ts";

test("behind a filter that cuts WebSockets the page polls, and remembers to", async ({
  visit,
  site,
  socketPlayer,
}) => {
  const filter = await startFilter(site.localUrl, "cuts");
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const page = await visit(`/r/${code}`, { baseURL: filter.url });
  await expect.poll(() => page.evaluate(() => localStorage["numberhall:route"])).toMatch(/polling|probing/);
  await joinAs(page, "Ben");
  await start(host);
  await solve(page);

  const order: string[] = [];
  page.on("request", (request) => request.url().includes("transport=polling") && order.push("polling"));
  page.on("websocket", () => order.push("websocket"));
  await page.goto("/");
  await expect.poll(() => order.length).toBeGreaterThan(2);
  expect(order.slice(0, 1)).toEqual(["polling"]);
  filter.close();
});

/** Takes away what Safari 15.4 and Chrome 100 lack. A misspelt unit or rule is dropped as an unknown one would be. */
async function makeOld(page: Page) {
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("play.test", "127.0.0.1") });
    const body = (await response.text()).replace(
      /cqi|dvh|:has|@container|container-type|(?<=:)clip\b/g,
      "$&x",
    );
    await route.fulfill({ response, body });
  });
  await page.addInitScript(() => {
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
    for (const owner of [Object, Map]) delete owner.groupBy;
    delete Promise.withResolvers;
    delete AbortSignal.timeout;
    delete HTMLElement.prototype.showPopover;
    delete HTMLFormElement.prototype.requestSubmit;
    CSS.supports = () => false;
  });
  await page.reload();
  return page;
}

test("without container units and newer methods, Sum-15 has tiles to tap and a race has its review", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana", { game: "sum15" });
  const page = await joinAs(await makeOld(await visit(`/r/${code}`)), "Ben");
  await start(host);
  const playing = playTable(host, "perfect", 2);
  await expect(heading(page, "Your turn")).toBeVisible();
  const tile = await button(page, /^Pick/).first().boundingBox();
  expect(Math.min(tile.width, tile.height)).toBeGreaterThan(44);
  await pick(page, Number((await button(page, /^Pick/).first().getAttribute("aria-label")).slice(5)));
  await playing;

  const other = socketPlayer();
  await page.goto(`/r/${await openRoom(other, "Cy")}`);
  await press(page, /^Join/);
  await other.until(({ players }) => players.length === 2);
  await start(other);
  await Promise.all([solve(page), race(other)]);
  await expect(page.getByText(/^Fair round/)).toBeVisible();
});

test("a browser that is too old is told so, in its language", async ({ visit }) => {
  const page = await visit("/", { locale: "fr-FR" });
  await expect(page.getByRole("main")).toBeVisible();
  await expect(page.getByText(/Safari 15.4/)).toHaveCount(0);
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.addInitScript(() => delete window.structuredClone);
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(/navigateur.*Safari 15.4/);
});

test("a phone stays awake through a round, and the big screen all the time", async ({
  visit,
  site,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const open = async (path: string) => {
    const page = await visit("/", { baseURL: site.localUrl });
    await page.addInitScript(() => {
      window.locks = 0;
      WakeLock.prototype.request = async () => (window.locks++, { release: async () => window.locks-- });
    });
    await page.goto(path);
    return page;
  };
  const [phone, screen] = [await joinAs(await open(`/r/${code}`), "Ben"), await open(`/screen/${code}`)];
  const locks = () => Promise.all([phone, screen].map((page) => page.evaluate("locks")));
  await expect.poll(locks).toEqual([0, 1]);
  await start(host);
  await expect.poll(locks).toEqual([1, 1]);
  await Promise.all([solve(phone), race(host)]);
  await expect.poll(locks).toEqual([0, 1]);
});
