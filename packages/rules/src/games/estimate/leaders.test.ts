import { expect, test } from "vitest";
import { dealFor, Play } from "../../testing/play.ts";
import { estimateGame } from "./game.ts";

test("a room too big to list still names whom a reveal calls out", () => {
  const own = [{ text: "How many?", answer: 10, min: 0, max: 100 }];
  const play = new Play(estimateGame, { own }, dealFor(["ana", "ben", "cy"])).begin();
  for (const [id, value] of Object.entries({ ana: 15, ben: 11, cy: 90 })) play.move(id, value);
  expect(estimateGame.views(play.round).leaders()).toEqual(["ben", "cy", "ana"]);
});
