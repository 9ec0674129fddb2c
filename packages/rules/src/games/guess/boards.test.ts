import { describe, expect, it } from "vitest";
import { bucketsInOrder, compareWins, ORDERS, SORTS } from "./boards.ts";

const win = (name: string, difficulty, attempts: number, timeMs = 1, at = 1) => ({
  name,
  difficulty,
  attempts,
  timeMs,
  at,
});
const sorted = (wins, sort, order) => wins.toSorted(compareWins(sort, order)).map(({ name }) => name);

it.each(SORTS)("by %s, descending is the reverse of ascending when nothing ties", (sort) => {
  const wins = [win("manoj", "easy", 3), win("rahul", "hard", 7), win("anita", "medium", 5)];
  expect(sorted(wins, sort, "asc")).toEqual(["manoj", "anita", "rahul"]);
  expect(sorted(wins, sort, "desc")).toEqual(["rahul", "anita", "manoj"]);
});

describe.each(ORDERS)("in %s order", (order) => {
  it.each([
    ["attempts", "the harder", win("a", "hard", 3, 9, 9)],
    ["difficulty", "fewer attempts", win("a", "easy", 2, 9, 9)],
  ])("ties on %s go to %s, the faster, then the earlier", (sort, _, first) => {
    const rest = [win("d", "easy", 3, 2, 1), win("c", "easy", 3, 1, 3), win("b", "easy", 3, 1, 2)];
    expect(sorted([...rest, first], sort, order)).toEqual([..."abcd"]);
  });
});

it("an ordering is 17 buckets, or those of one difficulty", () => {
  const names = (...query) =>
    bucketsInOrder(...query)
      .map(({ difficulty, attempts }) => difficulty[0] + attempts)
      .join(" ");
  expect(names("attempts", "desc")).toBe("m7 m6 h5 m5 e5 h4 m4 e4 h3 m3 e3 h2 m2 e2 h1 m1 e1");
  expect(names("difficulty", "desc", "easy")).toBe("e1 e2 e3 e4 e5");
});
