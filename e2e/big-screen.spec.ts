import { expectAccessible } from "./testing/accessibility.ts";
import { fill, FULL_NAMES, inRound, ok, openRoom, playTable, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { announcements, button, guess, heading, joinAs, press, rowsOf } from "./testing/play.ts";
import { expectTidy, PROJECTOR } from "./testing/projector.ts";

test("it shows of a race only what every phone does, even when a player opens it", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  // Seven digits, so that a guess, a bound or the secret cannot hide among the screen's other numbers.
  const settings = { difficulty: "custom", min: 1_000_000, max: 9_999_999, maxAttempts: 40 };
  const code = await openRoom(host, "Ana", { settings });
  await fill(code, ["Ben", "Chloé"], socketPlayer);
  const phone = await visit(`/r/${code}`);
  await phone.getByLabel("Your name").fill("Dev");
  await button(phone, "Join").click();
  await expect(heading(phone, "You're in")).toBeVisible();
  const screen = await phone.context().newPage();
  await screen.setViewportSize(PROJECTOR.viewport);
  await screen.goto(`/screen/${code}`);
  await expect(rowsOf(screen, "Players")).toHaveText(["Ana", "Ben", "Chloé", "Dev"]);

  await start(host);
  await guess(phone, 5_432_109);
  await race(host, "perfect", 3);
  await expect(rowsOf(screen, "The race")).toHaveText([/Ana.*: 3/s, /: 0/, /: 0/, /Dev.*: 1/s]);
  const numbers = async () => new Set((await screen.content()).match(/(?<![\d.])\d,?\d{3},?\d{3}(?!\d)/g));
  expect(await numbers()).toEqual(new Set(["1,000,000", "9,999,999"]));
  await expectAccessible(screen, "the big screen's race");

  await ok(host.request("round:end", { code, round: 1 }));
  const { secret } = await race(host);
  await expect(screen.getByText("The secret was")).toContainText(secret!.toLocaleString("en-US"));

  const open = { ...settings, board: "open", countdownSeconds: 0 };
  await ok(host.request("room:configure", { code, settings: open }));
  await start(host);
  await ok(host.move(1_000_000));
  await expect(screen.getByText("8,999,999 left")).toBeVisible();
  expect(await numbers()).toEqual(new Set(["1,000,000", "1,000,001", "8,999,999", "9,999,999"]));
  await expectTidy(screen, "the open board");
});

test("of two pupils it never names the last, nor shows a viewer's own secret", async ({
  visit,
  socketPlayer,
}) => {
  const ana = socketPlayer();
  const code = await openRoom(ana, "Ana", {
    settings: { secrets: "own" },
    options: { rounds: 2, advance: "host", classroom: true },
  });
  const [ben] = await fill(code, ["Ben"], socketPlayer);
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  await expect(screen.getByRole("img", { name: new RegExp(`^QR code for .*/r/${code}$`) })).toBeVisible();
  await expect(button(screen, "Start")).toBeHidden();
  await expectAccessible(screen, "the big screen's lobby");
  await ok(ben!.request("room:react", { code, emoji: "🎉" }));
  await expect(screen.getByText("🎉")).toBeVisible();

  await start(ana);
  await expect(rowsOf(screen, "The race")).toHaveCount(2);
  await race(ana);
  await expect(rowsOf(screen, "The race")).toHaveText([/Ana.*found it at guess \d\s*$/s]);
  await expect(screen.getByText("Nearly there")).toBeVisible();
  await race(ben!);
  await expect(heading(screen, "Ana wins the round!")).toBeVisible();
  await expect(screen.getByRole("img", { name: "2 paths of guesses" })).toBeVisible();
  const { secret } = await race(ana);
  await expect(rowsOf(screen, "The race")).toHaveText([new RegExp(`Ana.*guess \\d\\s*${secret}$`, "s")]);
  await expect(rowsOf(screen, "Players")).toHaveText(["Ana", "Ben"]);
  await expect(screen.getByText("The secret was")).toBeHidden();
  await expectTidy(screen, "results for two");
  await expectAccessible(screen, "the big screen's results");
});

test("it stays tidy with 1,000 players", async ({ visit, socketPlayer }) => {
  test.slow();
  const host = socketPlayer();
  const code = await openRoom(host, "Host", { as: "spectator", settings: { difficulty: "easy" } });
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  const queues = Array.from({ length: 20 }, (_, queue) =>
    Array.from({ length: 50 }, (_, index) => `${"Wm".repeat(9)} ${queue * 50 + index}`),
  );
  const players = (await Promise.all(queues.map((names) => fill(code, names, socketPlayer)))).flat();
  await expect(screen.getByText("1000 players")).toBeVisible();
  await expect(screen.getByText("and 960 more")).toBeVisible();
  await expectTidy(screen, "lobby");

  await start(host);
  for (const player of players.slice(-8)) {
    await inRound(player, 1);
    await race(player);
  }
  await expect(screen.getByText("8 of 1000 found it")).toBeVisible();
  await expect(rowsOf(screen, "Leading")).toHaveCount(5);
  await expect(screen.getByText("and 952 more")).toBeVisible();
  await expectTidy(screen, "race");

  await ok(host.request("round:end", { code, round: 1 }));
  await expect(rowsOf(screen, "The race")).toHaveCount(8);
  await expectTidy(screen, "results");
});

test("it shows every board of a paired round of Sum-15", async ({ visit, socketPlayer }) => {
  const host = socketPlayer();
  const options = { pairing: "all", rounds: 2, advance: "host" } as const;
  const code = await openRoom(host, "Host", { game: "sum15", as: "spectator", options });
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  const players = await fill(code, FULL_NAMES, socketPlayer);
  await start(host);
  await Promise.all(players.map((player) => playTable(player, "perfect", 2)));
  await expect(rowsOf(screen, "Games")).toHaveText(Array(18).fill(/\d.*\d/s));
  await expect(rowsOf(screen, "Games").filter({ hasText: "Computer" })).toContainText("bot");
  await ok(players[0]!.request("round:resign", { code, round: 1 }));
  await expect(heading(screen, "1 of 18 games over")).toBeVisible();
  await expect(rowsOf(screen, "Match leaders").first()).toContainText("2 points");
  await expectTidy(screen, "18 games");
  await expectAccessible(screen, "the big screen's Sum-15");
});

test("it introduces a Mixed round, and says why it cannot enter a locked room", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const options = { mixed: true, rounds: 5, locked: true };
  const code = await openRoom(host, "Ana", {
    settings: { countdownSeconds: 10 },
    options: { ...options, locked: false },
  });
  await ok(host.request("room:configure", { code, options }));
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  await expect(heading(screen, "This room is locked")).toBeVisible();
  await ok(host.request("room:configure", { code, options: { locked: false } }));
  await button(screen, "Try again").click();

  const { room } = await start(host);
  await expect(screen.getByRole("timer", { name: "Starts in" })).toBeVisible();
  await expect(screen.getByRole("main")).toContainText(room.match.intro!.replaceAll("-", "−"));
  await expectTidy(screen, "countdown");
  await expectAccessible(screen, "the big screen's countdown");
});

test("a TV is nobody, outlasts a lock and a restart, and is asked to join on the room's own page @restart", async ({
  visit,
  site,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const tv = await visit(`/screen/${code}`, PROJECTOR);
  await expect(rowsOf(tv, "Players")).toHaveText(["Ana"]);
  const { room } = await ok(host.request("room:configure", { code, options: { locked: true } }));
  expect(room).toMatchObject({ playerCount: 1, spectatorCount: 0 });
  await tv.reload();
  await expect(tv.getByText("The room is locked")).toBeVisible();
  await site.kill();
  await site.restart();
  await ok(host.request("room:configure", { code, options: { locked: false } }));
  await expect(tv.getByRole("img", { name: /^QR code/ })).toBeVisible();
  expect(await tv.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);

  await press(tv, "Display");
  await tv.getByRole("link", { name: "Go to the room's own page" }).click();
  await joinAs(tv, "Ben");
  await host.until(({ players }) => players[1]?.name === "Ben" && players[1].connected);
});

test("One lie's result unfolds on the big screen, and on the phone of a player who is done", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana", { settings: { variant: "lie" } });
  const moving = { reducedMotion: "no-preference" } as const;
  const screen = await visit(`/screen/${code}`, { ...PROJECTOR, ...moving });
  const phone = await joinAs(await visit(`/r/${code}`, moving), "Ben");
  await start(host);
  await press(phone, "Give up", "Yes, give up");
  await expect(phone.getByText("Nearly there")).toBeVisible();
  const { lieAt = 0, guesses } = await race(host);
  // Each beat lasts two seconds, which a busy machine's screen could sleep through. What was announced stays.
  await expect(announcements(screen)).toContainText(
    /Which answers were lies\?.*There are the lies!.*Ana wins the round!/s,
  );
  const name = lieAt < guesses.length ? `Answer ${lieAt} was the lie.` : "Done before the lie came!";
  await expect(rowsOf(screen, "The race").first().getByRole("img", { name })).toBeVisible();
  await expect(phone.getByText("Ana wins the round!")).toBeVisible();
});
