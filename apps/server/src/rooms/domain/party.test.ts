import { describe, expect, test } from "vitest";
import { evening } from "./testing/evening.ts";
import type { Friend } from "./testing/friends.ts";
import { playParty } from "./testing/party.ts";

const friendsOf = (count: number, first: Partial<Friend> = {}): Friend[] =>
  Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    ms: [3_000, 7_000],
    care: "medium",
    ...(index === 0 && first),
  }));

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A shared win counts for its share. The shares of time are of all the matches together. */
function simulate(first: Partial<Friend>, count: number) {
  const matches = Array.from({ length: count }, (_, seed) => playParty(friendsOf(5, first), seed + 1));
  const of = (figure: (match: (typeof matches)[number]) => number) => mean(matches.map(figure));
  const ms = of((match) => match.ms);
  return {
    minutes: ms / 60_000,
    shared: of(({ spent }) => spent.shared) / ms,
    engaged: of(({ spent }) => spent.engaged) / ms,
    idleInBluffMs: Math.max(...matches.map(({ spent }) => spent.longestIdle.bluff)),
    idleElsewhereMs: Math.max(...matches.map(({ spent }) => spent.longestIdle.elsewhere)),
    idleLongElsewhere: of(({ spent }) => Number(spent.longestIdle.elsewhere > 15_000)),
    wins: of(({ winners }) => (winners.includes("p0") ? 1 / winners.length : 0)),
    overtaken: of(({ overtaken }) => Number(overtaken)),
  };
}

describe("five friends who are equally careful, of whom one takes 2 s a decision and the others 3 to 7", () => {
  test("play mostly together, in a match that the quick one does not own and that the finale can turn", async ({
    annotate,
  }) => {
    const matches = Number(process.env.MATCHES ?? 40);
    const figures = simulate({ ms: [2_000, 2_000] }, matches);
    await annotate(JSON.stringify(figures));
    /** A sample may miss a true share by two standard errors through chance alone. */
    const slack = (share: number) => 2 * Math.sqrt((share * (1 - share)) / matches);
    expect(figures.shared).toBeGreaterThanOrEqual(0.7);
    expect(figures.wins).toBeLessThanOrEqual(0.35 + slack(0.35));
    expect(figures.overtaken).toBeGreaterThanOrEqual(0.25 - slack(0.25));
    expect(figures.engaged).toBeGreaterThanOrEqual(0.6);
    // In Target a friend can go on looking for a shorter way when there is nobody left to back.
    expect(figures.idleLongElsewhere).toBeLessThanOrEqual(0.05);
    // Before there is an answer to doubt, a guesser waits out the countdown, the hiding, a guess and its answer.
    expect(figures.idleInBluffMs).toBeLessThanOrEqual(3_000 + 3 * 7_000);
    expect(figures.minutes).toBeLessThan(16);
  }, 300_000);
});

test("a clearly more careful friend wins far more than a fifth of the matches", async ({ annotate }) => {
  const { wins } = simulate({ care: "perfect" }, Number(process.env.MATCHES ?? 20));
  await annotate(JSON.stringify({ wins }));
  expect(wins).toBeGreaterThan(0.4);
}, 300_000);

test.each([1, 2, 11])("a party of %i plays to its end, and its finale counts double", (players) => {
  const { results } = playParty(friendsOf(players, { care: "perfect" }), 1).room.state;
  const best = results.map((result) => Math.max(...result.players.map(({ points }) => points)));
  expect([best, results.at(-1).game]).toEqual([[...Array(8).fill(10), 20], "estimate"]);
});

test("the podium has titles that the results bear out", () => {
  const { room } = playParty(friendsOf(4, { care: "perfect" }), 5);
  const { titles } = room.view().match;
  const feats = (id) =>
    room.state.results.flatMap(({ players }) => players.find(({ playerId }) => playerId === id).feats ?? []);
  const ofFeats = titles.filter(({ title, playerId }) => feats(playerId).some((each) => title in each));
  expect([titles.length, ofFeats.length > 1]).toEqual([4, true]);
  for (const title of titles) expect(room.view(title.playerId).you.title).toEqual(title);
  for (const { title, playerId, value } of ofFeats)
    expect(feats(playerId).reduce((sum, each) => sum + (each[title] ?? 0), 0)).toBe(value);
});

test("a party goes on when people come and go, and a host can leave it for one game", () => {
  const room = evening(["ana", "ben"], { options: { party: true } });
  const playOut = () => {
    room.must("ana", "round:start");
    room.pass(5_000);
    room.must("ana", "round:end");
  };
  playOut();
  room.must("ben", "room:leave");
  for (let round = 0; round < 4; round++) playOut();
  expect(room.state.results.slice(1).map(({ players }) => players.length)).toEqual(Array(4).fill(1));
  room.join("cy");
  room.must("ana", "room:configure", {
    game: "sum15",
    settings: {},
    options: { party: false },
    keepMatch: true,
  });
  playOut();
  expect(room.view().match).toMatchObject({ round: 6, kind: undefined });
  expect(room.state.game).toBe("sum15");
});
