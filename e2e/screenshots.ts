// Plays a short evening on the built product and writes the pictures in docs/images.

import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { connect, type Client } from "@numberhall/client";
import { seededRandom } from "@numberhall/rules";
import { chromium, type Page } from "@playwright/test";
import { TESTED_GAMES } from "../apps/server/src/testing/audiences/games.ts";
import { ensureChromium } from "../scripts/checks/programs.mjs";
import { LAUNCH_OPTIONS } from "./testing/browser.ts";
import { fill, inRound, NAMES, ok, race, start } from "./testing/crowd.ts";
import { startSite } from "./testing/fixtures.ts";
import { button, createRoom, guess, joinAs, openRange, press, rowsOf, toggle } from "./testing/play.ts";
import { playTerm } from "./testing/term.ts";

/** Only shown, never contacted: what a laptop on a home network would offer. */
const PUBLIC_URL = "http://192.168.1.20:3000";

const executablePath = (await ensureChromium()).CHROMIUM_PATH;
const site = await startSite("sqlite", { PUBLIC_URL });
const browser = await chromium.launch({ ...LAUNCH_OPTIONS, executablePath });
const clients: Client[] = [];
const newPlayer = (options?) => clients[clients.push(connect(site.localUrl, options)) - 1]!;

async function open(path: string, width: number, height: number, deviceScaleFactor = 1) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    reducedMotion: "reduce",
  });
  await page.goto(site.url + path);
  return page;
}

async function capture(page: Page, name?: string) {
  await page.evaluate(() => document.fonts.ready);
  const path = name && fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  return `data:image/png;base64,${(await page.screenshot({ path, omitBackground: true })).toString("base64")}`;
}

/** The projector and a phone side by side. */
async function compose(name: string, screen: string, phone: string) {
  const page = await browser.newPage({ viewport: { width: 1340, height: 616 } });
  await page.setContent(`
    <style>
      body { display: flex; gap: 20px; justify-content: center; margin: 6px 0; }
      img { height: 576px; border: 12px solid #221a4b; border-radius: 24px; }
      img + img { border-width: 12px 8px; border-radius: 34px; }
    </style>
    <img src="${screen}" style="width: 968px"><img src="${phone}">`);
  await capture(page, name);
}

async function lesson() {
  const screen = await open("/", 1076, 640, 0.9);
  const code = await createRoom(screen, "Ms Rao");
  await toggle(screen, "Classroom").click();
  await screen
    .getByRole("group", { name: "Rounds" })
    .getByRole("button", { name: "More" })
    .click({ clickCount: 2 });
  await screen.getByRole("status").getByText("3").waitFor();
  await screen.goto(`${site.url}/screen/${code}`);

  const phone = await joinAs(await open(`/r/${code}`, 360, 700), "Maya");
  const pupils = await fill(code, NAMES.slice(0, 13), newPlayer);
  await rowsOf(screen, "Players").nth(13).waitFor();
  await capture(screen, "lobby");

  await button(screen, "Start").click();
  let found = false;
  for (let made = 0; made < 2 && !found; made++) {
    const { low, high } = await openRange(phone);
    found = (await guess(phone, Math.floor((low + high) / 2))) === "correct";
  }
  for (const [index, pupil] of pupils.entries()) {
    await inRound(pupil, 1);
    await (index % 5 === 1 ? race(pupil) : race(pupil, "medium", 1 + (index % 4)));
  }
  await rowsOf(screen, "The race").last().filter({ hasNotText: "so far: 0" }).waitFor({ state: "attached" });
  await compose("race", await capture(screen), await capture(phone));
}

async function friends(creation: object) {
  const host = newPlayer();
  const { code } = (await ok(host.request("room:create", { name: "Kim", game: "bluff", ...creation }))).room;
  const others = await fill(code, NAMES.slice(0, 3), newPlayer);
  return { code, host, others, screen: await open(`/screen/${code}`, 1076, 640, 0.9) };
}

async function bluff() {
  const { code, host, others, screen } = await friends({ settings: { countdownSeconds: 0 } });
  const phone = await joinAs(await open(`/r/${code}`, 360, 700), "Maya");
  const act = (fields: object) => ok(host.request("round:act", { code, round: 1, ...fields }));
  await ok(host.request("round:start", { code }));
  await act({ action: "hide", value: 63 });
  for (const [index, value] of [50, 75, 58, 54].entries()) {
    const { round } = await host.until((room) => room.round.stage === "guessing");
    const guesser = others.find((other) => other.identity.playerId === round.turn);
    if (guesser) await ok(guesser.request("round:move", { code, round: 1, value }));
    else await press(phone, ...String(value), "Guess");
    await host.until((room) => room.round.stage === "answering");
    await act({ action: "answer", attempt: index + 1, lie: value === 58 });
  }
  for (const page of [screen, phone]) await page.getByRole("img", { name: /55–57/ }).waitFor();
  await compose("bluff", await capture(screen), await capture(phone));
}

/** The host skips all that is only to be watched. */
async function party() {
  const { code, host, others, screen } = await friends({ options: { party: true } });
  others.push(...(await fill(code, ["Maya"], newPlayer)));
  const random = seededRandom(1);
  await start(host);
  while (!host.room!.match.over) {
    const { phase, round } = host.room!;
    if (phase !== "playing") await host.request("round:skip", { code, round: round!.number });
    for (const [index, friend] of [host, ...others].entries()) {
      const { game, phase, round, you } = friend.room!;
      const level = index % 2 === 0 ? "medium" : "easy";
      const move = phase === "playing" && TESTED_GAMES[game].move(round, you.id, level, random);
      if (move) await friend.request(move[0], { code, round: round!.number, ...move[1] });
    }
    await delay(400);
  }
  await screen.getByRole("heading", { name: /the match!$/ }).waitFor();
  await capture(screen, "party");
}

async function progress() {
  const teacher = await open("/", 1136, 1000, 0.85);
  const token = await (
    await teacher.waitForFunction(() => localStorage.getItem("numberhall:token"))
  ).jsonValue();
  const { id } = await playTerm(newPlayer({ token }), newPlayer, async (week) => {
    await site.kill();
    await site.restartIn(7 * week);
    return Date.now() + 7 * week * 86_400_000;
  });
  await teacher.goto(`${site.url}/g/${id}/progress`);
  await teacher.getByRole("grid").waitFor();
  await capture(teacher, "progress");
}

try {
  await lesson();
  await bluff();
  await party();
  await progress();
  console.log("Wrote the pictures in docs/images.");
} finally {
  for (const client of clients) client.close();
  await browser.close();
  await site.stop();
}
