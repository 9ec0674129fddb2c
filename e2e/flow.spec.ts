import { expectAccessible } from "./testing/accessibility.ts";
import { fill, race } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, guessField, heading, joinAs, knownAs, press, rowsOf, solve } from "./testing/play.ts";
import { PROJECTOR } from "./testing/projector.ts";

test("a laptop hosts a party from the big screen: it is asked once, is never waited for, and has keys", async ({
  visit,
}) => {
  const screen = await visit("/", PROJECTOR);
  await knownAs(screen, "Laptop");
  await press(screen, /^With friends/);
  await expect(button(screen, /^Invite to/)).toBeVisible();
  const link = screen.url();
  await screen.goto(link.replace("/r/", "/screen/"));
  await press(screen, "Yes, on my phone");
  const phone = await joinAs(await visit(link), "Ana");
  await screen.reload();
  await expect(rowsOf(screen, "Players")).toHaveText(["Ana"]);

  await press(screen, "Start");
  await expect(screen.getByText("Ready: 0 of 1")).toBeVisible();
  await expectAccessible(phone, "an introduction");
  await screen.keyboard.press("p");
  await expect(phone.getByRole("main").getByText("Laptop paused the game")).toBeVisible();
  await press(phone, "I'm ready");
  await expect(screen.getByRole("img", { name: "Ready" })).toBeVisible();
  await screen.keyboard.press("n");
  await expect(phone.getByRole("timer", { name: "Starts in" })).toBeVisible();
});

test("a pause covers the round and keeps a half-typed guess, and a finisher backs the next", async ({
  visit,
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ana");
  const [, cy] = await fill(code, ["Ben", "Cy"], socketPlayer);
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  await press(host, "Yes, on this device", "Start", "4", "Pause");
  await expect(heading(screen, "Ana paused the game")).toBeVisible();
  await expect(guessField(host)).toBeHidden();
  await expectAccessible(host, "a pause");
  await press(host, "Resume");
  await expect(guessField(host)).toHaveValue("4");

  await solve(host);
  await press(host, "Cy");
  await expect(screen.getByRole("region", { name: "Picks" })).toContainText("Cy");
  await race(cy!);
  await expect(host.getByRole("region", { name: "Picks" })).toContainText(/You called it!.*Ben.*Nobody/s);
  await expect(screen.getByRole("region", { name: "Picks" })).toContainText("Called it!");
});
