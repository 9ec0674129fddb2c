import { describe, expect, test } from "vitest";
import { evening } from "./testing/evening.ts";
import { playParty, type Friend } from "./testing/party.ts";

const friendsOf = (count: number, first: Partial<Friend> = {}): Friend[] =>
  Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    ms: [3_000, 7_000],
    care: "medium",
    ...(index === 0 && first),
  }));

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A shared win counts for its share. */
function simulate(first: Partial<Friend>, count: number) {
  const matches = Array.from({ length: count }, (_, seed) => {
    const { ms, spentMs, winners, overtaken } = playParty(friendsOf(5, first), seed + 1);
    return {
      ms,
      playing: spentMs.playing / ms,
      deciding: spentMs.deciding / ms,
      wins: winners.includes("p0") ? 1 / winners.length : 0,
      overtaken: +overtaken,
    };
  });
  const of = (figure: string) => mean(matches.map((match) => match[figure]));
  return {
    minutes: of("ms") / 60_000,
    playing: of("playing"),
    deciding: of("deciding"),
    wins: of("wins"),
    overtaken: of("overtaken"),
  };
}

describe("five friends who are equally careful, of whom one takes 2 s a move and the others 3 to 7", () => {
  test("have an evening that the quick one neither owns nor sits out, and that the finale can turn", async ({
    annotate,
  }) => {
    const matches = Number(process.env.MATCHES ?? 120);
    const figures = simulate({ ms: [2_000, 2_000] }, matches);
    await annotate(JSON.stringify(figures));
    expect(figures.wins).toBeLessThanOrEqual(0.5);
    expect(figures.playing).toBeGreaterThanOrEqual(0.6);
    // The true share is about a quarter, so a sample may fall two standard errors below that by chance alone.
    expect(figures.overtaken).toBeGreaterThanOrEqual(0.25 - 2 * Math.sqrt((0.25 * 0.75) / matches));
    expect(figures.minutes).toBeGreaterThan(8);
    expect(figures.minutes).toBeLessThan(13);
  }, 300_000);
});

test("a clearly more careful friend wins far more than a fifth of the matches", async ({ annotate }) => {
  const { wins } = simulate({ care: "perfect" }, Number(process.env.MATCHES ?? 20));
  await annotate(JSON.stringify({ wins }));
  expect(wins).toBeGreaterThan(0.4);
}, 300_000);

test.each([
  [1, ["digits", "lie", "sprint", "twist"]],
  [2, ["bluff", "digits", "lie", "open", "sprint", "tiles", "twist"]],
  [11, ["bluff", "digits", "lie", "sprint", "tiles", "twist"]],
])(
  "a party of %i gets the kinds that suit it, never twice running, and differently each time",
  (players, suited) => {
    const matches = [1, 2, 3].map((seed) => playParty(friendsOf(players), seed).room.state);
    const orders = matches.map(({ match }) => match.kinds);
    expect([...new Set(orders.flat())].sort()).toEqual(suited);
    expect(new Set(orders.map(String)).size).toBe(3);
    for (const { match, results } of matches) {
      expect(match.kinds.filter((kind, index) => kind === match.kinds[index - 1])).toEqual([]);
      expect(["lie", "digits", "twist"]).toContain(match.kinds.at(-1));
      const best = results.map((result) => Math.max(...result.players.map(({ points }) => points)));
      expect(best).toEqual([...Array(8).fill(10), 20]);
    }
  },
);

test("the podium has titles that the results bear out", () => {
  const { room } = playParty(friendsOf(4, { care: "perfect" }), 5);
  const { titles } = room.view().match;
  expect(titles).toContainEqual({ title: "sharpest", playerId: "p0", value: 100 });
  for (const { title, playerId } of titles.filter(({ title }) => title === "liar" || title === "detective"))
    expect(
      room.state.results.some(({ players }) =>
        players.some((each) => each.playerId === playerId && each.feats?.[title]),
      ),
    ).toBe(true);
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
  expect(room.state.results.slice(1).map(({ game }) => game)).toEqual(Array(4).fill("guess"));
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
