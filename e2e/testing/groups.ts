// The ways into a group.

import { expect, type Page } from "@playwright/test";
import { choose, giveName, heading, press } from "./play.ts";

export const go = (page: Page, link: string) => page.getByRole("link", { name: link, exact: true }).click();

export async function found(page: Page, owner: string, name: string, kind: "A class" | "Friends") {
  await press(page, /^Class or group/, "Start a class or group");
  await choose(page, "Kind of group", kind);
  await page.getByLabel(/^Name of the/).fill(name);
  await giveName(page, owner);
  await expect(heading(page, name)).toBeVisible();
}

export async function enterCode(page: Page, code: string) {
  await page.getByRole("textbox", { name: /code/i }).fill(code);
  await page.keyboard.press("Enter");
}
