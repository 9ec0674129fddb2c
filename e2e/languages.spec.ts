import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { ok, openRoom, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { switchTo } from "./testing/languages.ts";
import { button, giveName, guessField, heading, joinAs, press, solve } from "./testing/play.ts";

const catalogue = (code: string) =>
  JSON.parse(readFileSync(new URL(`../packages/messages/${code}.json`, import.meta.url), "utf8"));
const [de, ar] = [catalogue("de"), catalogue("ar")];

async function enter(page: Page, words, name: string) {
  await page.getByLabel(words.page.name.yours).fill(name);
  await page.keyboard.press("Enter");
  return page;
}

const fetched = (page: Page) =>
  page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));

/** An element's characters as they are drawn from left to right, on one line. */
const drawn = (element: Locator) =>
  element.evaluate((root) => {
    const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    const letters = [];
    for (let text; (text = walker.nextNode());) {
      for (const { 0: letter, index } of text.data.matchAll(/[^\s\p{Cf}]/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + letter.length);
        letters.push({ letter, x: range.getBoundingClientRect().x });
      }
    }
    return letters.sort((a, b) => a.x - b.x).reduce((all, { letter }) => all + letter, "");
  });

test("a name, a negative number and a code keep their direction, and so does their sentence", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const settings = { difficulty: "custom", min: -50, max: -10, maxAttempts: 9 };
  const code = await openRoom(host, "ليلى", { settings });
  const page = await joinAs(await visit(`/r/${code}`), "Ben");
  const playNext = async (setup: object) => {
    await ok(host.request("round:end", { code, round: host.room!.round!.number }));
    await ok(host.request("room:configure", { code, ...setup }));
    await start(host);
  };
  await switchTo(page, "ar");
  await start(host);
  expect(await drawn(page.locator(".line .sentence"))).toMatch(/^−10\p{L}+−50$/u);

  await playNext({ settings: { variant: "digits" } });
  await button(page, ar.page.pad.notes).waitFor();
  await page.keyboard.type("123\n");
  const row = page.getByRole("list", { name: ar.page.guess.trail.guesses }).getByRole("listitem");
  expect(await drawn(row.getByText("123").first())).toBe("123");

  await switchTo(page, "en");
  await playNext({ game: "bluff", settings: { countdownSeconds: 0, keeper: host.room!.you.id } });
  const sentence = heading(page, /ليلى/);
  expect(await drawn(sentence)).toMatch(/^ىليل[a-z]/);
  await page.evaluate(() =>
    addEventListener("copy", ({ clipboardData }) => (document.title = clipboardData!.getData("text/plain"))),
  );
  await sentence.selectText();
  await page.keyboard.press("ControlOrMeta+c");
  expect(await page.title()).toMatch(/^ليلى [a-z]/);
});

test("each device fetches its own language alone, with a typeface for its script", async ({ visit }) => {
  for (const [locale, code, typeface] of [
    ["es-MX", "es"],
    ["fr-CA", "fr"],
    ["pt-PT", "pt"],
    ["ar-EG", "ar", "Baloo Arabic"],
    ["hi-IN", "hi", "Baloo Devanagari"],
    ["zh-CN", "zh"],
    ["sw-KE", "en"],
  ]) {
    const page = await visit("/", { locale });
    await expect(page.getByLabel(catalogue(code).page.home.gotCode)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("dir", code === "ar" ? "rtl" : "ltr");
    const languages = (await fetched(page)).flatMap((name) => /\/(\w+)\.(first|rest)-/.exec(name)?.[1] ?? []);
    expect([...new Set(languages)]).toEqual([code]);
    const faces = await page.evaluate(async () =>
      [...(await document.fonts.ready)]
        .filter(({ status }) => status === "loaded")
        .map(({ family }) => family),
    );
    expect(faces.filter((family) => family.includes("Baloo"))).toEqual(typeface ? [typeface] : []);
    await page.close();
  }
});

test("a German and an Arabic phone race in one room, and can type back what they are shown", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const settings = { difficulty: "custom", min: 1, max: 1_000_000, maxAttempts: 25 };
  const code = await openRoom(host, "Brave Otter", { settings });
  const german = await enter(await visit(`/r/${code}`, { locale: "de-DE" }), de, "Jörg");
  const arabic = await enter(await visit(`/r/${code}`, { locale: "ar-EG" }), ar, "ليلى");
  await expect(german.getByRole("listitem").filter({ hasText: /\w+er Otter/ })).not.toContainText("Brave");
  await host.until(({ players }) => players.length === 3);
  await start(host);

  for (const [page, words, typed, shown] of [
    [german, de, "1.000", "1000"],
    [german, de, "500.000", "500.000"],
    [arabic, ar, "٥٠٠٬٠٠٠", "500,000"],
  ] as const) {
    await page.getByRole("textbox", { name: words.page.pad.field }).fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main").getByRole("listitem").filter({ hasText: shown })).toHaveCount(1);
  }
  await german.getByRole("textbox").fill("1,5");
  await german.keyboard.press("Enter");
  await expect(german.getByText(de.error.number.notWhole)).toBeVisible();

  const [one, three] = await Promise.all(["1", "3"].map((digit) => button(arabic, digit).boundingBox()));
  expect(one.x).toBeLessThan(three.x);
});

test("the picker changes the language in the middle of a round, and the choice is kept", async ({
  playSolo,
}) => {
  const page = await playSolo("Ana");
  await guessField(page).fill("42");
  await press(page, "Menu");
  await page.getByLabel("Language").selectOption("Deutsch");
  await press(page, de.page.dialog.close);
  await expect(page.getByRole("textbox", { name: de.page.pad.field })).toHaveValue("42");
  await page.reload();
  await expect(page.getByRole("textbox", { name: de.page.pad.field })).toBeVisible();
});

test("a refused name is answered kindly, with another to take", async ({ visit, socketPlayer }) => {
  const host = socketPlayer();
  const page = await visit(`/r/${await openRoom(host, "Ana")}`);
  await giveName(page, "Arschloch");
  await expect(page.getByText("Sorry, that name cannot be used here.")).toBeVisible();
  const offer = (await button(page, /^Play as/).innerText()).replace("Play as ", "");
  await press(page, /^Play as/);
  await host.until(({ players }) => players.some(({ name }) => name === offer));
});

/** Does what Chrome's translator does, again and again: each text node makes way for a <font> element. */
function translateForEver() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, [translate="no"], noscript')) continue;
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
      text.replaceWith(font);
    }
  };
  translate();
  setInterval(translate, 20);
}

test("a round goes on under the browser's translator, which leaves names and codes alone", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const page = await joinAs(await visit(`/r/${code}`), "Ben");
  await page.evaluate(translateForEver);
  await expect(page.locator("font").first()).toBeAttached();
  await expect(page.locator("font", { hasText: new RegExp(`^(Ana|Ben|${code})$`) })).toHaveCount(0);
  await start(host);
  await solve(page);
  await race(host);
  await expect(page.getByText(/^Fair round/)).toBeVisible();
  await ok(host.request("round:start", { code }));
  await guessField(page).waitFor();
  await expect(page.getByRole("region", { name: "Your race" }).locator("font").first()).toBeAttached();
  await press(page, "1", "0", "0", "Guess");

  const twin = await page.context().newPage();
  await twin.goto(page.url());
  const textOf = (each: Page) => each.getByRole("region", { name: "Your race" }).innerText();
  await expect.poll(async () => (await textOf(page)) === (await textOf(twin))).toBe(true);
});
