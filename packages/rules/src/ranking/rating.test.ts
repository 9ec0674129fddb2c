import { expect, it } from "vitest";
import { countsForRating } from "../games/sum15/records.ts";
import { rateGame, shownRating } from "./rating.ts";

const against = (id: string, more = {}) =>
  ({
    game: "sum15",
    playerId: "ana",
    outcome: "won",
    moves: 3,
    rule: "three",
    rival: { id, kind: "person" },
    ranked: true,
    ...more,
  }) as const;
const firstGame = (outcome: string) => rateGame(against("ben", { outcome }), undefined, undefined, 0);

it("only a finished, ranked game of three between people counts", () => {
  expect(countsForRating(against("ben"))).toBe(true);
  const bots = ["perfect", "script"].map((kind) => ({ rival: { id: "max", kind } }));
  for (const change of [{ rule: "any" }, { ranked: false }, { outcome: "unfinished" }, ...bots]) {
    expect(countsForRating(against("ben", change))).toBe(false);
  }
});

it("a newcomer rises from 1000 with a win and falls with a loss, whichever seat reports it", () => {
  const [winner, loser] = firstGame("won").map(shownRating);
  expect(winner).toBeGreaterThan(1000);
  expect(loser).toBeLessThan(1000);
  expect(firstGame("lost").map(shownRating)).toEqual([loser, winner]);
  expect(new Set(firstGame("drew").map(shownRating)).size).toBe(1);
});

it("beating a stronger rival earns more", () => {
  const [strong, weak] = firstGame("won");
  const afterBeating = (rival) => shownRating(rateGame(against("cat"), undefined, rival, 0)[0]);
  expect(afterBeating(strong)).toBeGreaterThan(afterBeating(weak));
});

it("a pair gets three rated games a day", () => {
  const second = rateGame(against("ben"), ...firstGame("won"), 0);
  const [ana, ben] = rateGame(against("ben"), ...second, 0);
  expect(rateGame(against("ben"), ana, ben, 0)).toBeNull();
  expect(rateGame(against("ana", { playerId: "ben" }), ben, ana, 0)).toBeNull();
  expect(rateGame(against("cat"), ana, undefined, 0)[0].rivals).toEqual({ ben: 3, cat: 1 });
  expect(rateGame(against("ben"), ana, ben, 1)[0]).toMatchObject({ games: 4, rivals: { ben: 1 } });
});
