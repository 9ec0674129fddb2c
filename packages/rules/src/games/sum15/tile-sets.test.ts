import { rulesText } from "@numberhall/messages";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../core/random.ts";
import { refusal } from "../../testing/decisions.ts";
import { range } from "../../testing/numbers.ts";
import { dealFor, Play } from "../../testing/play.ts";
import { advisePick, choosePick, reviewPicks } from "./bot.ts";
import { sum15Game } from "./game.ts";
import {
  freeOn,
  handOf,
  labelOf,
  nearMissMessage,
  ruleMessage,
  squareOf,
  tilesOf,
  winningLine,
} from "./position.ts";

const start = (tiles: string, players = ["ana", "ben"]) =>
  new Play(sum15Game, { tiles }, dealFor(players)).begin();

/** A label as a numerator and a denominator, with no rounding anywhere. */
function exact(label: string): [bigint, bigint] {
  const [above, below = "1"] = label.replace(/(\d)\.(\d)/, "$1$2/10").split("/");
  return [BigInt(above), BigInt(below)];
}

describe.each([
  ["tenths", "0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9", "add up to", "1.5"],
  ["negatives", "-4 -3 -2 -1 0 1 2 3 4", "add up to", "0"],
  ["fractions", "0 1/12 1/6 1/4 1/3 5/12 1/2 7/12 2/3", "add up to", "1"],
  ["products", "1 2 3 4 6 9 12 18 36", "multiply to", "216"],
] as const)("%s", (set, written, goal, target) => {
  const [tiles, labels] = [tilesOf(set), written.split(" ")];

  it("has its tiles in rising order, and says its goal", () => {
    expect(tiles.map((tile) => String(labelOf(set, tile)))).toEqual(labels);
    expect(rulesText(ruleMessage(set))).toBe(`Hold exactly three numbers that ${goal} ${target}.`);
  });

  it("has eight winning sets by exact arithmetic, which are the lines of its square", () => {
    const triples = range(0, 8).flatMap((a) =>
      range(0, 8).flatMap((b) => range(0, 8).flatMap((c) => (a < b && b < c ? [[a, b, c]] : []))),
    );
    const [top, bottom] = exact(target);
    const winning = triples.filter((triple) => {
      const [above, below] = triple
        .map((index) => exact(labels[index]))
        .reduce(([a, b], [c, d]) => [set === "products" ? a * c : a * d + c * b, b * d]);
      return above * bottom === top * below;
    });
    expect(winning).toHaveLength(8);
    expect(
      triples.filter((triple) =>
        winningLine(
          set,
          triple.map((index) => tiles[index]),
        ),
      ),
    ).toEqual(winning);
    const lines = ["012", "345", "678", "036", "147", "258", "048", "246"].map((cells) =>
      [...cells].map((cell) => tiles.indexOf(squareOf(set)[cell])).sort(),
    );
    expect(lines.sort()).toEqual(winning);
  });

  it("is never lost by the perfect computer, whose picks the review calls best", () => {
    const random = seededRandom(7);
    for (const game of range(0, 19)) {
      const picks: number[] = [];
      while (freeOn(set, picks).length > 0 && !winningLine(set, handOf(picks, picks.length + 1))) {
        const level = picks.length % 2 === game % 2 ? "perfect" : game < 10 ? "easy" : "medium";
        picks.push(choosePick(set, picks, level, random));
      }
      expect(winningLine(set, handOf(picks, game + 1))).toBeNull();
      const own = reviewPicks(set, picks).filter((_, index) => index % 2 === game % 2);
      expect(new Set(own.map(({ mark }) => mark))).toEqual(new Set(["best"]));
    }
  });

  it("takes each tile by its label and by its value in the view", () => {
    const play = start(set);
    const values = (inputs: unknown[]) =>
      inputs.map((input) => play.attempt("ana", input).value.result.value);
    expect([values(labels), values(play.own("ana").available)]).toEqual([tiles, tiles]);
  });

  it("is not played with two or more", () => {
    expect(refusal(sum15Game.parseSettings({ tiles: set, rule: "any" })).message).toMatch(
      "rule must be three",
    );
  });
});

it.each([
  ["fractions", 0.25, ["1/4", " 3 / 12 ", "¼", "0,25", "١/٤"]],
  ["fractions", 1 / 3, ["2/6", "⅓", "1⁄3"]],
  ["tenths", 0.3, ["0,3", ".3", "0.30", "3/10", "٠٫٣"]],
  ["negatives", -2, ["−2", "-2", "- 2"]],
  ["negatives", 0, ["0", "-0", -0]],
])("in %s, %d can be typed as %j", (set, value, inputs) => {
  for (const input of inputs) expect(start(set).move("ana", input)).toEqual({ value });
});

it("refusals name the tiles as they are written", () => {
  const play = start("fractions");
  play.move("ana", "1/12");
  expect(refusal(play.attempt("ben", "1/12")).message).toBe("1/12 is already taken.");
  for (const input of ["0.083", "1/0", "1/5", 5, "half"])
    expect(refusal(play.attempt("ben", input)).message).toBe(
      "That is not a tile. The tiles are 0, 1/12, 1/6, 1/4, 1/3, 5/12, 1/2, 7/12 and 2/3.",
    );
});

it.each([
  ["tenths", [0.1, 0.2, 0.5, 0.3], "It wins now: 0.1 + 0.5 + 0.9 = 1.5."],
  ["negatives", [-3, 0, -1], "It blocks -3 + (-1) + 4 = 0."],
  ["fractions", [1 / 3, 0, 1 / 12, 7 / 12], "Next you could win with 1/4 or 1/2. Only one can be blocked!"],
  ["products", [4, 1, 6, 2], "It wins now: 4 × 6 × 9 = 216."],
] as const)("advice in %s after %j is: %s", (set, picks, reason) => {
  expect(rulesText(advisePick(set, picks).message)).toMatch(reason);
});

it("advice writes a fraction as one, and a near miss is told in the set's own terms", () => {
  expect(advisePick("fractions", [0, 1 / 6, 2 / 3])).toMatchObject({ value: 1 / 3, label: "1/3" });
  expect(rulesText(nearMissMessage("products", [36, 6]))).toMatch("6 × 36 makes 216, but");
});

it("a game with other labels names them in its view and replay, and is not rated", () => {
  const play = start("tenths");
  [0.1, 0.2, 0.5, 0.3, 0.9].forEach((value, turn) => play.move(turn % 2 ? "ben" : "ana", value));
  expect(play.shared()).toMatchObject({ tiles: "tenths", target: 1.5 });
  expect(play.own("ana")).toMatchObject({
    outcome: { winnerId: "ana", line: [0.1, 0.5, 0.9] },
    unranked: "Not rated: these tiles are for practising.",
  });
  expect(sum15Game.result(play.round).replay.tiles).toBe("tenths");
  expect(play.scores.map(({ ranked }) => ranked)).toEqual([false, false]);
});
