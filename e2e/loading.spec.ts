import { DAILY_ID } from "@numberhall/rules";
import type { Locator, Page } from "@playwright/test";
import { ok, openRoom, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { giveName, guessField, heading, joinAs, press, rowsOf, solve } from "./testing/play.ts";

/** The page's scripts and style sheets that have been fetched so far. */
async function fetched(page: Page) {
  const requests = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /assets\/(.*\.(?:js|css))$/.exec(name)?.[1] ?? []),
  );
  // Each is fetched into the cache, and then imported from there.
  return [...new Set(requests)];
}

test("a phone fetches every game in the lobby, reviews after a round, and not the big screen or Estimate's prompts", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const phone = await joinAs(await visit(`/r/${code}`), "Ben");
  const inLobby = await fetched(phone);

  await start(host);
  await solve(phone);
  expect(await fetched(phone)).toEqual(inLobby);
  expect(inLobby.join()).not.toMatch(/review/i);

  await race(host);
  await expect(phone.getByText(/^Fair round/)).toBeVisible();
  const afterRound = await fetched(phone);
  expect(afterRound.join()).toMatch(/review/i);
  expect(afterRound.join()).not.toMatch(/big-?screen-/i);
  const read = (files: string[]) =>
    Promise.all(files.map(async (file) => (await fetch(`/assets/${file}`)).text()));
  const texts = await phone.evaluate(read, afterRound);
  expect(
    afterRound.filter((_, index) => /prompt\.friend\.|["`]lesson\.\w+\.aim["`]:/.test(texts[index])),
  ).toEqual([]);
});

test("a switch of game and a start need nothing more from the network", async ({ visit, socketPlayer }) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const phone = await joinAs(await visit(`/r/${code}`), "Ben");
  await phone.route("**/assets/*", (route) => route.abort());

  await ok(host.request("room:configure", { code, game: "sum15", settings: { countdownSeconds: 0 } }));
  await start(host);
  await expect(heading(phone, /turn$/)).toBeVisible();
});

const STILL_LOADING = "Still loading…";

/** Runs the page's clock until this is on the screen. */
function hurryUntil(shown: Locator) {
  return expect(async () => {
    await shown.page().clock.runFor(1_000);
    await expect(shown).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
}

test("the script, the styles, the language and a part each come after a failure or a hang, with no reload", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const phone = await visit("/healthz");
  await phone.clock.install();
  let broken = { fails: /index-.*js/, hangs: /index-.*css/ };
  await phone.route("**/assets/*", (route) => {
    const url = route.request().url();
    if (broken.fails.test(url)) return route.abort();
    return broken.hangs.test(url) ? undefined : route.continue();
  });
  await phone.goto(`/r/${code}`);
  let loads = 0;
  phone.on("load", () => loads++);
  await hurryUntil(phone.getByText(STILL_LOADING));

  broken = { fails: /en\.first/, hangs: /RoomView-.*js/ };
  const language = phone.waitForEvent("requestfailed", (request) => broken.fails.test(request.url()));
  await phone.clock.runFor(10_000);
  await language;
  broken.fails = /en\.rest/;
  await hurryUntil(phone.getByLabel("Your name"));
  await expect(phone.getByText(STILL_LOADING)).toBeHidden();

  await giveName(phone, "Ben");
  await hurryUntil(phone.getByText(STILL_LOADING));
  await start(host);
  broken = { fails: /^$/, hangs: /^$/ };
  await hurryUntil(guessField(phone));
  await solve(phone);
  await expect(phone.getByText(STILL_LOADING)).toBeHidden();
  expect(loads).toBe(0);
});

test("a part that the server no longer has reloads the page, but only after the round", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const phone = await joinAs(await visit(`/r/${code}`), "Ben");
  await phone.clock.install();
  let loads = 0;
  phone.on("load", () => loads++);
  await start(host);
  await phone.route("**/de.rest-*", (route) => route.fulfill({ status: 404 }));
  await guessField(phone).waitFor();
  await press(phone, "Menu");
  await phone.getByLabel("Language").selectOption("Deutsch");
  await hurryUntil(phone.getByText(STILL_LOADING));
  await press(phone, "Close");
  await phone.clock.runFor(3_000);
  await solve(phone);
  expect(loads).toBe(0);
  await Promise.all([phone.waitForEvent("load"), race(host)]);
  await phone.unrouteAll();
  await expect(phone.getByRole("button", { name: "Menü" })).toBeVisible();
  await expect(phone.getByText("Ben").first()).toBeVisible();
});

test("a dead end says what happened and what to do", async ({ visit, socketPlayer }) => {
  const page = await visit("/leaderbord/today");
  await expect(page.getByRole("main")).toContainText(/nothing at this address.*Check how it is spelled/s);

  const { room } = await ok(socketPlayer().request("challenge:start", { id: DAILY_ID, name: "Ana" }));
  await page.goto(`/r/${room.code}`);
  await expect(page.getByRole("main")).toContainText(/someone's own try.*Find yours/s);

  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  await page.goto(`/screen/${code}`);
  await expect(rowsOf(page, "Players")).toHaveText(["Ana"]);
  await ok(host.request("room:close-screens", { code }));
  await expect(page.getByRole("main")).toContainText(/no longer shows the room.*To show a room here/s);
});
