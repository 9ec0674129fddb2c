import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, inRound, ok, openRoom, race, recorded, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, guess, heading, joinAs, rowsOf } from "./testing/play.ts";

const FAIR = "Fair round: the secret was picked before you began.";
const FAILED = "Something is wrong";

async function giveUp(page: Page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
}

/** Puts a dishonest server in front of the page, from its next load. */
async function tamper(page: Page, rewrite: (frame: string) => string) {
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((frame) => socket.send(rewrite(String(frame))));
  });
  await page.reload();
}

test("a Hard review shows a wasted guess, halving, and how to work the hint backwards", async ({
  playSolo,
}) => {
  const page = await playSolo("Ana", { settings: { difficulty: "hard" } });
  while ((await guess(page, 500)) === "correct") await button(page, "Play again").click();
  const ruledOut = (await rowsOf(page, "Your guesses").textContent())!.includes("Too low") ? 1 : 1000;
  await guess(page, ruledOut);
  await giveUp(page);
  const secret = (await page
    .getByText(/^The secret was \d+\.$/)
    .first()
    .textContent())!.match(/\d+/)![0];

  await button(page, "Review").click();
  const review = page.getByRole("dialog");
  await expect(review.getByText(/You already knew that \d+ was too (low|high)/)).toBeInViewport();
  await expect(rowsOf(page, "You")).toHaveText([/500.*(499|500) of 1000 left/s, /No help/]);
  await expect(rowsOf(page, "Halving").last()).toHaveText(new RegExp(`^\\s*${secret}\\s*Correct!`));
  await expect(review.getByText(/That is only halfway/)).toContainText(secret);
  await expect(review.getByText(/That is only halfway/)).toBeInViewport();
  await expectAccessible(page, "the race's review");
});

test("a replay steps through a round after everyone has left its room", async ({ visit, socketPlayer }) => {
  const ana = socketPlayer();
  const code = await openRoom(ana, "Ana");
  const [ben] = await fill(code, ["Ben"], socketPlayer);
  await start(ana);
  await inRound(ben!, 1);
  await race(ana);
  const { guesses } = await race(ben!);
  const id = await recorded(ana);
  for (const player of [ana, ben!]) await ok(player.request("room:leave", { code }));

  const page = await visit(`/replay/${id}`);
  await page.getByLabel("Player").selectOption("2. Ben");
  await expect(rowsOf(page, "Ben")).toHaveCount(0);
  await button(page, "Next").focus();
  for (const { value, attempt } of guesses) {
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main").getByRole("status")).toHaveText(new RegExp(`^${value}: `));
    await expect(rowsOf(page, "Ben")).toHaveCount(attempt);
  }
  await expect(page.getByText("Every guess was a great one")).toBeVisible();
  await expect(page.getByRole("img", { name: "2 paths of guesses" })).toBeVisible();
  await expectAccessible(page, "the race's replay");

  await page.goto(`/replay/${"0".repeat(32)}`);
  await expect(heading(page, "There is no such replay")).toBeVisible();
});

test("over plain HTTP an honest secret passes across a reload, and a tampered one fails", async ({
  playSolo,
}) => {
  const page = await playSolo("Ana");
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, "undefined"]);
  const found = (await guess(page, 50)) === "correct";
  await page.reload();
  if (!found) await giveUp(page);
  await page.getByText(FAIR).click();
  await expect(page.getByText("The SHA-256 of")).toBeVisible();
  await expectAccessible(page, "results with the fairness check");

  await page.evaluate(() => localStorage.removeItem("numberhall:commitments"));
  await page.reload();
  await expect(page.getByText("Not checked: this page missed")).toBeVisible();

  await tamper(page, (frame) =>
    frame.replace(/"secret":(\d+)/, (_, secret) => `"secret":${(secret % 100) + 1}`),
  );
  await expect(page.getByRole("alert").getByText(FAILED)).toBeVisible();
  await expect(page.getByText(FAIR)).toBeHidden();
});

test("only the host exports, a row per player per round, safe for Excel", async ({
  visit,
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Zoë");
  const [rival] = await fill(code, ["=1+1"], socketPlayer);
  const watcher = await visit(`/r/${code}`);
  await watcher.getByRole("switch", { name: "Just watch" }).click();
  await joinAs(watcher, "Gran");
  for (const [index, action] of ["Start", "Play again"].entries()) {
    await button(host, action).click();
    await inRound(rival!, index + 1);
    await race(rival!);
    if ((await guess(host, 50)) !== "correct") await giveUp(host);
  }

  const save = async (name: string) => {
    const [download] = await Promise.all([host.waitForEvent("download"), button(host, name).click()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  };
  // A download that is cut begins again by itself.
  await host.route("**/export?*", (route) => route.abort("connectionreset"), { times: 1 });
  const csv = await save("Results as CSV");
  expect(csv.name).toBe(`numberhall-${code}.csv`);
  expect(csv.text).toMatch(/^\uFEFF"round"/);
  // Each row has the name twice: as it was in the round, and as the player came.
  expect(csv.text.match(/"Zoë"|"'=1\+1"/g)).toHaveLength(8);
  const { rows } = JSON.parse((await save("Results as JSON")).text);
  expect(rows.map(({ round, name }: any) => `${round} ${name}`).sort()).toEqual([
    "1 =1+1",
    "1 Zoë",
    "2 =1+1",
    "2 Zoë",
  ]);

  await expect(watcher.getByRole("link", { name: "Watch the replay" })).toBeVisible();
  await expect(button(watcher, "Results as CSV")).toBeHidden();
  await button(watcher, "Review").click();
  await expect(watcher.getByRole("img", { name: "2 paths of guesses" })).toBeVisible();
});
