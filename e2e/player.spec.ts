import type { Client } from "@numberhall/client";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { recorded, winAlone } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, giveName, heading, heldBy, press, rowsOf } from "./testing/play.ts";

const ownRow = (page: Page, name: string) => page.getByRole("row").filter({ hasText: name });

/** The page of a player who has won once, and the address of that round's replay. */
async function winnersPage(player: Client, name: string, visitAs) {
  await winAlone(player, name, "medium");
  const replay = `/replay/${await recorded(player)}`;
  const page: Page = await visitAs(player, "/me");
  await expect(heading(page, name)).toBeVisible();
  return [page, replay] as const;
}

test("the page shows a player's record, and a new name reaches boards and replays", async ({
  visit,
  visitAs,
  socketPlayer,
}) => {
  const [page] = await winnersPage(socketPlayer(), "Ottilie", visitAs);
  await expect(rowsOf(page, "Totals")).toHaveText(["1 Rounds", "1 Wins", "1 Streak", "1 Best streak"]);
  await expect(page.getByRole("img", { name: /^Wins by attempts: 1 in \d$/ })).toBeVisible();
  await expect(page.getByText("9 more rounds")).toBeVisible();

  await giveName(page, "   ");
  await expect(page.getByLabel("Your name")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page, "the player's page");
  await giveName(page, "Odalys");
  await expect(heading(page, "Odalys")).toBeVisible();

  await page.getByRole("link", { name: /^Won: Guessing race/ }).click();
  await expect(heading(page, "Replay: Guessing race")).toBeVisible();
  await expect((await visit(page.url())).getByRole("heading", { name: "Odalys" })).toBeVisible();
  await page.goto("/leaderboard?page=me");
  await expect(ownRow(page, "Odalys")).toContainText("you");
  await page.goto("/");
  await expect(page.getByText("Playing as Odalys")).toBeVisible();
});

test("another device becomes the player only after a yes, and the link leaves its address bar", async ({
  visit,
  visitAs,
  socketPlayer,
}) => {
  const [phone] = await winnersPage(socketPlayer(), "Carys", visitAs);
  await button(phone, "Play on another device").click();
  await expect(phone.getByText("This link is a secret")).toBeVisible();
  await button(phone, /show it$/).click();
  await expect(phone.getByRole("img", { name: "QR code of your secret link" })).toBeVisible();
  const link = await phone.getByRole("dialog").getByRole("textbox").inputValue();
  expect(link).toMatch(/\/me#.*token=[\w-]{43}$/);
  await expectAccessible(phone, "the carry link");

  const laptop = await visit(link);
  await button(laptop, /^No, leave it/).click();
  await expect(laptop).toHaveURL(/\/me$/);
  await expect(laptop.getByText("Nothing here yet")).toBeVisible();
  await laptop.goto(link.slice(0, -1));
  await expect(laptop.getByText("That link is not complete")).toBeVisible();

  await laptop.goto(link);
  await expect(laptop.getByRole("dialog")).toContainText("play as Carys");
  await expectAccessible(laptop, "the question before adopting");
  await button(laptop, "Yes, that's me").click();
  await expect(rowsOf(laptop, "Recent rounds")).toHaveCount(1);
  await laptop.reload();
  await expect(heading(laptop, "Carys")).toBeVisible();
  await expect(rowsOf(laptop, "Recent rounds")).toHaveCount(1);
  await giveName(laptop, "Caris");
  await expect(phone.getByText("Playing as Caris")).toBeVisible();
});

test("erasing takes a player off the board and out of replays, and starts afresh @redis", async ({
  visit,
  visitAs,
  socketPlayer,
}) => {
  const [page, replay] = await winnersPage(socketPlayer(), "Ephemera", visitAs);
  const token = () => page.evaluate(() => localStorage.getItem("numberhall:token"));
  const before = await token();
  const other = await visit("/leaderboard");
  await expect(rowsOf(other, "Latest wins").first()).toContainText("Ephemera");

  // A key that the page may come to store is the player's too, and waits for them while someone else plays.
  await page.evaluate(() =>
    Object.assign(localStorage, { "numberhall:new": "1", "numberhall:theme": "dark" }),
  );
  const theirs = (await heldBy(page)).keys;
  await press(page, "Switch player", "New player");
  expect((await heldBy(page)).keys).not.toContain("numberhall:new");
  await press(page, "Switch player", "Ephemera");
  expect((await heldBy(page)).keys).toEqual(theirs);

  await button(page, "Erase me").click();
  await button(page, "Yes, erase me").click();
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  await expect(heading(page, "Your page")).toBeVisible();
  expect(await token()).toMatch(/^[\w-]{43}$/);
  await expect.poll(async () => (await heldBy(page)).text).not.toMatch(new RegExp(`Ephemera|${before}`));
  expect((await heldBy(page)).keys).toEqual(["numberhall:backed-up", "numberhall:theme", "numberhall:token"]);
  await expect(other.getByText("Ephemera")).toHaveCount(0);
  await other.goto(replay);
  await expect(other.getByRole("heading", { name: "Player 1" })).toBeVisible();
});
