import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { inEachLanguage } from "./languages.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function expectNoViolations(page: Page, what: string) {
  // Legacy mode stays in the one page, which has no frames, and takes half the time.
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, what).toEqual([]);
}

/** Checks what is on the page now, in three languages: no sideways scroll at 320 px, and axe in both themes. */
export async function expectAccessible(page: Page, screen: string) {
  const size = page.viewportSize()!;
  await page.setViewportSize({ width: 320, height: 640 });
  await inEachLanguage(page, screen, async (language) => {
    const tooWide = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll("dialog, body > div:has(main)")]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => `${element.tagName} is ${element.scrollWidth} px wide`),
    );
    expect.soft(tooWide, `${screen} at 320 px, ${language}`).toEqual([]);
    if (language === "en") await page.setViewportSize(size);
    // Colours do not depend on the language, so one of the three does for the dark theme.
    await page.emulateMedia({ colorScheme: language === "de" ? "dark" : "light" });
    await expectNoViolations(page, `${screen}, ${language}`);
  });
}
