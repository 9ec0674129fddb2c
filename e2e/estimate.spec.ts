import type { Client, EstimateRound } from "@numberhall/client";
import type { Page } from "@playwright/test";
import { fill, ok, openRoom, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { announcements, button, heading, joinAs, marker, moveMarker, rowsOf } from "./testing/play.ts";
import { PROJECTOR } from "./testing/projector.ts";

const roundOf = (player: Client) => player.room!.round as EstimateRound;

function act(player: Client, action: string, fields = {}) {
  const { number, question } = roundOf(player);
  return ok(
    player.request("round:act", {
      code: player.room!.code,
      round: number,
      question: question!.number,
      action,
      ...fields,
    }),
  );
}

/** A quick thumb, which slips upwards and off the line's end. */
async function flickToStart(page: Page) {
  await marker(page).locator("..").hover();
  const { y, height } = (await marker(page).boundingBox())!;
  const device = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const touchPoints = [{ x: 260 - 25 * step, y: y + height - 20 - 12 * step }];
    await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("friends type, bet and watch the reveal, and a marker that was only moved still counts", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const own = [
    { text: "How tall is the <b>tower</b>?", answer: 330, min: 0, max: 1000, unit: "m" },
    { text: "How many steps has it?", answer: 1665, min: 0, max: 2000 },
  ];
  const code = await openRoom(host, "Kim", {
    game: "estimate",
    as: "spectator",
    settings: { own, bets: true, questionSeconds: 0 },
  });
  const [ana, screen] = await Promise.all([
    visit(`/r/${code}`).then((page) => joinAs(page, "Ana")),
    visit(`/screen/${code}`, PROJECTOR),
  ]);
  const [ben, cy] = (await fill(code, ["Ben", "Cy"], socketPlayer)) as [Client, Client];
  await start(host);

  await expect(heading(screen, "How tall is the <b>tower</b>?")).toBeVisible();
  await expect(marker(ana)).toBeFocused();
  await ana.keyboard.press("Enter");
  await expect(
    ana.getByRole("alert").filter({ hasText: "Put your marker on the line first." }),
  ).toBeVisible();
  await moveMarker(ana, 1);
  await expect(marker(ana)).toHaveAttribute("aria-valuetext", "1000 m");
  for (const key of ["Home", "PageUp", "ArrowRight"]) await ana.keyboard.press(key);
  await expect(marker(ana)).toHaveAttribute("aria-valuetext", "105 m");
  await ana.keyboard.type("3270\n");
  await expect(ana.getByText("Type a number from 0 to 1000.")).toBeVisible();
  await ana.keyboard.press("Backspace");
  await ana.keyboard.press("Enter");
  await expect(announcements(ana)).toContainText("Locked in!");
  await expect(screen.getByText("1 of 3 locked in")).toBeVisible();
  await act(ben, "place", { value: 327 });
  await act(cy, "place", { value: 900 });

  await button(ana, "Ben: 327 m. Pays 200.").click();
  for (const player of [ben, cy]) await act(player, "back", { value: 900 });
  await expect(announcements(screen)).toContainText("Here come the markers.");
  await expect(rowsOf(screen, "Points in this round").first()).toHaveText("Ana 0");
  await ana.clock.install();
  await ana.reload();
  for (const page of [ana, screen])
    await expect(page.getByText("Closest: Ana and Ben", { exact: true })).toBeVisible();
  await expect(rowsOf(screen, "Points in this round").first()).toHaveText("Ana 319");
  await expect(screen.getByText("Wildest: Cy", { exact: true })).toBeVisible();
  await ok(host.request("round:end", { code, round: 1 }));

  await ok(
    host.request("room:configure", {
      code,
      settings: { kinds: ["line"], questionSeconds: 20, countdownSeconds: 0 },
    }),
  );
  await start(host);
  await expect(marker(ana)).toHaveAttribute("aria-valuetext", "Not placed yet");
  await ana.keyboard.press("PageUp");
  await expect(marker(ana)).toHaveAttribute("aria-valuetext", "step 72 of 120");
  // Only the page's clock nears its end, so the test does not race the server's.
  await ana.clock.fastForward(19_000);
  await expect(screen.getByText("1 of 3 locked in")).toBeVisible();
  await ok(host.request("round:skip", { code, round: 2 }));
  const { question, answers } = roundOf(host).reveals[0]!;
  expect((answers[0]!.value - question.min) / (question.max - question.min)).toBeCloseTo(0.6);
});

test("a classroom's projector names only the closest, and a pupil can check the count", async ({
  visit,
  socketPlayer,
}) => {
  const teacher = socketPlayer();
  const settings = { kinds: ["dots"], questions: 1, questionSeconds: 0 };
  const code = await openRoom(teacher, "Ms Okafor", {
    game: "estimate",
    as: "spectator",
    options: { classroom: true },
    settings,
  });
  const [ana, screen] = await Promise.all([
    visit(`/r/${code}`, { hasTouch: true, isMobile: true }).then((page) => joinAs(page, "Ana")),
    visit(`/screen/${code}`, PROJECTOR),
  ]);
  const [ben, cy] = (await fill(code, ["Ben", "Cy"], socketPlayer)) as [Client, Client];
  await start(teacher);
  await ben.until(() => roundOf(ben)?.dots);
  const count = roundOf(ben).dots!.length;
  await expect(screen.getByRole("img", { name: /^The things to count/ }).locator("i")).toHaveCount(count);
  await act(ben, "place", { value: count });
  await act(cy, "place", { value: 0 });
  await flickToStart(ana);
  await button(ana, "Lock it in").tap();

  await expect(screen.getByText("Closest: Ben", { exact: true })).toBeVisible();
  const labels = (page: Page) =>
    rowsOf(page, "Markers")
      .getByRole("img")
      .evaluateAll((pins) => pins.map(({ ariaLabel }) => ariaLabel));
  expect(await labels(screen)).toEqual(["A marker: 0", "A marker: 0", `Ben: ${count}`]);
  expect((await labels(ana)).sort()).toEqual(["A marker: 0", `Ben: ${count}`, "Your marker: 0"]);
  await expect(screen.getByRole("main")).not.toContainText(/Ana|Cy/);
  await Promise.all([act(ben, "next"), act(cy, "next"), button(ana, "See the results").click()]);

  await expect(heading(screen, "Ben wins the round!")).toBeVisible();
  await expect(screen.getByRole("main")).not.toContainText(/Ana|Cy/);
  await expect(ana.getByText(/^Fair round/)).toBeVisible();
  await button(ana, "Review").click();
  await expect(ana.getByRole("dialog")).toContainText("It was higher. The marker was on 0.");
});
