// The host changes their mind, a stranger leaves, a phone is on its side.

import { expectAccessible } from "./testing/accessibility.ts";
import { fill, FULL_NAMES, inRound, ok, openRoom, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  button,
  choose,
  guess,
  guessField,
  heading,
  joinAs,
  openOptions,
  playAlone,
  playWithAnyone,
  press,
  rowsOf,
  solve,
  toggle,
} from "./testing/play.ts";
import { expectTidy, PROJECTOR } from "./testing/projector.ts";

const ON_ITS_SIDE = { viewport: { width: 844, height: 340 } };
const WHOLLY = { ratio: 1 };

test("a host changes the rules between rounds and ends the match early, and the points stay", async ({
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ana");
  await host
    .getByRole("group", { name: "Rounds" })
    .getByRole("button", { name: "More" })
    .click({ clickCount: 2 });
  await toggle(host, "Next round starts by itself").click();
  const [ben] = await fill(code, ["Ben"], socketPlayer);
  const playRound = async (number: number) => {
    await solve(host);
    await inRound(ben!, number);
    await race(ben!);
  };
  await press(host, "Start");
  await playRound(1);
  await press(host, "Settings");
  await choose(host, "Difficulty", /Easy/);
  await press(host, "Close", "Next round");
  await playRound(2);

  await press(host, "Host controls", "End the match");
  await expect(host.getByText("The last round is not played.")).toBeVisible();
  await expectAccessible(host, "a question before ending");
  await press(host, "Yes, end the match");
  await expect(rowsOf(host, "Podium")).toHaveText([/Ana.*20 points/s, /Ben.*16 points/s]);
  await expect(button(host, "Results as CSV")).toHaveCount(1);
});

test("the next round closes a menu, but neither a review nor a half-typed name", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const page = await joinAs(await visit(`/r/${code}`), "Ben");
  const end = () => ok(host.request("round:end", { code, round: host.room!.round!.number }));
  await press(page, "Menu");
  await start(host);
  await expect(page.getByRole("dialog")).toBeHidden();
  await guess(page, 1);
  await end();

  await press(page, "Review");
  await start(host);
  await expect(page.getByRole("dialog", { name: "Review" })).toContainText("The next round has begun.");
  await press(page, "Go to it");
  await end();

  await press(page, "Menu");
  await page.getByLabel("Your name").fill("Bene");
  await start(host);
  await expect(button(page, "Go to it")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Bene");
  await page.getByRole("link", { name: "Your page" }).click();
  await expect(heading(page, "Ben")).toBeVisible();
});

test("strangers are introduced, agree on a rematch, and hear when the other leaves", async ({
  visit,
  socketPlayer,
}) => {
  const page = await visit();
  await playWithAnyone(page, "Ana", "Guessing race");
  const ben = socketPlayer();
  const { code } = (await ok(ben.playWithAnyone("guess", "Ben"))).room;
  await expect(heading(page, "You play Ben!")).toBeVisible();
  await expect(button(page, "Host controls")).toBeHidden();
  await solve(page);
  await race(ben);

  await press(page, "Play again");
  await expect(page.getByText("Waiting for Ben to say yes")).toBeVisible();
  await ok(ben.request("room:leave", { code }));
  await expect(page.getByRole("alert")).toHaveText("Ben has left.");
  await expect(button(page, "Play again")).toBeHidden();
  await press(page, "New rival");
  await expect(heading(page, "Looking for a rival")).toBeVisible();
});

test("a player who was offline is told what became of their round and their turn in the queue", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const page = await visit(`/r/${code}`);
  let cut = async () => {};
  let online = true;
  await page.route("**/socket.io/**", (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (!online) return socket.close();
    const server = socket.connectToServer();
    cut = async () => void (await Promise.all([socket.close(), server.close()]));
  });
  const offline = async (meanwhile: () => Promise<unknown>) => {
    online = false;
    await cut();
    await expect(page.getByText("Reconnecting…")).toBeVisible();
    await meanwhile();
    online = true;
  };
  await page.reload();
  await joinAs(page, "Ben");
  await start(host);
  await guessField(page).fill("42");
  await offline(async () => {
    await page.keyboard.press("Enter");
    await ok(host.request("round:end", { code, round: 1 }));
  });
  await expect(page.getByRole("alert")).toContainText(/The round ended (before your guess of 42|while you)/);

  await page.goto("/");
  await playWithAnyone(page, "Ana", "Guessing race");
  await expect(heading(page, "Looking for a rival")).toBeVisible();
  await offline(() => ok(socketPlayer().playWithAnyone("guess", "Cleo")));
  await expect(page.getByRole("alert")).toContainText("You lost your turn in the queue");
  await expect(heading(page, "You play Cleo!")).toBeVisible();
});

test("Custom keeps the tap after a mended range, and Start points at a wrong one", async ({ hostRoom }) => {
  const [page] = await hostRoom("Ana");
  await choose(page, "Difficulty", /Custom/);
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  await field("To").fill("-10");
  await press(page, "Start");
  await expect(field("To")).toBeFocused();
  await expect(page.getByText("Put the marked setting right first.")).toBeVisible();

  await field("From").fill("-50");
  await choose(page, "Numbers", "Even");
  await press(page, "Start");
  await expect(page.getByText("Guess an even number from −50 to −10", { exact: true })).toBeVisible();
});

test("on its side a phone shows the pad and the tiles, and a refusal leaves the hint alone", async ({
  visit,
  socketPlayer,
}) => {
  const page = await visit("/", ON_ITS_SIDE);
  await playAlone(page, "Ana", "Guessing race", "Hard", { practice: true });
  for (const key of ["1", "0", "Guess"]) await expect(button(page, key)).toBeInViewport(WHOLLY);
  const hint = page.getByText("Every second guess brings a hint");
  await expect(hint).toBeInViewport(WHOLLY);
  await page.setViewportSize({ width: 360, height: 740 });
  await guessField(page).fill("99999");
  await page.keyboard.press("Enter");
  const [refusal, above] = [
    await page.getByRole("main").getByRole("alert").boundingBox(),
    await hint.boundingBox(),
  ];
  expect(refusal!.y).toBeGreaterThan(above!.y + above!.height);

  await press(page, "Give up", "Yes, give up");
  await fill(page.url().split("/").at(-1)!, ["Ben"], socketPlayer);
  await press(page, "Play together");
  await expect(rowsOf(page, "The race")).toHaveCount(2);

  await page.setViewportSize(ON_ITS_SIDE.viewport);
  await page.goto("/");
  await openOptions(page, "Sum-15");
  await page.getByRole("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await expect(heading(page, "Your turn")).toBeVisible();
  await expect(page.getByRole("group", { name: "Tiles" })).toBeInViewport(WHOLLY);
});

test("the second half of a double tap on Play types nothing", async ({ visit }) => {
  const page = await visit("/", { hasTouch: true });
  await openOptions(page, "Guessing race");
  const play = page.getByRole("dialog").getByRole("button", { name: "Play", exact: true });
  const box = (await play.boundingBox())!;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1_000);
  await play.tap();
  await expect(guessField(page)).toBeVisible();
  const keys = await Promise.all(["2", "5", "8", "0"].map((digit) => button(page, digit).boundingBox()));
  const key = keys.find((each) => each!.y + each!.height > box.y + 4 && each!.y < box.y + box.height - 4)!;
  // A browser moves a touch that is near an edge, so this one goes to the middle of where the two overlap.
  const [top, bottom] = [Math.max(key.y, box.y), Math.min(key.y + key.height, box.y + box.height)];
  await page.touchscreen.tap(key.x + key.width / 2, (top + bottom) / 2);
  await page.clock.resume();
  for (const digit of ["7", "7", "4"]) await button(page, digit).tap();
  await expect(guessField(page)).toHaveValue("774");
});

test("the big screen has room for 35 full names, and shows whose time is running", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Maximiliana Okafor", { as: "spectator" });
  await fill(code, FULL_NAMES, socketPlayer);
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  const expectWhole = async (list: string) => {
    await expect(rowsOf(screen, list)).toHaveCount(35);
    await expectTidy(screen, `35 in ${list}`);
  };
  await expectWhole("Players");
  await start(host);
  await expectWhole("The race");
  await ok(host.request("round:end", { code, round: 1 }));
  await expect(heading(screen, "Nobody won this round")).toBeVisible();

  const tournament = {
    game: "sum15",
    settings: { countdownSeconds: 0 },
    options: { pairing: "all" },
  } as const;
  await ok(host.request("room:configure", { code, ...tournament }));
  await start(host);
  await expect(rowsOf(screen, "Games").getByRole("timer")).toHaveCount(18);
  await expectTidy(screen, "tables");
});
