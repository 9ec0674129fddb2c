import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { tempFolder } from "../apps/server/src/testing/processes.ts";
import { BUILT_PAGE, expect, startSite, test as base, type Site } from "./testing/fixtures.ts";
import { heading, playAlone } from "./testing/play.ts";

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

async function upgrade(page: Page, site: Site, webDir: string) {
  await site.kill();
  const index = join(webDir, "index.html");
  writeFileSync(index, `${readFileSync(index, "utf8")}<!-- The next release. -->`);
  await Promise.all([page.waitForEvent("load", { timeout: 30_000 }), site.restart()]);
}

test("after an upgrade the page reloads itself, and even one that can store nothing is back in its round", async ({
  visit,
  site,
  webDir,
}) => {
  const page = await visit("/healthz");
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("Storage is blocked.");
    };
  });
  await page.goto("/");
  await playAlone(page, "Ana", "Sum-15", "Unbeatable");
  await expect(heading(page, "Your turn")).toBeVisible();
  const before = await releaseOf(page);

  await upgrade(page, site, webDir);

  expect(await releaseOf(page)).not.toBe(before);
  await expect(heading(page, "Your turn")).toBeVisible();
  await expect(page.getByRole("group", { name: /'s hand$/ })).toContainText([/you/]);
});
