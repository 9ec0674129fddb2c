import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./testing/fixtures.ts";
import {
  button,
  choose,
  createRoom,
  guess,
  guessField,
  heading,
  joinAs,
  ownGuesses,
  press,
  rowsOf,
  setCountdown,
} from "./testing/play.ts";

/** A race of nine-digit numbers: no guess hits by luck, and the secret is like no other text. */
async function createLongRace(page: Page) {
  const code = await createRoom(page, "Ana");
  await choose(page, "Difficulty", "Custom");
  await page.getByLabel("To", { exact: true }).fill("999999999");
  await page.getByLabel("From").fill("100000000");
  await page.keyboard.press("Enter");
  return code;
}

async function secondsShown(page: Page) {
  const [minutes, seconds] = (await page.getByRole("timer", { name: "Time left" }).innerText()).split(":");
  return Number(minutes) * 60 + Number(seconds);
}

const banner = (page: Page) => page.getByRole("status", { name: "Connection" });

test("a reload mid-round keeps the seat, the guesses and the clock", { tag: "@redis" }, async ({ visit }) => {
  const page = await visit();
  await createLongRace(page);
  await button(page, "Start").click();
  await guess(page, 100_000_001);
  await guess(page, 999_999_998);
  await expect.poll(() => secondsShown(page)).toBeLessThan(119);
  const before = await secondsShown(page);
  await page.reload();
  await expect(heading(page, "Attempt 3/7")).toBeVisible();
  await expect(ownGuesses(page)).toHaveText([/100,000,001\s*Too low!/, /999,999,998\s*Too high!/]);
  expect(await secondsShown(page)).toBeLessThanOrEqual(before);
  expect(await secondsShown(page)).toBeGreaterThan(before - 30);
});

test(
  "two tabs are one seat, and closing one does not mark the player away",
  { tag: "@redis" },
  async ({ visit }) => {
    const host = await visit();
    const code = await createLongRace(host);
    const tab = await joinAs(await visit(`/r/${code}`), "Ben");
    const otherTab = await tab.context().newPage();
    await otherTab.goto(tab.url());
    await expect(heading(otherTab, "You're in, Ben!")).toBeVisible();
    await button(host, "Start").click();
    await guess(tab, 100_000_001);
    await expect(heading(otherTab, "Attempt 2/7")).toBeVisible();

    await tab.close();
    await guess(otherTab, 100_000_002);
    const ben = rowsOf(host, "The race").filter({ hasText: "Ben" });
    await expect(ben).toContainText("2/7 used");
    await expect(ben).not.toContainText("away");
    await otherTab.close();
    await expect(ben).toContainText("away");
  },
);

test("a double tap counts once, and so does a guess that is sent again after a lost answer", async ({
  visit,
}) => {
  const page = await visit();
  let losing = false;
  let sent = 0;
  await page.routeWebSocket(/socket\.io/, (browserSide) => {
    const serverSide = browserSide.connectToServer();
    browserSide.onMessage((message) => {
      if (message.includes("round:move")) sent++;
      serverSide.send(message);
    });
    serverSide.onMessage((message) => {
      if (!losing || !message.includes('"result"')) return browserSide.send(message);
      losing = false;
      void browserSide.close();
    });
  });
  await page.reload();
  await createLongRace(page);
  await button(page, "Start").click();

  await guessField(page).fill("100000001");
  await button(page, "Guess").dblclick();
  await expect(heading(page, "Attempt 2/7")).toBeVisible();
  losing = true;
  await guess(page, 100_000_002);
  await expect(guessField(page)).toHaveAttribute("placeholder", "Your guess");
  expect(sent).toBe(3);
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
  await expect(heading(page, "Attempt 3/7")).toBeVisible();
});

test("nothing that a player is sent holds the secret, the salt or a rival's guess until the round ends", async ({
  visit,
}) => {
  const host = await visit();
  const code = await createLongRace(host);
  const reader = await visit(`/r/${code}`);
  const received: string[] = [];
  reader.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(String(payload))),
  );
  await reader.route("**/*", async (route) => {
    const url = new URL(route.request().url());
    url.hostname = "127.0.0.1";
    const response = await route.fetch({ url: url.href });
    received.push(await response.text());
    await route.fulfill({ response });
  });
  await reader.reload();
  await joinAs(reader, "Eve");
  await button(host, "Start").click();
  await guess(host, 123_454_321);
  await guess(reader, 876_545_678);
  await reader.reload();
  await expect(rowsOf(reader, "The race")).toContainText([/Ana.*1\/7/, /Eve.*1\/7/]);
  const during = received.join("\n");

  await button(host, "Host controls").click();
  for (const name of ["End the round", "Yes, end the round"]) await button(host, name).click();
  await expect(heading(reader, "The round is over.")).toBeVisible();
  const after = received.join("\n");
  const [, secret] = /"secret":(\d{9})/.exec(after)!;
  const [, salt] = /"salt":"(\w{32,})"/.exec(after)!;
  expect(during).toContain("876545678");
  for (const hidden of [secret, salt, "123454321"]) expect(during.includes(hidden), hidden).toBe(false);
  await reader.unrouteAll({ behavior: "ignoreErrors" });
});

test("the countdown and the clock are right on a device that is five minutes off", async ({ visit }) => {
  const host = await visit();
  const code = await createRoom(host, "Ana");
  await setCountdown(host, 5);
  const pages = [];
  for (const minutes of [5, -5]) {
    const page = await visit(`/r/${code}`);
    await page.clock.setSystemTime(Date.now() + minutes * 60_000);
    await page.reload();
    pages.push(await joinAs(page, `Off by ${minutes}`));
  }
  await button(host, "Start").click();
  await Promise.all(
    pages.map((page) => expect(page.getByRole("timer", { name: "Starts in" })).toHaveText(/^\s*[2-5]\s*$/)),
  );
  for (const page of pages) {
    expect(await secondsShown(page)).toBeGreaterThan(105);
    expect(await secondsShown(page)).toBeLessThanOrEqual(120);
  }
});

test(
  "a killed server is shown, and the round goes on when it is back",
  { tag: "@redis" },
  async ({ visit, site }) => {
    const page = await visit();
    await createLongRace(page);
    await button(page, "Start").click();
    await guess(page, 100_000_001);
    await site.kill();
    try {
      await expect(banner(page)).toContainText("Reconnecting");
      const topOf = async (part: Locator) => (await part.boundingBox())!.y;
      const { y, height } = (await banner(page).boundingBox())!;
      await expect.poll(() => topOf(button(page, "Menu"))).toBeGreaterThan(y + height);
      await press(page, "Menu");
      expect(await topOf(page.getByRole("dialog"))).toBeGreaterThan(y + height);
      await press(page, "Close");
      await guessField(page).fill("100000002");
      await page.keyboard.press("Enter");
    } finally {
      await site.restart();
    }
    await expect(heading(page, "Attempt 3/7")).toBeVisible();
    await expect(banner(page)).toBeEmpty();
  },
);

test(
  "a frozen Redis is shown, and the guess made meanwhile counts once",
  { tag: "@redis" },
  async ({ visit, site }) => {
    const page = await visit();
    await createLongRace(page);
    await button(page, "Start").click();
    await guessField(page).fill("100000001");
    site.redis!.freeze();
    try {
      await page.keyboard.press("Enter");
      await expect(banner(page)).toContainText("Reconnecting");
    } finally {
      site.redis!.thaw();
    }
    await expect(heading(page, "Attempt 2/7")).toBeVisible();
    await expect(banner(page)).toBeEmpty();
    expect(await guess(page, 100_000_002)).toBe("low");
    await expect(ownGuesses(page)).toHaveCount(2);
  },
);
