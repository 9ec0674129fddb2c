import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, NAMES, openRoom, playTable, ok, recorded, start, winAlone } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, choose, playAlone, rowsOf, solve } from "./testing/play.ts";

const rows = (page: Page) => page.getByRole("table").locator("tbody tr");
const column = (page: Page, index: number) => rows(page).locator(`td:nth-child(${index})`);
const DIFFICULTIES = ["easy", "medium", "hard"];

test("wins arrive live, sort both ways, filter, page and download @redis", async ({
  visit,
  socketPlayer,
  site,
}) => {
  const page = await visit("/leaderboard");
  await expect(page.getByText("No wins here yet")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Today" })).toBeChecked();
  await expect(page.getByText(/Resets in .*min/)).toBeVisible();

  const names = ["=1+1", "<b>Zoë</b>", ...NAMES.slice(0, 22)];
  const attempts = await Promise.all(
    names.map((name, at) => winAlone(socketPlayer(), name, DIFFICULTIES[at % 3]!)),
  );
  const rising = attempts.sort((a, b) => a - b).map(String);
  await expect(page.getByText("1–20 of 24")).toBeVisible();
  await expect(column(page, 4)).toHaveText(rising.slice(0, 20));
  await button(page, "Next page").click();
  await expect(column(page, 4)).toHaveText(rising.slice(20));
  await expect(column(page, 1)).toHaveText(["21", "22", "23", "24"]);
  await expect(rows(page).first()).toBeInViewport();
  await button(page, "Attempts").click();
  await expect(column(page, 4)).toHaveText(rising.reverse().slice(0, 20));

  const runs = (...labels: string[]) => labels.flatMap((label) => Array(8).fill(label)).slice(0, 20);
  await button(page, "Difficulty").click();
  await expect(column(page, 3)).toHaveText(runs("Easy", "Medium", "Hard"));
  await button(page, "Difficulty").click();
  await choose(page, "Period", "All time");
  await page.reload();
  await expect(column(page, 3)).toHaveText(runs("Hard", "Medium", "Easy"));
  await expect(page.getByRole("columnheader", { name: "Difficulty" })).toHaveAttribute(
    "aria-sort",
    "descending",
  );
  await expect(page.getByText("Resets in")).toBeHidden();

  for (const format of ["CSV", "JSON"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: format }).click(),
    ]);
    const text = await readFile(await download.path(), "utf8");
    if (format === "JSON") expect(JSON.parse(text).rows).toHaveLength(24);
    else expect(text).toMatch(/^\uFEFF"rank"[^]*"'=1\+1"/);
  }

  await choose(page, "Difficulty", "Medium");
  await expect(column(page, 3)).toHaveText(runs("Medium"));
  await expect(rows(page).filter({ hasText: "<b>Zoë</b>" })).toHaveCount(1);
  await winAlone(socketPlayer(), "Latecomer", "easy");
  await expect(rowsOf(page, "Latest wins").first()).toContainText("Latecomer");
  await expect(rows(page)).toHaveCount(8);

  // No rows stay under a filter that they do not belong to.
  await site.kill();
  await choose(page, "Difficulty", "Hard");
  await expect(page.getByRole("table")).toBeHidden();
});

test("your row is marked beside the results and found by Around me @redis", async ({
  visit,
  socketPlayer,
}) => {
  await Promise.all(NAMES.slice(0, 22).map((name) => winAlone(socketPlayer(), name, "easy")));
  const page = await visit("/leaderboard?page=me");
  await expect(page.getByText("You are not on this board yet")).toBeVisible();
  await page.getByRole("link", { name: "Numberhall home" }).click();
  await playAlone(page, "W".repeat(24), "Guessing race", "Medium");
  await solve(page);
  await expect(rows(page)).toHaveText([/W{24}\s*you/]);

  await page.getByRole("link", { name: "See the whole board" }).click();
  await choose(page, "Difficulty", "All");
  await button(page, "Difficulty").click();
  await expect(column(page, 3)).toHaveText(Array(20).fill("Easy"));
  await button(page, "Around me").click();
  await expect(rows(page).last()).toHaveText(/23\s*W{24}\s*you/);
  await expectAccessible(page, "best wins");
});

test("the form, rating and computer boards explain themselves and fill live @redis", async ({
  visit,
  socketPlayer,
}) => {
  const page = await visit("/leaderboard?board=form&difficulty=hard&sort=nonsense");
  await expect(page.getByText("Play 10 rounds at this difficulty")).toBeVisible();
  const steady = socketPlayer();
  await winAlone(steady, "Steady", "hard", 10);
  const { history } = await ok(steady.request("player:history", {}));
  const mean = history.form.hard!.reduce((sum, attempts) => sum + attempts) / 10;
  await expect(rows(page).getByRole("cell")).toHaveText(["1", "Steady", mean.toFixed(1)]);

  await page.getByLabel("Board", { exact: true }).selectOption("rating");
  await expect(page.getByText("Nobody has a rating yet")).toBeVisible();
  const ana = socketPlayer();
  const code = await openRoom(ana, "Ana", { game: "sum15" });
  const [ben] = await fill(code, ["Ben"], socketPlayer);
  await start(ana);
  await ok(ben!.request("round:resign", { code, round: 1 }));
  await expect(column(page, 2)).toHaveText(["Ana", "Ben"]);

  await page.getByLabel("Board", { exact: true }).selectOption("computer");
  await expect(page.getByText("Nobody has taken on this level")).toBeVisible();
  await expectAccessible(page, "an empty board");
  const alone = await openRoom(ana, "Ana", { game: "sum15" });
  await ok(ana.request("room:add-bot", { code: alone }));
  await start(ana);
  await playTable(ana);
  await recorded(ana);
  await expect(rows(page).getByRole("cell")).toHaveText(["1", "Ana", "0", "1", "0"]);
});
