// What people do on the page, through the controls that they would use.

import { connect } from "@numberhall/client";
import { expect, type Page } from "@playwright/test";

export type Game = "Guessing race" | "Estimate" | "Target" | "Clues" | "Sum-15" | "Bluff";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, level: 1 });
export const toggle = (page: Page, name: string) => page.getByRole("switch", { name, exact: true });
export const announcements = (page: Page) => page.getByRole("log", { name: "Announcements" });
export const guessField = (page: Page) => page.getByRole("textbox", { name: "Your guess" });
export const ownGuesses = (page: Page) =>
  page.getByRole("list", { name: "Your guesses" }).getByRole("listitem");
export const rowsOf = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");

/** Makes this a device that has played before, under that name. One with no storage stays a newcomer's. */
export async function knownAs(page: Page, name: string) {
  await expect.poll(() => tokenOf(page)).not.toBeNull();
  const token = await tokenOf(page);
  if (!token) return;
  await page.evaluate(
    async ({ token, name }) => {
      localStorage.setItem("numberhall:name", name);
      const [headers, body] = [{ "Content-Type": "application/json" }, { players: [{ token, name }] }];
      if (!localStorage.getItem("numberhall:others"))
        await fetch("api/device/players", { method: "PUT", headers, body: JSON.stringify(body) });
    },
    { token, name },
  );
}

/** Null until the page has one and has copied it to its cookie, and empty if it cannot store one. */
const tokenOf = (page: Page) =>
  page.evaluate(() => {
    try {
      localStorage.setItem("probe", "");
      localStorage.removeItem("probe");
      return localStorage.getItem("numberhall:backed-up") && localStorage.getItem("numberhall:token");
    } catch {
      return "";
    }
  });

/** In a lobby, or in the settings. */
export async function chooseMode(page: Page, mode: string) {
  await button(page, /Change$/).click();
  const modes = page.getByRole("dialog", { name: "Choose a game" });
  await modes.getByRole("button", { name: mode, exact: true }).click();
  await expect(modes).toBeHidden();
}

/** From the home screen to a lobby for that mode. */
export async function withFriends(page: Page, mode: string) {
  await button(page, /^With friends/).click();
  await chooseMode(page, mode);
}

/** From the home screen to a mode's levels, and the other ways to play it. */
export async function openOptions(page: Page, mode: string) {
  await press(page, /^On your own/, new RegExp(`options for ${mode}$`));
}

/** From the home screen to the wait for a stranger. */
export async function playWithAnyone(page: Page, name: string, game: Game) {
  await knownAs(page, name);
  await openOptions(page, game);
  await press(page, "Play with anyone");
  await expect(button(page, /^Invite to/)).toBeVisible();
}

/** The page has no control for the countdown, so this sets it as a script would, with the room's other settings as usual. */
export async function setCountdown(page: Page, countdownSeconds: number) {
  const [token, { port, pathname }] = [await tokenOf(page), new URL(page.url())];
  if (!token || !pathname.startsWith("/r/")) return;
  const script = connect(`http://127.0.0.1:${port}`, { token });
  const answer = await script.request("room:configure", {
    code: pathname.slice(3),
    settings: { countdownSeconds },
  });
  script.close();
  expect(answer).toMatchObject({ ok: true });
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

export async function choose(page: Page, group: string, option: string | RegExp) {
  await page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name: option }).check();
}

/** From the home screen of a device with no name yet, to a lobby with no countdown. Returns the code. */
export async function createRoom(page: Page, name: string, game: Game = "Guessing race") {
  await knownAs(page, name);
  await withFriends(page, game);
  await setCountdown(page, 0);
  await page.getByText("More settings").click();
  return page.url().split("/").at(-1)!;
}

/** From the screen that an invite link opens. */
export async function joinAs(page: Page, name: string) {
  await giveName(page, name);
  await expect(button(page, /^Invite to/)).toBeVisible();
  return page;
}

/** From the home screen of a device with no name yet. `way` is a level, or one of the race's other modes. */
export async function playAlone(
  page: Page,
  name: string,
  game: Game,
  way: string,
  { practice = false } = {},
) {
  await knownAs(page, name);
  const isMode = ["Sprint", "One lie", "Digits"].includes(way);
  await openOptions(page, isMode ? way : game);
  if (!isMode) await page.getByRole("radio", { name: way }).check();
  if (practice) await toggle(page, "Practice").click();
  await press(page, "Play");
  await expect(button(page, /^Invite to/)).toBeVisible();
}

/** Makes a guess that will be accepted, and returns what the page says of it. */
export async function guess(page: Page, value: number) {
  await guessField(page).fill(String(value));
  const before = await ownGuesses(page).count();
  await page.keyboard.press("Enter");
  const text = await ownGuesses(page).nth(before).textContent();
  return text!.includes("Correct!") ? "correct" : text!.includes("Too low!") ? "low" : "high";
}

/** The numbers that the number line still leaves open. */
export async function openRange(page: Page) {
  const label = await page.getByRole("img", { name: /^Still possible/ }).getAttribute("aria-label");
  const [low, high = low] = label!.replaceAll("−", "-").match(/-?\d+/g)!.map(Number);
  return { low: low!, high: high! };
}

/** Halves the number line until the secret is found, and returns the secret. */
export async function solve(page: Page) {
  for (;;) {
    const { low, high } = await openRange(page);
    const value = Math.floor((low + high) / 2);
    if ((await guess(page, value)) === "correct") return value;
  }
}

export async function pick(page: Page, value: number) {
  await expect(heading(page, "Your turn")).toBeVisible();
  await button(page, `Pick ${value}`).click();
  await expect(button(page, `Pick ${value}`)).toBeHidden();
}

/** The two players of Sum-15, the first mover first. */
export async function inTurnOrder(a: Page, b: Page) {
  const turn = await heading(a, /turn$/).textContent();
  return turn === "Your turn" ? ([a, b] as const) : ([b, a] as const);
}

export const marker = (page: Page) => page.getByRole("slider", { name: /^Your marker/ });

/** Taps Estimate's line this share of the way along. */
export async function moveMarker(page: Page, share: number) {
  const line = marker(page).locator("..").locator(".rail");
  const { width, height } = (await line.boundingBox())!;
  // The marker itself may lie under the finger, so it is the pad around both that takes the tap.
  await marker(page).locator("..").hover();
  await line.click({ position: { x: share * width, y: height / 2 }, force: true });
}

export async function estimate(page: Page, share: number) {
  await moveMarker(page, share);
  await button(page, "Lock it in").click();
}

export const tiles = (page: Page) => page.getByRole("group", { name: "Tiles" }).getByRole("button");
const SIGN_NAMES = { "+": "plus", "-": "minus", "*": "times", "/": "divided by" };

/** Taps Target's steps, each as a tile, a sign and another tile. */
export async function merge(page: Page, ...steps: (readonly [number, keyof typeof SIGN_NAMES, number])[]) {
  const tile = (value: number, pressed?: boolean) =>
    page
      .getByRole("group", { name: "Tiles" })
      .getByRole("button", { name: `${value}`, exact: true, pressed, disabled: false });
  for (const [left, sign, right] of steps) {
    await tile(left).first().click();
    await button(page, SIGN_NAMES[sign]).click();
    await tile(right, false).first().click();
  }
}

/** A number on a player's own grid in Clues, whether or not it is crossed out. */
export const square = (page: Page, value: number) =>
  page
    .getByRole("grid")
    .getByRole("button")
    .nth(value - 1);

/** Proposes a number in Clues, while several are left on the grid. */
export async function propose(page: Page, value: number) {
  await button(page, "Pick a number").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: `${value}`, exact: true })
    .click();
}

/** Presses these buttons one after another. */
export async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

/** All that the browser holds for the page: its storage, its history entry and its cookie's players. */
export const heldBy = (page: Page) =>
  page.evaluate(async () => ({
    keys: Object.keys({ ...localStorage, ...sessionStorage }).sort(),
    text: JSON.stringify([
      [localStorage, sessionStorage, history.state, location.href],
      await (await fetch("api/device/players")).json(),
    ]),
  }));

export const endRound = (host: Page) => press(host, "Host controls", "End the round", "Yes, end the round");
