import type { Page } from "@playwright/test";
import { ok, openRoom, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { giveName, heading, joinAs, press, solve } from "./testing/play.ts";

/** The page's scripts and style sheets that have been fetched so far. */
function fetched(page: Page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /assets\/(.*\.(?:js|css))$/.exec(name)?.[1] ?? []),
  );
}

test("a phone fetches every game in the lobby, reviews after a round, and never the big screen", async ({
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

test("a part that failed to load is fetched once the network is back, and the seat is kept", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const phone = await visit(`/r/${code}`);
  await phone.getByLabel("Your name").waitFor();
  await phone.route(/assets|icon/, (route) => route.abort());
  await giveName(phone, "Ben");
  await expect(phone.getByText("Trying again…")).toBeVisible();
  await start(host);
  await phone.unrouteAll();
  await solve(phone);
  await host.until(({ round }) => round.standings.some(({ status }) => status === "won"));
});

test("a part that fails during a round is retried only after it", async ({ visit, socketPlayer }) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const phone = await joinAs(await visit(`/r/${code}`), "Ben");
  await phone.clock.install();
  let loads = 0;
  phone.on("load", () => loads++);
  await start(host);
  await phone.route("**/Preferences-*", (route) => route.abort());
  await press(phone, "Menu");
  await expect(phone.getByText("Trying again…")).toBeVisible();
  await phone.unrouteAll();
  await press(phone, "Close");
  await phone.clock.runFor(3_000);
  await solve(phone);
  expect(loads).toBe(0);
  await Promise.all([phone.waitForEvent("load"), race(host)]);
  await press(phone, "Menu");
  await expect(phone.getByLabel("Language")).toBeVisible();
});
