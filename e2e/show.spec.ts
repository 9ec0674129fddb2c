import type { Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, inRound, NAMES, ok, openRoom, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, heading, joinAs, rowsOf } from "./testing/play.ts";
import { PROJECTOR } from "./testing/projector.ts";

test("a player picks a free character, everyone sees it, and it goes with them to the next room", async ({
  visit,
  socketPlayer,
}) => {
  const [host, nextHost] = [socketPlayer(), socketPlayer()];
  const [code, nextCode] = [await openRoom(host, "Ana"), await openRoom(nextHost, "Cy")];
  await ok(host.request("room:character", { code, character: "fox" }));
  await ok(nextHost.request("room:character", { code: nextCode, character: "fox" }));
  const phone = await joinAs(await visit(`/r/${code}`), "Ben");
  const { players } = await host.until((room) => room.players.length === 2);
  const wanted = players[1]!.character === "panda" ? "Koala" : "Panda";

  await button(phone, /change your character/)
    .first()
    .click();
  await expect(button(phone, "Fox: Ana has it")).toBeDisabled();
  await expectAccessible(phone, "picking a character");
  await button(phone, wanted).click();
  await expect(phone.getByRole("dialog")).toBeHidden();
  await host.until((room) => room.players[1]!.character === wanted.toLowerCase());

  await phone.goto(`/r/${nextCode}`);
  await button(phone, "Join").click();
  await nextHost.until((room) => room.players[1]?.character === wanted.toLowerCase());
});

/** Whether sound is coming out of the page just now. */
const isSounding = (page: Page) => expect.poll(() => page.evaluate("window.isSounding?.() ?? false"));

function listenToSpeakers() {
  const { connect } = AudioNode.prototype as any;
  AudioNode.prototype.connect = function (this: AudioNode, target: any) {
    if (target instanceof AudioDestinationNode) {
      const ear: AnalyserNode = connect.call(this, new AnalyserNode(this.context, { fftSize: 16_384 }));
      const samples = new Float32Array(ear.fftSize);
      (window as any).isSounding = () => {
        ear.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.005);
      };
    }
    return connect.call(this, target);
  };
}

test("the big screen plays from one tab only, stops for a pause, and remembers its mute", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const code = await openRoom(host, "Ana");
  const first = await visit("/healthz", PROJECTOR);
  await first.context().addInitScript(listenToSpeakers);
  const show = async (page: Page) => {
    await page.goto(`/screen/${code}`);
    await rowsOf(page, "Players").click();
    await isSounding(page).toBe(true);
    return page;
  };
  await show(first);
  const second = await show(await first.context().newPage());
  await isSounding(first).toBe(false);
  await second.close({ runBeforeUnload: true });
  await isSounding(first).toBe(true);

  await start(host);
  await ok(host.request("room:pause", { code }));
  await isSounding(first).toBe(false);
  await button(first, "Mute").click();
  await first.reload();
  await expect(button(first, "Unmute")).toBeVisible();
});

test("in a classroom the podium builds up, places five, and has the rest in the order of their names", async ({
  visit,
  socketPlayer,
}) => {
  const host = socketPlayer();
  const options = { classroom: true, rounds: 3, advance: "host" } as const;
  const code = await openRoom(host, "Ms Rao", { as: "spectator", options });
  const pupils = await fill(code, NAMES.slice(0, 8).reverse(), socketPlayer);
  await start(host);
  for (const pupil of pupils.slice(0, -1)) await inRound(pupil, 1).then(() => race(pupil));
  await ok(host.request("round:end", { code, round: 1 }));
  const screen = await visit(`/screen/${code}`, { ...PROJECTOR, reducedMotion: "no-preference" });
  await expect(rowsOf(screen, "Match leaders")).toHaveCount(5);
  const headings = await screen.evaluateHandle(() => {
    const seen = new Set<string | undefined>();
    const note = () => seen.add(document.querySelector<HTMLElement>("h1")?.textContent?.trim());
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    return seen;
  });

  await ok(host.request("room:end-match", { code }));
  await expect(heading(screen, "Hiro wins the match!")).toBeVisible({ timeout: 15_000 });
  expect(
    (await headings.evaluate((seen) => [...seen])).slice(-4).map((text) => text!.replace(/\p{Cf}/gu, "")),
  ).toEqual(["The results are in!", "In third place…", "And the winner is…", "Hiro wins the match!"]);
  await expect(rowsOf(screen, "Podium")).toHaveText([/Hiro/, /Grace/, /Finn/]);
  await expect(rowsOf(screen, "Runners-up")).toHaveText([/4\s*Elif/, /5\s*Dev/]);
  await expect(rowsOf(screen, "Players")).toHaveText(["Ana", "Ben", "Chloé"]);
});
