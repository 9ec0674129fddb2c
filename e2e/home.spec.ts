import { expect, test } from "./testing/fixtures.ts";
import { button, choose, chooseMode, press, solve } from "./testing/play.ts";

test("a newcomer plays alone in two taps, finds their row, and has a party's code with Start in view", async ({
  visit,
}) => {
  const page = await visit();
  await press(page, /^On your own/, "Guessing race");
  await solve(page);
  await press(page, /Type your name$/);
  await page.keyboard.type("Maya\n");
  await expect(page.getByRole("row", { name: /Maya/ })).toBeVisible();
  await page.goto("/leaderboard");
  await expect(page.getByRole("row", { name: /Maya.*you/ })).toBeInViewport();
  await expect(button(page, "Around me")).toHaveAttribute("aria-pressed", "true");

  const host = await visit();
  await press(host, /^With friends/);
  await expect(host.getByRole("img", { name: /code/i }).first()).toBeInViewport({ ratio: 1 });
  await expect(button(host, "Start")).toBeInViewport({ ratio: 1 });
  await chooseMode(host, "Guessing race");
  await choose(host, "Difficulty", "Custom");
  await expect(host.getByRole("radio", { name: "Even" })).toBeInViewport();
  await expect(button(host, "Start")).toBeInViewport({ ratio: 1 });
});
