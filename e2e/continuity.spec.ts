import type { Locator, Page } from "@playwright/test";
import { openRoom, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, guess, guessField, heading, joinAs, ownGuesses, press, rowsOf } from "./testing/play.ts";

/** With nine digits no guess hits by luck. */
const LONG_RACE = { settings: { difficulty: "custom", min: 100_000_000, max: 999_999_999, maxAttempts: 7 } };

async function secondsShown(page: Page) {
  const [minutes, seconds] = (await page.getByRole("timer", { name: "Time left" }).innerText()).split(":");
  return Number(minutes) * 60 + Number(seconds);
}

const banner = (page: Page) => page.getByRole("status", { name: "Connection" });

test("a reload keeps the seat, the guesses and the clock, and two tabs are one seat @redis", async ({
  visit,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ana", LONG_RACE);
  const tab = await joinAs(await visit(`/r/${code}`), "Ben");
  const otherTab = await tab.context().newPage();
  await otherTab.goto(tab.url());
  await expect(heading(otherTab, "You're in, Ben!")).toBeVisible();
  await button(host, "Start").click();
  await guess(tab, 100_000_001);
  await expect(heading(otherTab, "Attempt 2/7")).toBeVisible();

  await tab.close();
  await guess(otherTab, 999_999_998);
  const ben = rowsOf(host, "The race").filter({ hasText: "Ben" });
  await expect(ben).toContainText("2/7 used");
  await expect(ben).not.toContainText("away");

  await expect.poll(() => secondsShown(otherTab)).toBeLessThan(119);
  const before = await secondsShown(otherTab);
  await otherTab.reload();
  await expect(heading(otherTab, "Attempt 3/7")).toBeVisible();
  await expect(ownGuesses(otherTab)).toHaveText([/100,000,001\s*Too low!/, /999,999,998\s*Too high!/]);
  expect(await secondsShown(otherTab)).toBeLessThanOrEqual(before);
  expect(await secondsShown(otherTab)).toBeGreaterThan(before - 30);
  await otherTab.close();
  await expect(ben).toContainText("away");
});

test("a double tap counts once, and so does a guess that is sent again after a lost answer", async ({
  playSolo,
}) => {
  const page = await playSolo("Ana", LONG_RACE);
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

test("the countdown and the clock are right on a device that is five minutes off", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana", { settings: { countdownSeconds: 5 } });
  const pages = [];
  for (const minutes of [5, -5]) {
    const page = await visit("/healthz");
    await page.clock.setSystemTime(Date.now() + minutes * 60_000);
    await page.goto(`/r/${code}`);
    pages.push(await joinAs(page, `Off by ${minutes}`));
  }
  await start(host);
  await Promise.all(
    pages.map((page) => expect(page.getByRole("timer", { name: "Starts in" })).toHaveText(/^\s*[2-5]\s*$/)),
  );
  for (const page of pages) {
    expect(await secondsShown(page)).toBeGreaterThan(105);
    expect(await secondsShown(page)).toBeLessThanOrEqual(120);
  }
});

test("a killed server and a frozen Redis are shown, and a guess made meanwhile counts once @redis", async ({
  site,
  playSolo,
}) => {
  const page = await playSolo("Ana", LONG_RACE);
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

  await guessField(page).fill("100000003");
  site.redis!.freeze();
  try {
    await page.keyboard.press("Enter");
    await expect(banner(page)).toContainText("Reconnecting");
  } finally {
    site.redis!.thaw();
  }
  await expect(heading(page, "Attempt 4/7")).toBeVisible();
  await expect(banner(page)).toBeEmpty();
  expect(await guess(page, 100_000_004)).toBe("low");
  await expect(ownGuesses(page)).toHaveCount(4);
});
