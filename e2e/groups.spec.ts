import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, inRound, ok, race } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { enterCode, found, go } from "./testing/groups.ts";
import { button, giveName, heading, heldBy, joinAs, press, rowsOf, solve } from "./testing/play.ts";

/** Both screens have a button called Join, so the second is pressed only once the first has gone. */
async function joinGroupAndRoom(page: Page, name: string) {
  await giveName(page, name);
  await page.waitForURL(/\/r\/\w+$/);
  await press(page, "Join");
}

test("a podium makes a group, whose owner can come back on another device and remove a member", async ({
  visit,
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ana");
  await host.getByRole("group", { name: "Rounds" }).getByRole("button", { name: "More" }).click();
  const ben = await joinAs(await visit(`/r/${code}`), "Ben");
  const [cy] = await fill(code, ["Cy"], socketPlayer);
  await press(host, "Start");
  await solve(host);
  await solve(ben);
  await inRound(cy, 1);
  await race(cy);
  await press(host, "Host controls", "End the match", "Yes, end the match", "Keep this group");
  const { invite: invitation } = await cy.until((room) => room.invite);
  await ok(cy.request("group:join", { code: invitation!.code, name: "Cy" }));
  await ben.goto(`/join/${invitation!.code}`);
  await press(ben, "Join");
  await expect(ben.getByText("Won by Ana.")).toBeVisible();
  await go(host, "Group page");
  await expect(host.getByText("Won by Ana.")).toBeVisible();
  const [file] = await Promise.all([host.waitForEvent("download"), press(host, "Save as a file")]);
  const ownerLink = readFileSync(await file.path(), "utf8")
    .split(" ")
    .at(-1)!;

  await ben.goto("/");
  await ben.getByRole("link", { name: /Ana's friends/ }).click();
  await go(ben, "Season");
  await expect(rowsOf(ben, "Season 1")).toHaveText([/Ana.*5/s, /Ben.*3/s, /Cy.*2/s]);
  await expect(rowsOf(ben, "Head to head")).toHaveText([/Ana.*0 won, 0 drawn, 1 lost/s, /Cy.*1 won/s]);
  await expectAccessible(ben, "the season");
  await go(ben, "Boards");
  await expect(ben.getByRole("row", { name: /Ana/ })).toBeVisible();

  const laptop = await visit(ownerLink);
  await expect(button(laptop, "I am Ana")).toBeVisible();
  await expect(laptop).toHaveURL(host.url());
  await laptop.reload();
  await expectAccessible(laptop, "an owner's link");
  await press(laptop, "I am Ana");
  await go(laptop, "Members");
  await expect(rowsOf(laptop, "Members")).toHaveText([/Ana.*you.*owner/s, /Ben/, /Cy/]);
  await laptop.goBack();
  expect((await heldBy(laptop)).text).not.toContain(ownerLink.split("#")[1]);
  await go(laptop, "Members");
  await expectAccessible(laptop, "the members");
  const invite = await laptop.getByRole("region", { name: "Invite friends" }).locator("b").textContent();
  await press(laptop, "Manage Ben", "Remove", "Yes, remove");
  await expect(heading(ben, /This group is private/)).toBeVisible();
  await ben.goto("/");
  await press(ben, "Switch player", /new player/i);
  await enterCode(ben, invite!);
  await giveName(ben, "Di");
  await expect(rowsOf(laptop, "Members").filter({ hasText: "Di" })).toContainText("here now");
  await go(host, "Members");
  await press(host, "Make a new owner's link", /^Yes/);
  await expect(heading(laptop, /This group is private/)).toBeVisible();
});

test("a latecomer to a group's room joins both by its link, and is told when they are removed", async ({
  visit,
}) => {
  const host = await visit();
  await found(host, "Ana", "Otters", "Friends");
  const groupPage = host.url();
  await press(host, "Open a room");
  await expect(host.getByText(/^New to this group/)).toBeVisible();
  await expectAccessible(host, "inviting to a group's room");
  const label = await host.getByRole("img", { name: /^QR code/ }).getAttribute("aria-label");
  const late = await visit(new URL(label!.split(" ").at(-1)!).href.replace(/^.*?\/join/, "/join"));
  await joinGroupAndRoom(late, "Ana");
  await expect(rowsOf(host, "Players")).toHaveCount(2);
  const typist = await visit(host.url());
  await enterCode(
    typist,
    (await host
      .getByText(/^New to this group/)
      .locator("b")
      .textContent())!,
  );
  await joinGroupAndRoom(typist, "Cy");
  await expect(rowsOf(host, "Players")).toHaveCount(3);
  await host.goto(`${groupPage}/members`);
  await press(host, "Manage Ana (2)", "Remove", "Yes, remove");
  await expect(heading(late, "You are no longer in this room's group.")).toBeVisible();
});
