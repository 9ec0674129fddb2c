import { chooseGuess } from "@numberhall/rules/guess";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { startRedis } from "../testing/processes.ts";
import { ok, party, player, refusal, solve, startSite, timeless } from "../testing/site.ts";
import { getJson } from "../testing/wins.ts";

let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());
afterEach(() => vi.useRealTimers());

const WIDE = { difficulty: "custom", min: 1, max: 1e9, maxAttempts: 40, secrets: "own", lastCallSeconds: 0 };

test.each(["the embedded store", "Redis"])(
  "the Sprint board on %s puts more secrets first",
  async (store) => {
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
    const { url } = await startSite(store === "Redis" ? { REDIS_URL: redis.url } : {});
    const { code, players, start } = await party(url, ["Ann", "Ben", "Cy"], {
      settings: { variant: "sprint" },
    });
    await start();
    for (const [index, [secrets, gapMs]] of [
      [2, 600],
      [3, 600],
      [4, 0],
    ].entries()) {
      const client = players[index];
      while ((client.room.round as any).standing.found < secrets) {
        vi.setSystemTime(Date.now() + gapMs);
        await ok(client.move(chooseGuess(client.room.round as never, "perfect", () => 0)));
      }
    }
    vi.setSystemTime(Date.now() + 90_000);
    // Any request makes the room look at its clock, which it then extends. A guess in range could still find a secret.
    expect(await refusal(players[0].move(0))).toBe("invalid_move");
    await Promise.all(players.map((each) => each.until(({ round }) => round.replayId)));
    for (const period of ["day", "week", "all"])
      expect((await getJson(url, `/api/leaderboard?board=sprint&period=${period}`)).rows).toMatchObject([
        { name: "Ben", found: 3 },
        { name: "Ann", found: 2 },
      ]);
    expect(players[2].room.round).toMatchObject({
      standing: { place: 1 },
      unrankedMessage: { key: "rules.tooQuick" },
    });

    // A sprint's range is the player's own, and must not linger once the room plays something else.
    await ok(
      players[0].request("room:configure", { code, settings: { difficulty: "hard", countdownSeconds: 0 } }),
    );
    await start();
    const patched = players[1].room;
    expect(patched.round).toMatchObject({ max: 1000, maxAttempts: 5 });
    const { room } = await ok(players[1].request("room:sync", { code }));
    expect(timeless(patched).round).toEqual(timeless(room).round);
  },
);

test("only a player who is done watches the others' guesses, and they come live", async () => {
  const { url } = await startSite();
  const { code, players, ids, start } = await party(url, ["Ann", "Ben", "Cy"], { settings: WIDE });
  const [ann, ben, cy] = players;
  const spectator = player(url);
  await ok(spectator.request("room:join", { code, name: "Dee", as: "spectator" }));
  await start();
  await ok(ann.request("round:resign", { code, round: 1 }));
  await ok(ben.move(123_456_789));
  await ann.until(
    ({ round }: any) => round.rivals.find(({ playerId }) => playerId === ids[1]).guesses.length === 1,
  );
  for (const other of [cy, spectator])
    expect(JSON.stringify(await ok(other.request("room:sync", { code })))).not.toContain("123456789");
});

test("the host alone gets the report, opens a review, and projects it without a name", async () => {
  const { url } = await startSite();
  const { code, players, ids, start } = await party(url, ["Ann", "Ben", "Cy", "Dee"], {
    settings: { ...WIDE, max: 1e6, win: "accuracy" },
    options: { rounds: 2 },
  });
  const [host, ben, cy] = players;
  expect(await refusal(host.request("room:report", { code }))).toBe("not_found");
  await start();
  await solve(host);
  for (const value of [1, 11, 21, 31]) await ok(ben.move(value));
  const { result } = await ok(cy.move(500_000));
  const away = (result as any).feedback === "low" ? -1 : 1;
  for (const step of [7, 100]) await ok(cy.move(500_000 + away * step));
  await ok(host.request("round:end", { code, round: 1 }));

  const { report } = await ok(host.request("room:report", { code }));
  expect(report.rows.map(({ name, accuracy, wasted, habit }) => [name, accuracy, wasted, habit])).toEqual([
    ["Dee", undefined, 0, undefined],
    ["Ben", 0, 0, "tens"],
    ["Cy", 33, 2, "ignores"],
    ["Ann", 100, 0, "halves"],
  ]);
  const subject = { code, round: 1, playerId: ids[1] };
  for (const name of ["room:report", "room:review", "room:project"] as const)
    expect(await refusal(cy.request(name, subject)), name).toBe("not_host");
  const { review } = await ok(host.request("room:review", subject));
  expect(review).toMatchObject({ racers: [{ guesses: [1, 11, 21, 31] }] });

  await ok(host.request("room:project", subject));
  const { projected, match } = await cy.until((room) => room.projected);
  expect(projected).toEqual(review);
  expect(JSON.stringify(projected)).not.toMatch(new RegExp(`Ben|${ids[1]}`));
  expect(match.nextAt).toBeUndefined();
  await ok(host.request("room:project", { code }));
  await cy.until((room) => !room.projected && room.match.nextAt);

  const file: any = await ok(host.request("room:export", { code, format: "json" }));
  expect(JSON.parse(file.content).rows).toContainEqual(
    expect.objectContaining({ name: "Ben", guesses: "1, 11, 21, 31", accuracy: 0 }),
  );
});

test("a patched view stays right as a Party match goes straight from one game to another", async () => {
  const { url } = await startSite();
  const { code, players } = await party(url, ["Ann", "Ben"], { options: { party: true, rounds: 20 } });
  const [host, guest] = players;
  const games = new Set();
  for (let round = 1; round <= 12; round++) {
    await ok(host.request("round:start", { code }));
    const patched = await guest.until((room) => room.round?.number === round);
    const { room } = await ok(guest.request("room:sync", { code }));
    expect(timeless(patched).round).toEqual(timeless(room).round);
    games.add(room.game);
    await ok(host.request("round:end", { code, round }));
  }
  expect(games.size).toBeGreaterThanOrEqual(3);
});
