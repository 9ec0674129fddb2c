import { expect, test } from "vitest";
import { dealFor, Play } from "../../testing/play.ts";
import { sum15Game } from "./game.ts";

test("the winner stays, the loser goes to the back, and after a draw whoever sat longer gives way", () => {
  let memory = null;
  const next = (players, loser?) => {
    const play = new Play(sum15Game, {}, dealFor(players, { winnerStays: true, memory })).begin();
    const seen = [play.own("").playerIds.join(" v "), play.shared().queue?.join()];
    if (loser) play.withdraw(loser, "resigned");
    else for (const value of [5, 2, 7, 3, 4, 6, 1, 9, 8]) if (!play.over) play.move(play.own("").turn, value);
    expect(play.own("").outcome.how).toBe(loser ? "resigned" : "draw");
    memory = sum15Game.remember(play.round, memory);
    return seen;
  };
  const four = ["ana", "ben", "cy", "dee"];
  expect(next(four, "ben")).toEqual(["ben v ana", "cy,dee"]);
  expect(next(four)).toEqual(["cy v ana", "dee,ben"]);
  expect(next([...four, "eve"], "cy")).toEqual(["dee v cy", "ben,ana,eve"]);
  expect(next(["ana", "cy", "dee", "eve"], "ana")).toEqual(["ana v dee", "eve,cy"]);
});
