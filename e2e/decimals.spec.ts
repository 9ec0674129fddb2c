import { openRoom, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { switchTo } from "./testing/languages.ts";
import { button, joinAs, press } from "./testing/play.ts";

test("a decimal is tapped in with the language's own mark, and drawn only once it is sent", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana", {
    settings: { difficulty: "custom", places: 3, min: 0, max: 1000 },
  });
  const page = await joinAs(await visit(`/r/${code}`), "Ben");
  await start(host);
  await expect(button(page, "Decimal point")).toHaveText(".");
  await switchTo(page, "de");
  await press(page, "Komma", "3", "Komma", "5", "0");
  await expect(page.getByRole("textbox")).toHaveValue("0,350");
  await expect(page.locator(".track i")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.locator(".ends strong")).toHaveText("0,35");
});
