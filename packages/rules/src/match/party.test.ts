import { expect, test } from "vitest";
import { seededRandom } from "../core/random.ts";
import { nextPartyRound, withPartyPoints } from "./party.ts";

const lost = (accuracy, more = {}) => ({
  playerId: "p",
  outcome: "lost",
  moves: 5,
  points: 0,
  accuracy,
  ...more,
});
const pointsOf = (finishes) => withPartyPoints(finishes, true).map(({ points }) => points);

test("a round that nobody solves is placed by accuracy, among those who used every attempt", () => {
  expect(
    pointsOf([lost(60), lost(90), lost(100, { cutShort: "clock", incomplete: "abandoned", moves: 1 })]),
  ).toEqual([14, 20, 4]);
});

test("accuracy earns nothing beside someone who solved it", () => {
  expect(pointsOf([lost(100), lost(40, { outcome: "won", points: 10, place: 1 })])).toEqual([4, 20]);
});

test("a round that was not played earns nothing", () => {
  expect(pointsOf([lost(60), lost(undefined, { incomplete: "unplayed", moves: 0 })])).toEqual([20, 0]);
});

const PRIVATE = ["sprint", "lie", "digits", "twist", "target"];
const FINALES = ["showdown", "mind-readers"];

function matchFor(crowd, rounds: number, seed: number) {
  const [kinds, random] = [[] as string[], seededRandom(seed)];
  while (kinds.length < rounds)
    kinds.push(nextPartyRound(kinds, rounds - kinds.length - 1, crowd, random).kind);
  return kinds;
}

test.each([
  [2, 2, "friends", ["bluff"]],
  [2, 2, "strangers", ["bluff"]],
  [5, 2, "friends", ["bluff"]],
  [5, 5, "friends", ["bluff", "friend", "scale"]],
  [35, 35, "pupils", ["bluff", "friend", "scale"]],
])(
  "%i players, of whom %i are %s, play mostly together and end together",
  (players, people, company, staples) => {
    const matches = [6, 9, 20].flatMap((rounds) =>
      Array.from({ length: 30 }, (_, seed) => matchFor({ players, people, company }, rounds, seed)),
    );
    for (const kinds of matches) {
      const isPrivate = kinds.map((kind) => PRIVATE.includes(kind));
      expect(isPrivate.filter(Boolean).length).toBeLessThanOrEqual(2);
      expect(
        kinds.filter((kind, at) => kind === kinds[at - 1] || (isPrivate[at] && isPrivate[at - 1])),
      ).toEqual([]);
      expect(kinds.filter((kind) => FINALES.includes(kind))).toEqual([kinds.at(-1)]);
      expect(kinds).toEqual(expect.arrayContaining(staples));
      expect(kinds.includes("friend") || kinds.includes("mind-readers")).toBe(people > 2);
    }
    expect(new Set(matches.map(String)).size).toBeGreaterThan(80);
    expect(matches.flat()).toEqual(expect.arrayContaining(PRIVATE));
  },
);

test("one player alone gets every kind that one can play", () => {
  const kinds = matchFor({ players: 1, people: 1, company: "friends" }, 11, 1);
  expect(new Set(kinds)).toEqual(new Set([...PRIVATE, "clues", "dots", "line", "showdown"]));
});
