import { expect, type Page } from "@playwright/test";
import { inEachLanguage } from "./languages.ts";
import { illegibleText } from "./legibility.ts";

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** Nobody scrolls a projector, so every part must lie within the screen and within its own panel. */
export function expectTidy(page: Page, stage: string) {
  return inEachLanguage(page, stage, (language) => expectNoSpill(page, `${stage}, ${language}`));
}

async function expectNoSpill(page: Page, stage: string) {
  // Panels are fitted as a frame is drawn.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const spilling = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main, main > section")]
      // A card's lip and a tilted tile reach a few pixels out.
      .filter((box) => box.scrollHeight > box.clientHeight + 8 || box.scrollWidth > box.clientWidth + 8)
      .map(
        (box) =>
          `${box.tagName} "${box.textContent!.trim().slice(0, 30)}" needs ${box.scrollWidth}×${box.scrollHeight}`,
      ),
  );
  expect.soft([...spilling, ...(await page.evaluate(illegibleText, [""]))], stage).toEqual([]);
}
