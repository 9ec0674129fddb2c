import { setTimeout as delay } from "node:timers/promises";
import type { Client } from "@numberhall/client";
import { playRound, playToEnd } from "../apps/server/src/testing/dailies.ts";
import { expectAccessible } from "./testing/accessibility.ts";
import { ok } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, choose, guessField, heading, press, rowsOf } from "./testing/play.ts";

/** Guesses that come too quickly are not ranked. */
const unhurried = (client: Client) => ({ think: () => client.room!.game === "guess" && delay(410) });
const enter = (client: Client, name: string) => ok(client.request("challenge:start", { id: "daily", name }));

test("the Daily is put down and taken up again, ends with friends' ways and a line to share, and follows the day @restart", async ({
  visit,
  site,
  socketPlayer,
  visitAs,
}) => {
  const [ann, ben] = [socketPlayer(), socketPlayer()];
  const { group } = await ok(
    ann.request("group:create", { name: "Otters", kind: "friends", playerName: "Ann" }),
  );
  await ok(ben.request("group:join", { code: group.code!, name: "Ben" }));
  await Promise.all([enter(ann, "Ann"), enter(ben, "Ben")]);
  const [page, [{ replayId }]] = await Promise.all([
    visitAs(ann, "/"),
    playToEnd(ben, unhurried(ben)),
    playRound(ann, unhurried(ann)),
  ]);
  await page.goto(`/replay/${replayId}`);
  await expect(heading(page, /would give away the Daily/)).toBeVisible();
  await page.goto("/");
  await press(page, /Go on with round 2 of 3/, "Start round 2", "I’m done");
  await expect(page.getByText("Today will then not count for your streak.")).toBeVisible();
  // She goes on with her other device.
  await playToEnd(ann);

  const end = page.getByRole("region", { name: "The Daily" });
  await expect(end).toContainText("1 day in a row");
  await expect(end).toContainText("Come back to make it 2 days in a row");
  await expect(rowsOf(page, "The Daily")).toHaveCount(2);
  await expectAccessible(page, "the Daily's end");
  await press(page, "Copy to share", /See how Ben played/);
  await choose(page, "Round", /Target/);
  await expect(page.getByRole("dialog")).toContainText(/Their way[^]*No way is shorter/);
  await page.keyboard.press("Escape");

  await end.getByRole("link", { name: "Calendar and past days" }).click();
  await expect(page.getByRole("cell", { name: /You scored \d+\./ })).toHaveCount(1);
  await expectAccessible(page, "the Daily's calendar");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("textarea"), { id: "pasted" })),
  );
  await page.locator("#pasted").press("ControlOrMeta+v");
  await expect(page.locator("#pasted")).toHaveValue(
    /^Numberhall Daily, .*: \d+\/300( [🟩⬜]{5}){3} http:\/\/play\.test:\d+\/daily$/u,
  );
  await press(page, "Earlier month");
  await page.getByRole("table").getByRole("button").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await expect(button(page, "Start round 1")).toBeVisible();
  await expect(page.getByText(/^A past day is just for fun/)).toBeVisible();
  await page.goto("/");
  await expect(button(page, /You scored \d+/)).toBeVisible();

  const idler = await visit("/daily");
  await press(idler, "Play");
  await expect(button(idler, "Start round 1")).toBeVisible();
  const yesterday = await heading(idler, /^The Daily, /).textContent();
  await site.kill();
  await site.restartIn(1);
  await expect(button(page, /Three new puzzles/)).toBeVisible();
  await expect(heading(idler, /^The Daily, /)).not.toHaveText(yesterday!);
  await press(idler, "Start round 1");
  await expect(guessField(idler)).toBeVisible();
});
