import { expect, type Page } from "@playwright/test";

/** Changes the language as another tab would, which leaves the screen and its dialogs as they are. */
export async function switchTo(page: Page, language: string) {
  await page.evaluate((code) => {
    localStorage.setItem("numberhall:language", code);
    dispatchEvent(new StorageEvent("storage"));
  }, language);
  await page.locator(`html[lang="${language}"]`).waitFor();
  await page.evaluate(() => document.fonts.ready);
}

/** Runs a check in German, whose words are longest, in Arabic and in English. PICTURES names a folder for screenshots. */
export async function inEachLanguage(page: Page, screen: string, check: (language: string) => Promise<void>) {
  for (const language of ["de", "ar", "en"]) {
    await switchTo(page, language);
    const unworded = (await page.locator("body").innerText()).match(
      /\b(page|rules|error)\.\w+\.\w+|undefined|NaN/g,
    );
    expect.soft(unworded, `${screen}, ${language}`).toBeNull();
    await check(language);
    if (!process.env.PICTURES) continue;
    const name = `${language}/${page.viewportSize()!.width}-${screen.replace(/\W+/g, "-")}.png`;
    const fullPage = (await page.locator("dialog[open]").count()) === 0;
    await page.screenshot({ path: `${process.env.PICTURES}/${name}`, fullPage });
  }
}
