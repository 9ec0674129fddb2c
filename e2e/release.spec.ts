import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { tempFolder } from "../apps/server/src/testing/processes.ts";
import { BUILT_PAGE, expect, startSite, test as base, type Site } from "./testing/fixtures.ts";
import { button, createRoom, heading, playAlone } from "./testing/play.ts";

/** The site serves a copy of the page, which a test can turn into another release. */
const test = base.extend<{ webDir: string }>({
  webDir: async ({}, use) => {
    const folder = tempFolder();
    cpSync(BUILT_PAGE, folder, { recursive: true });
    await use(folder);
  },
  site: async ({ store, webDir }, use) => {
    const site = await startSite(store, { WEB_DIR: webDir });
    await use(site);
    await site.stop();
  },
});

const releaseOf = (page: Page) => page.locator('meta[name="numberhall-release"]').getAttribute("content");

/** Serves the page with this release id, whatever the server's is, and counts the loads. */
async function serveAs(page: Page, webDir: string, id: string) {
  const index = join(webDir, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("%RELEASE%", id));
  const served = { count: 0 };
  page.on("request", (request) => void (served.count += Number(request.isNavigationRequest())));
  await page.reload({ waitUntil: "commit" });
  return served;
}

async function upgrade(page: Page, site: Site, webDir: string) {
  await site.kill();
  const index = join(webDir, "index.html");
  writeFileSync(index, `${readFileSync(index, "utf8")}<!-- The next release. -->`);
  await Promise.all([page.waitForEvent("load", { timeout: 30_000 }), site.restart()]);
}

test("after an upgrade the page reloads itself, and the player is back in their round", async ({
  visit,
  site,
  webDir,
}) => {
  const page = await visit();
  await playAlone(page, "Ana", "Sum-15", "Unbeatable");
  await expect(heading(page, "Your turn")).toBeVisible();
  const before = await releaseOf(page);

  await upgrade(page, site, webDir);

  expect(await releaseOf(page)).not.toBe(before);
  await expect(heading(page, "Your turn")).toBeVisible();
  await expect(page.getByRole("group", { name: "Ana's hand" })).toContainText("you");
});

for (const [what, id, loads] of [
  ["a page that a cache keeps serving reloads only once", "stale", 2],
  ["a page that no server has stamped does not reload", "%UNSTAMPED%", 1],
] as const) {
  test(what, async ({ visit, webDir }) => {
    const page = await visit();
    const served = await serveAs(page, webDir, id);
    await expect.poll(() => served.count).toBe(loads);
    // A room can be made only after the welcome, which is when the page would reload.
    await createRoom(page, "Ana");
    await expect(button(page, "Start")).toBeVisible();
    expect(served.count).toBe(loads);
  });
}

test("a page that cannot store its token keeps its seat through a reload", async ({
  visit,
  site,
  webDir,
}) => {
  const page = await visit();
  await page.addInitScript(() => {
    localStorage.clear();
    Storage.prototype.setItem = () => {
      throw new Error("Storage is blocked.");
    };
  });
  await page.reload();
  await createRoom(page, "Ana");
  await upgrade(page, site, webDir);
  await expect(button(page, "Start")).toBeVisible();
});
