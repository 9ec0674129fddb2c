import type { Client, TargetRound } from "@numberhall/client";
import { resultOf, Solver } from "@numberhall/rules/target";
import { fill, ok, openRoom, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { announcements, button, heading, joinAs, merge, rowsOf, tiles } from "./testing/play.ts";
import { PROJECTOR } from "./testing/projector.ts";

test("a pupil taps and types, loses nothing to a reload or an outage, and only a hit is named @restart", async ({
  site,
  visit,
  socketPlayer,
}) => {
  const teacher = socketPlayer();
  const code = await openRoom(teacher, "Ms Okafor", {
    game: "target",
    as: "spectator",
    options: { classroom: true },
    settings: { level: 2, roundSeconds: 0 },
  });
  const [ana, screen] = await Promise.all([
    visit(`/r/${code}`).then((page) => joinAs(page, "Ana")),
    visit(`/screen/${code}`, PROJECTOR),
  ]);
  const [ben] = (await fill(code, ["Ben"], socketPlayer)) as [Client];
  await start(teacher);
  const round = (await ben.until(({ phase }) => phase === "playing")).round as TargetRound;
  const [first, last] = new Solver(round.tiles, round.signs).shortest(round.target!)!;
  await ok(ben.move(`${round.tiles[0]} + ${round.tiles[1]}`));

  await button(ana, "times").click();
  await expect(announcements(ana)).toContainText("Tap a tile first.");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await ana.keyboard.press(key);
  await expect(tiles(ana).first()).toHaveAttribute("aria-pressed", "true");
  expect(await ana.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await merge(ana, first!);
  await expect(tiles(ana).and(ana.getByRole("button", { pressed: true }))).toHaveText(`${resultOf(first!)}`);
  await expect(screen.getByText(/^The closest so far/)).toBeVisible();
  await expect(screen.getByRole("main")).not.toContainText(/Ana|Ben/);
  await ana.reload();
  await expect(rowsOf(ana, "Steps")).toHaveCount(1);
  await ana.keyboard.press("Backspace");
  await expect(tiles(ana)).toHaveText(round.tiles.map(String));

  await site.kill();
  await ana.keyboard.type(`${first!.join("")}=${last!.join("")}=`);
  await expect(ana.getByRole("main").getByText("A hit!")).toBeVisible();
  await ana.goto("about:blank");
  await site.restart();
  await ana.goto(`/r/${code}`);
  await expect(ana.getByText("You will see everyone’s ways soon.")).toBeVisible();
  await expect(rowsOf(screen, "How close everyone is")).toHaveText([/Ana\s+on target/]);

  await ok(teacher.request("round:end", { code, round: 1 }));
  await expect(heading(screen, "Ana wins the round!")).toBeVisible();
  await expect(screen.getByRole("main")).not.toContainText("Ben");
  await expect(ana.getByText(/^Fair round/)).toBeVisible();
  await button(ana, "Review").click();
  await expect(ana.getByRole("dialog")).toContainText("Perfect! No way is shorter.");
});
