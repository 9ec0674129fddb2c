import { readFile } from "node:fs/promises";
import { commitmentOf } from "@numberhall/rules";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, inRound, ok, openRoom, race, recorded, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  button,
  createRoom,
  guess,
  heading,
  inTurnOrder,
  joinAs,
  pick,
  playAlone,
  rowsOf,
  solve,
} from "./testing/play.ts";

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

test("a Hard review shows a wasted guess, halving, and how to work the hint backwards", async ({ visit }) => {
  const page = await visit();
  await playAlone(page, "Ana", "Guessing race", "Hard");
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

test("a Sum-15 review marks the losing move and replays the game on the magic square", async ({ visit }) => {
  const ana = await visit();
  const code = await createRoom(ana, "Ana", "Sum-15");
  const ben = await joinAs(await visit(`/r/${code}`), "Ben");
  await button(ana, "Start").click();
  const [first, second] = await inTurnOrder(ana, ben);
  // An edge is the losing answer to the centre.
  for (const [turn, value] of [5, 1, 2, 3, 8].entries()) await pick(turn % 2 ? second : first, value);

  await button(second, "Review").click();
  await expect(rowsOf(second, "Moves")).toHaveText([
    /Best/,
    /You\s*1\s*Oops.*a way to win.*[2468] was better/s,
    /2/,
    /3/,
    /Best/,
  ]);
  const square = second.getByRole("img", { name: /^Magic square/ });
  await expect(square).toHaveAccessibleName(/Crosses: 5, 2, 8\. Noughts: 1, 3\./);
  await expectAccessible(second, "Sum-15's review");
  await rowsOf(second, "Moves").nth(1).click();
  await expect(square).toHaveAccessibleName(/Crosses: 5\. Noughts: 1\./);

  await first.getByRole("link", { name: "Watch the replay" }).click();
  await button(first, "Next").click();
  await expect(first.getByText("Move 1: You picked 5.")).toBeVisible();
  await expectAccessible(first, "Sum-15's replay");
});

test("a replay steps through a round after everyone has left its room @redis", async ({
  visit,
  socketPlayer,
}) => {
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

test("an honest secret passes over plain HTTP, across a reload", async ({ visit }) => {
  const page = await visit();
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, "undefined"]);
  await playAlone(page, "Ana", "Guessing race", "Medium");
  const found = (await guess(page, 50)) === "correct";
  await page.reload();
  if (!found) await solve(page);
  await page.getByText(FAIR).click();
  await expect(page.getByText("The SHA-256 of")).toBeVisible();
  await expectAccessible(page, "results with the fairness check");

  await page.evaluate(() => localStorage.removeItem("numberhall:commitments"));
  await page.reload();
  await expect(page.getByText("Not checked: this page missed")).toBeVisible();
});

for (const [where, host] of [
  ["plain HTTP", "url"],
  ["localhost", "localUrl"],
] as const) {
  test(`a tampered secret fails the check on ${where}`, async ({ visit, site }) => {
    const page = await visit("/", { baseURL: site[host] });
    await tamper(page, (frame) =>
      frame.replace(/"secret":(\d+)/, (_, secret) => `"secret":${(secret % 100) + 1}`),
    );
    await playAlone(page, "Ana", "Guessing race", "Medium");
    await giveUp(page);
    await expect(page.getByRole("alert").getByText(FAILED)).toBeVisible();
    await expect(page.getByText(FAIR)).toBeHidden();
  });
}

test("a new secret with a matching new commitment still fails, against the first one", async ({ visit }) => {
  const page = await visit();
  await playAlone(page, "Ana", "Guessing race", "Medium");
  await giveUp(page);
  await expect(page.getByText(FAIR)).toBeVisible();

  const forged = commitmentOf(page.url().split("/").at(-1)!, 1, 42, "forged");
  await tamper(page, (frame) =>
    frame
      .replace(/"secret":\d+/, '"secret":42')
      .replace(/"salt":"\w+"/, '"salt":"forged"')
      .replace(/"commitment":"\w+"/, `"commitment":"${forged}"`),
  );
  await expect(page.getByText("The secret was 42.").first()).toBeVisible();
  await expect(page.getByText(FAILED)).toBeVisible();
});

test("only the host exports, a row per player per round, safe for Excel", async ({ visit, socketPlayer }) => {
  const host = await visit();
  const code = await createRoom(host, "Zoë");
  const [rival] = await fill(code, ["=1+1"], socketPlayer);
  const watcher = await visit(`/r/${code}`);
  await watcher.getByRole("switch", { name: "Just watch" }).click();
  await joinAs(watcher, "Gran");
  for (const [index, action] of ["Start", "Play again"].entries()) {
    await button(host, action).click();
    await inRound(rival!, index + 1);
    await race(rival!);
    await solve(host);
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
