// The page in a frame of another site. A browser takes localhost and 127.0.0.1 for two sites, and both for secure.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect, type Page } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./testing/browser.ts";
import { startSite } from "./testing/fixtures.ts";
import { found, go } from "./testing/groups.ts";
import { button, heldBy, press, withFriends } from "./testing/play.ts";

const DOCUMENTED = /<iframe.*?<\/iframe>/s.exec(
  readFileSync(new URL("../docs/server.md", import.meta.url), "utf8"),
)![0];
const sandboxed = (rights: string) =>
  DOCUMENTED.replace(/allow=".*?"/, "").replace(
    /sandbox=".*?"/,
    `sandbox="allow-scripts allow-same-origin ${rights}"`,
  );

/** `embed` opens the platform with this frame in it, and returns the frame in a form that the helpers take for a page. */
const test = base.extend<{ embed: (html: string) => Promise<Page> }>({
  embed: async ({ page }, use) => {
    let body = "";
    const platform = createServer((_request, response) =>
      response.setHeader("Content-Type", "text/html").end(`<body style="margin: 0">${body}`),
    ).listen(0, "127.0.0.1");
    await once(platform, "listening");
    const origin = `http://localhost:${platform.address().port}`;
    const site = await startSite("sqlite", { FRAME_ANCESTORS: origin });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(async (html) => {
      body = html.replace("https://play.example.org", site.localUrl);
      await page.goto(origin);
      return Object.assign(page.frames()[1], { keyboard: page.keyboard });
    });
    platform.close().closeAllConnections();
    await site.stop();
    expect(errors).toEqual([]);
  },
});

test.use({
  // The headless shell would refuse any page a wake lock. A frame's own limits hold all the same.
  contextOptions: { reducedMotion: "reduce", permissions: ["screen-wake-lock"] },
  launchOptions: {
    ...LAUNCH_OPTIONS,
    args: [
      ...LAUNCH_OPTIONS.args,
      // Chromium on Linux has no Share unless it is asked for.
      "--enable-blink-features=WebShare",
      // This replaces Playwright's list, which would let a frame share its storage with the tabs.
      "--disable-features=Translate,MediaRouter,OptimizationHints",
    ],
  },
});

const notice = (frame: Page) => frame.getByRole("alert");

async function makeCard(frame: Page) {
  await found(frame, "Ms Rao", "Otters", "A class");
  await go(frame, "Add pupils");
  await frame.getByLabel("Paste your class list").fill("Ana");
  await press(frame, /^Add 1/);
}

async function downloadBoard(frame: Page) {
  await press(frame, "Menu");
  await go(frame, "Leaderboard");
  await go(frame, "CSV");
}

async function openRoom(frame: Page) {
  await go(frame, "Numberhall home");
  await withFriends(frame, "Guessing race");
  await expect(button(frame, "Copy link")).toBeVisible();
}

test("in the documented frame everything is allowed, and the cookie keeps a player whose storage is blocked", async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = function (type) {
      return (window.lock = request.call(this, type));
    };
  });
  let frame = await embed(DOCUMENTED);
  await makeCard(frame);
  await frame.evaluate(() => addEventListener("beforeprint", () => (window.printed = true)));
  await press(frame, "Print");
  await expect.poll(() => frame.evaluate("window.printed")).toBe(true);
  await Promise.all([page.waitForEvent("download"), downloadBoard(frame)]);

  await openRoom(frame);
  const address = frame.url();
  expect(await frame.evaluate(() => navigator.canShare({ url: location.href }))).toBe(true);
  await press(frame, "Copy link");
  await expect(notice(frame)).toHaveText(/Link copied/);
  await go(frame, "Open the big screen");
  await press(frame, "No, I'm only hosting");
  await expect(button(frame, "Host controls")).toBeVisible();
  expect(await frame.evaluate(async () => (await window.lock).released)).toBe(false);
  await press(frame, "Display", "Full screen on or off");
  await expect.poll(() => frame.evaluate(() => document.fullscreenElement !== null)).toBe(true);

  const tab = await page.context().newPage();
  await tab.goto(address);
  await expect(tab.getByLabel("Your name")).toHaveValue("");
  expect((await heldBy(tab)).text).not.toContain("Ms Rao");
  await tab.close();

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  frame = await embed(DOCUMENTED.replace(/(?<=src=")[^"]*/, address));
  await expect(button(frame, "Host controls")).toBeVisible();
});

test("a frame that forbids things says so each time", async ({ embed }) => {
  let frame = await embed(sandboxed(""));
  await expect(notice(frame)).toHaveText(/does not allow that/);

  frame = await embed(sandboxed("allow-forms"));
  await makeCard(frame);
  await press(frame, "Print");
  await expect(notice(frame)).toHaveText(/blocks printing/);

  await downloadBoard(frame);
  await expect(notice(frame)).toHaveText(/blocks downloads/);

  await openRoom(frame);
  await press(frame, "Share");
  await expect(notice(frame)).toHaveText(/Link copied/);
  await go(frame, "Open the big screen");
  await press(frame, "No, I'm only hosting");
  await expect(notice(frame)).toHaveText(/keep the screen on/);
  await press(frame, "Display", "Full screen on or off");
  await expect(notice(frame)).toHaveText(/does not allow that/);
});
