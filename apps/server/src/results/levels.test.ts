import { nextLevel } from "@numberhall/rules";
import { chooseSteps } from "@numberhall/rules/target";
import { expect, test } from "vitest";
import { ok, player, startSite } from "../testing/site.ts";

test("a profile keeps the best at each level that was played alone, and not in practice or in company", async () => {
  const { url } = await startSite();
  const [ana, ben] = [player(url), player(url)];
  async function play(level: number, care: "perfect" | "first", { options = {}, guest = false } = {}) {
    const settings = { level, countdownSeconds: 0 };
    const { code } = (
      await ok(ana.request("room:create", { name: "Ana", game: "target", settings, options }))
    ).room;
    const { round } = (await ok(ana.request("round:start", { code }))).room as any;
    if (guest) await ok(ben.request("room:join", { code, name: "Ben" }));
    await ok(
      ana.request("round:act", {
        code,
        round: 1,
        action: "submit",
        steps: chooseSteps(round, care, () => 0),
      }),
    );
    await ok(ana.request("round:end", { code, round: 1 }));
    await ana.until((room) => room.code === code && room.round?.replayId);
  }
  await play(2, "perfect");
  await play(2, "first");
  await play(3, "perfect", { options: { practice: true } });
  await play(4, "perfect", { guest: true });
  const bestsOf = async () => (await ok(ana.request("player:history", {}))).history;
  await expect.poll(async () => (await bestsOf()).rounds).toBeGreaterThanOrEqual(3);
  const { bests, playerId } = await bestsOf();
  expect(bests).toEqual({ "target/2": 100 });
  expect(await (await fetch(`${url}/api/players/${playerId}`)).json()).not.toHaveProperty("bests");
});

test.each([
  [{}, "1"],
  [{ "target/1": 79 }, "1"],
  [{ "target/2": 80 }, "3"],
  [{ "target/1": 100, "target/3": 95 }, "2"],
  [{ "target/1": 100, "target/2": 100, "target/3": 95 }, undefined],
])("after %j the next level is %s", (bests, next) => {
  expect(nextLevel(bests, "target", ["1", "2", "3"])).toBe(next);
});
