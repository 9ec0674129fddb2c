import { fill, openRoom } from "./testing/crowd.ts";
import { expect, startSite, test } from "./testing/fixtures.ts";
import {
  button,
  choose,
  chooseMode,
  createRoom,
  giveName,
  guess,
  heading,
  joinAs,
  playWithAnyone,
  press,
  rowsOf,
  toggle,
} from "./testing/play.ts";
import { startPrefixProxy } from "./testing/prefix-proxy.ts";

test("two people called Sam are told apart, and a name stays text", async ({ visit, socketPlayer }) => {
  const code = await openRoom(socketPlayer(), "Sam");
  const second = await joinAs(await visit(`/r/${code}`), "Sam");
  await fill(code, ["<img src=x>"], socketPlayer);
  await expect(heading(second, "You're in, Sam (2)!")).toBeVisible();
  await expect(rowsOf(second, "Players").locator("bdi")).toHaveText(["Sam", "Sam (2)", "<img src=x>"]);
});

test("a wrong code and a bad name each say what to do", async ({ visit, socketPlayer }) => {
  const code = await openRoom(socketPlayer(), "Ana");
  const page = await visit();
  for (const [typed, message] of [
    ["BCD", "5 to 8 letters"],
    ["BBBBBBBB", "No room has that code"],
  ]) {
    await page.getByLabel("Got a room code?").fill(typed);
    await button(page, "Join").click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText(message);
  }
  await page.goto(`/r/${code}`);
  for (const [typed, message] of [
    [" ", "Enter a name."],
    ["shit", "cannot be used here"],
  ]) {
    await giveName(page, typed);
    await expect(page.getByRole("main").getByRole("alert")).toContainText(message);
  }
  await joinAs(page, "Cassandra");
});

test("a name is asked once, and a device switches between its players in every tab", async ({
  visit,
  socketPlayer,
}) => {
  const [code, earlier] = [await openRoom(socketPlayer(), "Ana"), await openRoom(socketPlayer(), "Di")];
  const shared = await joinAs(await visit(`/r/${earlier}`), "Ben");
  await shared.goto(`/r/${code}`);
  await expect(shared.getByText("Playing as Ben.")).toBeVisible();
  await button(shared, "Join").click();
  await expect(heading(shared, "You're in, Ben!")).toBeVisible();

  const tab = await shared.context().newPage();
  await tab.goto("/");
  await press(shared, "Menu", "Switch player", "New player");
  await joinAs(shared, "Cleo");
  await expect(rowsOf(shared, "Players")).toContainText([/Ana/, /Ben.*away/, /Cleo/]);
  await expect(tab.getByText("Playing as Cleo.")).toBeVisible();

  await press(tab, "Switch player", "Ben");
  await expect(heading(shared, "You're in, Ben!")).toBeVisible();

  // Safari clears this after a week without a visit.
  await tab.close();
  await shared.evaluate(() => localStorage.clear());
  await shared.reload();
  await expect(heading(shared, "You're in, Ben!")).toBeVisible();
  await press(shared, "Menu", "Switch player", "Forget Cleo", "Yes, forget");
  await expect(rowsOf(shared, "Players on this device")).toHaveText([/Ben/]);
});

test("back keeps the seat, forward returns to it, and leaving gives it up", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const page = await visit();
  await page.getByLabel("Got a room code?").fill(code);
  await button(page, "Join").click();
  await joinAs(page, "Ben");

  await page.goBack();
  await expect(page.getByRole("link", { name: `Back to room ${code}` })).toBeVisible();
  await host.until(({ players }) => players[1]?.connected === false);
  await page.goForward();
  await expect(heading(page, "You're in, Ben!")).toBeVisible();
  await host.until(({ players }) => players[1]?.connected);

  for (const name of ["Menu", "Leave the room", "Yes, leave"]) await button(page, name).click();
  await expect(page).toHaveURL("/");
  await host.until(({ players }) => players.length === 1);
});

test("a bot is offered after ten seconds of looking for anyone", async ({ visit }) => {
  const page = await visit("/healthz");
  await page.clock.install();
  await page.goto("/");
  await playWithAnyone(page, "Ana", "Guessing race");
  await expect(heading(page, "Looking for a rival")).toBeVisible();
  await expect(button(page, "Medium")).toBeHidden();
  await page.clock.fastForward(10_000);
  await button(page, "Medium").click();
  await expect(rowsOf(page, "The race")).toContainText([/Ana/, /Robo.*bot/]);
});

test("over plain HTTP, and with no storage, a room is made and its link copied", async ({ visit, site }) => {
  const page = await visit();
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const code = await createRoom(page, "Ana");
  await button(page, "Copy link").click();
  await button(page, "Menu").click();
  await page.getByLabel("Your name").clear();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByLabel("Your name")).toHaveValue(`${site.url}/r/${code}`);
});

test("a host on localhost hands out an address that phones can reach", async ({ visit, site }) => {
  const page = await visit("/", { baseURL: site.localUrl });
  const detected = ["http://192.168.1.20:3000", "http://10.0.0.7:3000"];
  await page.route("**/api/addresses", (route) => route.fulfill({ json: { publicUrl: null, detected } }));
  const code = await createRoom(page, "Ana");
  await expect(page.getByRole("img", { name: `QR code for ${detected[0]}/r/${code}` })).toBeVisible();
  await button(page, "Can't join?").click();
  await page.getByRole("radio", { name: "10.0.0.7:3000" }).check();
  await button(page, "Close").click();
  await expect(page.getByRole("img", { name: `QR code for ${detected[1]}/r/${code}` })).toBeVisible();
});

test("the page works under a base path, behind a proxy that blocks WebSockets", async ({ visit }) => {
  const proxy = await startPrefixProxy("/games");
  const site = await startSite("sqlite", { PUBLIC_URL: proxy.url });
  proxy.forwardTo(site.localUrl);
  try {
    const host = await visit("/games/", { baseURL: proxy.url });
    const code = await createRoom(host, "Ana");
    await expect(host.getByRole("img", { name: `QR code for ${proxy.url}/r/${code}` })).toBeVisible();
    const guest = await joinAs(await visit(`/games/r/${code}`, { baseURL: proxy.url }), "Ben");
    await chooseMode(host, "Sum-15");
    await expect(guest.getByRole("heading", { name: "Sum-15" })).toBeVisible();
    await guest.getByRole("link", { name: "Numberhall home" }).click();
    await expect(guest).toHaveURL(`${proxy.url}/`);
  } finally {
    await site.stop();
    proxy.close();
  }
});

test("the page has a manifest, icons and a link preview", async ({ visit, site, request }) => {
  const page = await visit("/r/BBBBBBBB");
  const pathOf = (selector: string) =>
    page.locator(selector).evaluate((tag: any) => new URL(tag.href ?? tag.content).pathname);
  const manifest = await (await request.get(site.localUrl + (await pathOf("link[rel=manifest]")))).json();
  const images = [
    ...manifest.icons.map(({ src }: { src: string }) => `/${src}`),
    await pathOf("link[rel=apple-touch-icon]"),
    await pathOf("meta[property='og:image']"),
  ];
  for (const path of images)
    expect((await request.get(site.localUrl + path)).headers()["content-type"]).toMatch(/^image/);
});

test("the chosen look is remembered, and sound plays only once it is switched on", async ({ playSolo }) => {
  const page = await playSolo("Ana");
  await button(page, "Menu").click();
  await choose(page, "Look", "Dark");
  await page.addInitScript(() => {
    Object.assign(window, { notes: 0 });
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => void (window as any).notes++;
  });
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 18, 58)");
  await guess(page, 50);
  expect(await page.evaluate("notes")).toBe(0);
  await button(page, "Menu").click();
  await toggle(page, "Sound").click();
  await expect.poll(() => page.evaluate("notes")).toBeGreaterThan(0);
});
