import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { inEachLanguage } from "./languages.ts";
import { illegibleText } from "./legibility.ts";

const TEXT_SIZES = ["100%", "150%", "200%"];
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function expectNoViolations(page: Page, what: string) {
  // A page that has axe already is not sent it again, and keeps its compiled code.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  // Legacy mode stays in the one page, which has no frames, and takes half the time.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, what).toEqual([]);
}

/** Checks what is on the page now, in three languages: all of it legible at 320 px with text of any size, and axe in both themes. */
export async function expectAccessible(page: Page, screen: string) {
  const size = page.viewportSize()!;
  await page.setViewportSize({ width: 320, height: 640 });
  await inEachLanguage(page, screen, async (language) => {
    const illegible = await page.evaluate(illegibleText, TEXT_SIZES);
    expect.soft(illegible, `${screen} at 320 px, ${language}`).toEqual([]);
    if (language === "en") await page.setViewportSize(size);
    // Axe looks at markup and colours, so it runs once in each direction and theme.
    if (language === "de") return;
    await page.emulateMedia({ colorScheme: language === "ar" ? "dark" : "light" });
    await expectNoViolations(page, `${screen}, ${language}`);
  });
}
