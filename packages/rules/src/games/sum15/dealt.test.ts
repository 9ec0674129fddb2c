import { expect, test } from "vitest";
import { pick, seededRandom } from "../../core/random.ts";
import { refusal } from "../../testing/decisions.ts";
import { dealFor, Play } from "../../testing/play.ts";
import { choosePick, reviewPicks } from "./bot.ts";
import { dealBoard, isWorthPlaying, setsOf } from "./dealt.ts";
import { sum15Game } from "./game.ts";
import { bestPicks, scorePicks } from "./minimax.ts";
import { freeOn, handOf, openSums, winningLine } from "./position.ts";

const KNOWN = { target: 29, tiles: [3, 5, 7, 9, 10, 12, 13, 14, 15, 16, 18, 19] };

/** Minimax with no pruning, to check the solver against. */
function plainSolver({ tiles, target }) {
  const [known, sets] = [new Map(), setsOf({ tiles, target })];
  const score = (mover, rival, made) => {
    if (sets.some((set) => (set & rival) === set)) return made - 13;
    if (made === 12) return 0;
    const key = mover * 4096 + rival;
    if (!known.has(key)) {
      const free = tiles.map((_, place) => 1 << place).filter((tile) => !((mover | rival) & tile));
      known.set(key, Math.max(...free.map((tile) => 0 - score(rival, mover | tile, made + 1))));
    }
    return known.get(key);
  };
  const maskOf = (picks, seat) =>
    handOf(picks, seat).reduce((mask, value) => mask | (1 << tiles.indexOf(value)), 0);
  return (picks) => score(maskOf(picks, picks.length), maskOf(picks, picks.length + 1), picks.length);
}

const replies = ({ tiles }) => tiles.flatMap((a) => tiles.filter((b) => b !== a).map((b) => [a, b]));
const isOver = (board, picks) => picks.length === 12 || winningLine(board, handOf(picks, picks.length + 1));

test("a known board has seven sets, and 70 of its 132 first replies lose", () => {
  expect(setsOf(KNOWN)).toHaveLength(7);
  expect(replies(KNOWN).filter((picks) => bestPicks(KNOWN, picks).score > 0)).toHaveLength(70);
  expect(isWorthPlaying(KNOWN)).toBe(true);
});

test.each([1, 2, 3, 4])("deal %i meets every condition, and each score is that of plain minimax", (seed) => {
  const random = seededRandom(seed);
  const board = dealBoard(random);
  const plain = plainSolver(board);
  expect(new Set(board.tiles).size).toBe(12);
  expect(setsOf(board).length).toBeGreaterThanOrEqual(7);
  expect(plain([])).toBe(0);
  expect(replies(board).filter((picks) => plain(picks) > 0).length).toBeGreaterThanOrEqual(44);
  for (let game = 0; game < 60; game++) {
    for (const picks = []; !isOver(board, picks); picks.push(pick(freeOn(board, picks), random)))
      expect(scorePicks(board, picks)).toEqual(
        freeOn(board, picks).map((value) => ({ value, score: 0 - plain([...picks, value]) })),
      );
  }
});

test("each level beats the one below, and perfect never loses", () => {
  const random = seededRandom(9);
  const margins = [
    ["perfect", "medium"],
    ["medium", "easy"],
  ].map((levels) => {
    const wins = [0, 0];
    for (let game = 0; game < 60; game++) {
      const [board, picks] = [dealBoard(random), []];
      while (!isOver(board, picks))
        picks.push(choosePick(board, picks, levels[(picks.length + game) % 2], random));
      if (winningLine(board, handOf(picks, picks.length + 1))) wins[(picks.length + game + 1) % 2]++;
    }
    return wins;
  });
  expect(margins[0][1]).toBe(0);
  expect(margins[0][0]).toBeGreaterThan(10);
  expect(margins[1][0]).toBeGreaterThan(2 * margins[1][1]);
});

test("the review marks a reply that loses, and the open sums name what a hand needs", () => {
  const losing = replies(KNOWN).find((picks) => bestPicks(KNOWN, picks).score > 0);
  expect(reviewPicks(KNOWN, losing)[1]).toMatchObject({ mark: "losing", gaveUp: "draw" });
  expect(openSums(KNOWN, [3, 5, 7], 0)).toEqual([{ held: [3, 7], needs: 19 }]);
  expect(openSums(KNOWN, [3, 19, 7], 0)).toEqual([]);
});

test("a dealt round takes only its own tiles, and is drawn once all twelve are gone", () => {
  const play = new Play(sum15Game, { tiles: "dealt" }, dealFor(["ana", "ben"])).begin();
  const { dealt, target } = play.shared();
  expect(target).toBe(dealt.target);
  expect(refusal(play.attempt("ana", 21))).toMatchObject({ message: "There is no 21 on this board." });
  while (!play.over)
    play.move(play.own("ana").turn, choosePick(dealt, play.own("ana").picks, "perfect", play.random));
  expect(play.own("ana")).toMatchObject({ outcome: { how: "draw" }, available: [] });
  expect(sum15Game.parseSettings({ tiles: "dealt", rule: "any" }).ok).toBe(false);
});
