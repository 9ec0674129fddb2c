import { ok, openRoom, playTable, race, start } from "./testing/crowd.ts";
import { ENGINES } from "./testing/engines.ts";
import { expect, test } from "./testing/fixtures.ts";

test(
  "a phone joins, races and plays Sum-15",
  { tag: "@engines" },
  async ({ site, socketPlayer }, { project }) => {
    const host = socketPlayer();
    const code = await openRoom(host, "Ana");
    const page = await ENGINES[project.name]();
    const soon = (action: () => unknown) => expect(action).toPass({ timeout: 20_000, intervals: [100] });
    const press = (name: string) =>
      soon(() => page.click(`//button[normalize-space() = "${name}" or @aria-label = "${name}"]`));
    const text = () => page.evaluate('document.querySelector("main")?.textContent ?? ""');
    const range = () =>
      page.evaluate(
        `document.querySelector('[aria-label^="Still possible"]')?.getAttribute("aria-label") ?? ""`,
      );
    try {
      await page.open(`${site.localUrl}/r/${code}`);
      await soon(() => page.type("//input[@autocomplete = 'nickname']", "Ben"));
      await soon(() => page.click("//button[@type = 'submit']"));
      await host.until(({ players }) => players.some(({ name }) => name === "Ben"));

      await start(host);
      await expect.poll(range).toMatch(/1.*100/);
      while (!(await text()).includes("Correct!")) {
        const before = await range();
        const [low, high = low] = before.match(/\d+/g).map(Number);
        for (const key of [...String(Math.floor((low + high) / 2)), "Guess"]) await press(key);
        await expect
          .poll(async () => (await text()).includes("Correct!") || (await range()) !== before)
          .toBe(true);
      }
      await race(host);
      await expect.poll(text).toContain("Fair round");

      await ok(host.request("room:configure", { code, game: "sum15", settings: { countdownSeconds: 0 } }));
      await start(host);
      const rival = playTable(host);
      const tile = `document.querySelector('button[aria-label^="Pick"]')`;
      for (;;) {
        const { round } = await host.until(({ round, you }) => round.outcome || round.turn !== you.id);
        if (round.outcome) break;
        await expect.poll(text).toContain("Your turn");
        expect(await page.evaluate(`${tile}.offsetHeight`)).toBeGreaterThan(44);
        const free = [5, 1, 2, 3, 4, 6, 7, 8, 9].find((value) => !round.picks.includes(value));
        await soon(async () => {
          await press(`Pick ${free}`);
          await expect.poll(() => host.room.round.picks, { timeout: 1_000 }).toContain(free);
        });
      }
      await rival;
      await expect.poll(text).toMatch(/Ana wins!|It's a draw!/);
    } finally {
      await page.close();
    }
  },
);
