import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { LONG_NAME } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { switchTo } from "./testing/languages.ts";
import {
  announcements,
  button,
  choose,
  endRound,
  estimate,
  guess,
  guessField,
  heading,
  joinAs,
  marker,
  openOptions,
  openRange,
  ownGuesses,
  playWithAnyone,
  setCountdown,
  toggle,
} from "./testing/play.ts";

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}.`);
}

async function activate(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}

async function startByKeyboard(page: Page, game: string) {
  await activate(page, button(page, /^On your own/));
  await activate(page, button(page, game));
}

test("a race is played by keyboard alone, and every answer is announced", async ({ visit }) => {
  const page = await visit();
  await startByKeyboard(page, "Guessing race");
  await expect(announcements(page)).toContainText("Go! Guess a number from 1 to 10.");
  for (let attempt = 1; ; attempt++) {
    await expect(guessField(page)).toBeFocused();
    const { low, high } = await openRange(page);
    const value = Math.floor((low + high) / 2);
    await page.keyboard.type(`${value}\n`);
    if (
      (await ownGuesses(page)
        .nth(attempt - 1)
        .textContent())!.includes("Correct!")
    )
      break;
    await expect(announcements(page)).toContainText(
      new RegExp(`${value}: Too (low|high)! Attempt ${attempt + 1}/5`),
    );
  }
  await expect(announcements(page)).toContainText("Correct! Congratulations!");
  await expect(heading(page, "Correct!")).toBeFocused();
  await activate(page, button(page, "Play again"));
  await expect(guessField(page)).toBeFocused();
});

test("Sum-15 is played by keyboard alone, and every turn is announced", async ({ visit }) => {
  const page = await visit();
  await startByKeyboard(page, "Sum-15");
  while ((await heading(page, /Your turn|wins?!|draw/).textContent()) === "Your turn") {
    const label = (await button(page, /^Pick/).first().getAttribute("aria-label"))!;
    await activate(page, button(page, label));
    await expect(announcements(page)).toContainText(`You picked ${label.at(-1)}.`);
  }
  // A newcomer meets the easy computer, which can lose.
  await expect(announcements(page)).toContainText(
    /picked \d\. ((Robo \w+ wins|You win)! \d \+ \d \+ \d = 15|It's a draw!)/,
  );
  await activate(page, button(page, "Play again"));
  await expect(announcements(page).locator("p").last()).toHaveText(/Robo \w+ picked \d\. Your turn/);
});

test("Estimate is played by keyboard alone, its line runs left to right in Arabic, and its screens are accessible", async ({
  hostRoom,
}) => {
  const [page] = await hostRoom(LONG_NAME, { game: "estimate" });
  await page.getByRole("checkbox", { name: /^How many/ }).uncheck();
  await choose(page, "Pace", "No clock");
  await activate(page, button(page, "Start"));
  await expect(announcements(page)).toContainText(/Where does .+ go\? The line runs from/);
  await expect(marker(page)).toBeFocused();
  await switchTo(page, "ar");
  await page.keyboard.press("ArrowRight");
  const ends = page.locator(".ends b");
  expect((await ends.first().boundingBox())!.x).toBeLessThan((await ends.last().boundingBox())!.x);
  await switchTo(page, "en");
  await expect(marker(page)).toHaveAttribute("aria-valuetext", "step 61 of 120");
  await page.keyboard.press("Enter");
  await expect(button(page, "Next question")).toBeFocused();
  await expect(announcements(page)).toContainText(/The (answer|right spot) is/);
  await expectAccessible(page, "a reveal");
  await page.keyboard.press("Enter");
  await expect(marker(page)).toBeFocused();
  await expect(marker(page)).toHaveAttribute("aria-valuetext", "Not placed yet");
  await estimate(page, 0.25);
  await expect(page.getByRole("img", { name: "Your marker: step 30 of 120" })).toBeVisible();
});

test("a crowd that joins and guesses does not flood a screen reader", async ({ socketPlayer, hostRoom }) => {
  const [page, code] = await hostRoom("Ana");
  await announcements(page).evaluate((log) => {
    const said: string[] = ((window as any).said = []);
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        said.push(...[...addedNodes].flatMap((node) => node.textContent || []));
    }).observe(log, { childList: true });
  });
  const crowd = Array.from({ length: 40 }, () => socketPlayer());
  for (const [index, pupil] of crowd.entries())
    await pupil.request("room:join", { code, name: `Pupil ${index}` });
  await button(page, "Start").click();
  await Promise.all(
    crowd.map(async (pupil) => {
      await pupil.until(({ phase }) => phase === "playing");
      for (let [low, high] = [1, 100]; ;) {
        const value = Math.floor((low + high) / 2);
        const { result } = (await pupil.move(value)) as any;
        if (result.feedback === "correct") return;
        [low, high] = result.feedback === "low" ? [value + 1, high] : [low, value - 1];
      }
    }),
  );
  await expect(page.getByText("40 of 41 found it")).toBeVisible();
  const said = await page.evaluate<string[]>("said");
  expect(said.filter((text) => text.endsWith("found it."))).toHaveLength(1);
  expect(said.length).toBeLessThan(15);
});

test("the whole number pad is in sight on a small phone, and stays put when a hint arrives", async ({
  hostRoom,
}) => {
  const settings = { difficulty: "custom", max: 1_000_000_000 };
  const [page] = await hostRoom("Ana", { settings }, { viewport: { width: 320, height: 568 } });
  await choose(page, "Hints", "Warmth");
  await button(page, "Start").click();
  await guess(page, 1);
  const before = await button(page, "Guess").boundingBox();
  await guess(page, 2);
  await expect(page.getByRole("region", { name: "Your race" })).toContainText("Warmer");
  await expect(button(page, "Guess")).toBeInViewport({ ratio: 1 });
  expect(await button(page, "Guess").boundingBox()).toEqual(before);
});

test("the screens outside a room are accessible", async ({ visit }) => {
  const page = await visit();
  await expectAccessible(page, "home");
  await openOptions(page, "Sum-15");
  await expectAccessible(page, "playing the computer");
  await page.keyboard.press("Escape");
  await expectAccessible(page, "playing alone");
  await page.keyboard.press("Escape");
  await playWithAnyone(page, "Ana", "Guessing race");
  await expectAccessible(page, "looking for a rival");
  await button(page, "Stop looking").click();
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(heading(page, "How to play")).toBeVisible();
  await expectAccessible(page, "how to play");
  await page.goto("/r/BBBBBBBB");
  await expect(heading(page, /No room/)).toBeVisible();
  await expectAccessible(page, "no such room");
});

test("the screens of a room are accessible", async ({ visit, hostRoom }) => {
  const [host, code] = await hostRoom(LONG_NAME);
  const guest = await visit(`/r/${code}`);
  await expect(guest.getByLabel("Your name")).toBeVisible();
  await expectAccessible(guest, "join");
  await joinAs(guest, LONG_NAME);
  await expectAccessible(guest, "guest's lobby");
  await choose(host, "Difficulty", "Custom");
  await expect(host.getByLabel("From")).toBeVisible();
  await expectAccessible(host, "host's lobby");
  await button(host, "Can't join?").click();
  await expectAccessible(host, "help with joining");
  for (const name of ["Close", "Host controls", `${LONG_NAME} (2)`]) await button(host, name).click();
  await expectAccessible(host, "host controls");
  await button(guest, "Menu").click();
  await expect(toggle(guest, "Sound")).toBeVisible();
  await expectAccessible(guest, "menu");
  await button(host, "Close").click();
  await button(host, "More").click({ clickCount: 4 });
  await expect(host.getByRole("group", { name: "Rounds" })).toContainText("5");
  await setCountdown(host, 10);
  await button(host, "Start").click();
  await expect(heading(guest, "Round 1 of 5")).toBeVisible();
  await expectAccessible(guest, "countdown");
});

test("the screens of a race are accessible", async ({ visit, hostRoom }) => {
  const [host, code] = await hostRoom(LONG_NAME);
  await choose(host, "Difficulty", "Custom");
  await host.getByLabel("From").fill("-1000000000");
  await choose(host, "Hints", "Halfway");
  await choose(host, "Pace", "Relaxed");
  await button(host, "More").click();
  const guest = await joinAs(await visit(`/r/${code}`), "Ben");
  const watcher = await visit(`/r/${code}`);
  await toggle(watcher, "Just watch").click();
  await joinAs(watcher, "Cleo");
  await button(host, "Start").click();
  await guess(host, -999_999_999);
  await guess(host, -999_999_998);
  await guessField(host).fill("x");
  await host.keyboard.press("Enter");
  await expectAccessible(host, "guessing");
  await expectAccessible(watcher, "watching");
  for (const name of ["Give up", "Yes, give up"]) await button(guest, name).click();
  await expect(heading(guest, "You are out of this round.")).toBeVisible();
  await expectAccessible(guest, "done before the others");
  await endRound(host);
  await expect(button(host, "Next round")).toBeVisible();
  await expectAccessible(host, "results");
});
