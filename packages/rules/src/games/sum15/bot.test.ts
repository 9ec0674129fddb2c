import { rulesText } from "@numberhall/messages";
import { describe, expect, it } from "vitest";
import type { Level } from "../../core/player.ts";
import { range } from "../../testing/numbers.ts";
import { advisePick, choosePick } from "./bot.ts";
import { scorePicks } from "./minimax.ts";
import { availableIn, handOf, RULES, winningLine, type Picks, type Rule } from "./position.ts";
import { foldTree, isFinished, lastMoverWon, unfinished } from "./testing/positions.ts";

/** Every pick that a level can make, whatever the dice say. */
function choices(rule: Rule, picks: Picks, level: Level) {
  return [...new Set(range(0, 8).map((roll) => choosePick(rule, picks, level, (below) => roll % below)))];
}

/** A second solver: the result for whoever moved last (1, 0 or -1), and the move on which it comes. */
function solver(rule: Rule) {
  return foldTree(
    rule,
    (picks) => ({ result: Number(lastMoverWon(rule, picks)), on: picks.length }),
    (replies) => {
      const best = Math.max(...replies.map(({ result }) => result));
      const ends = replies.filter(({ result }) => result === best).map(({ on }) => on);
      return { result: 0 - best, on: best > 0 ? Math.min(...ends) : Math.max(...ends) };
    },
  );
}

/** Whether any line of play beats a level that has this seat. */
function canBeat(level: Level, seat: number, picks: Picks = []) {
  const levelMoves = picks.length % 2 === seat;
  if (isFinished("three", picks)) return levelMoves && lastMoverWon("three", picks);
  const next = levelMoves ? choices("three", picks, level) : availableIn(picks);
  return next.some((value) => canBeat(level, seat, [...picks, value]));
}

describe("with perfect play", () => {
  it("every opening draws under three", () => {
    expect(scorePicks("three", []).map(({ score }) => score)).toEqual(Array(9).fill(0));
  });

  it("under any, 1 to 5 lose, 6 to 8 win on move 5, and 9 wins on move 7", () => {
    const ends = scorePicks("any", []).map(({ score }) => (score < 0 ? "loses" : 10 - score));
    expect(ends).toEqual([...Array(5).fill("loses"), 5, 5, 5, 7]);
  });
});

describe.each(RULES)("under %s, in every reachable position", (rule) => {
  const positions = unfinished(rule);
  const solve = solver(rule);
  const wins = (picks: Picks, seat: number) =>
    availableIn(picks).filter((value) => winningLine(rule, [...handOf(picks, seat), value]));
  const firstWithAny = (...lists: number[][]) => lists.find((list) => list.length > 0);

  it("perfect varies among all the picks that keep the value, win soonest and lose latest", () => {
    for (const picks of positions) {
      const { result, on } = solve(picks);
      const best = availableIn(picks).filter((value) => {
        const after = solve([...picks, value]);
        return after.result === -result && after.on === on;
      });
      expect(choices(rule, picks, "perfect"), picks.join()).toEqual(best);
      expect(best).toContain(advisePick(rule, picks).value);
    }
  });

  it("easy takes a win that is there, and otherwise anything", () => {
    for (const picks of positions) {
      expect(choices(rule, picks, "easy")).toEqual(
        firstWithAny(wins(picks, picks.length), availableIn(picks)),
      );
    }
  });

  it("medium takes a win, or else blocks one, and otherwise anything", () => {
    for (const picks of positions) {
      const expected = firstWithAny(
        wins(picks, picks.length),
        wins(picks, picks.length + 1),
        availableIn(picks),
      );
      expect(choices(rule, picks, "medium")).toEqual(expected);
    }
  });
});

it.each([0, 1])("in seat %i, medium can be forked and perfect cannot be beaten", (seat) => {
  expect([canBeat("medium", seat), canBeat("perfect", seat)]).toEqual([true, false]);
});

it.each([
  ["three", [], /it is a draw/],
  ["three", [5, 2, 9], /blocks 1 \+ 5 \+ 9 = 15/],
  ["three", [5, 2, 9, 3], /wins now: 1 \+ 5 \+ 9 = 15/],
  ["three", [5, 1, 2, 8], /could win with 4 or 7/],
  ["three", [5, 1], /can win by move 7/],
  ["three", [5, 1, 2], /going longest/],
] as const)("advice under %s after %j says it %s", (rule, picks, reason) => {
  expect(rulesText(advisePick(rule, picks).message)).toMatch(reason);
});
