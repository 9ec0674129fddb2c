import { expect, test } from "vitest";
import { gameNamed } from "../games/registry.ts";
import { dealFor, Play } from "../testing/play.ts";
import { exercisesFor } from "./exercises.ts";
import { practisedIn } from "./sorting.ts";

function practised(game, settings: object) {
  const play = new Play(gameNamed(game), settings, dealFor(["ana", "ben"])).begin();
  if (game === "estimate") play.tick();
  play.stop("ana");
  return practisedIn(game, JSON.parse(JSON.stringify(play.game.result(play.round).replay)));
}

test("a round with an exercise's settings belongs where that exercise does", () => {
  // A replay of Clues does not say what its clues were about, and Bluff's exercise needs a host.
  const told = exercisesFor("together").filter(
    ({ game, topic }) => game !== "bluff" && (game !== "clues" || topic === "factors"),
  );
  for (const { name, game, together, topic, level } of told)
    expect(practised(game, together), name).toEqual({ topic, level });
});

test("any other round has at most a topic", () => {
  const belowZero = { difficulty: "custom", min: -50, max: 50 };
  expect(practised("guess", { ...belowZero, win: "fastest" })).toEqual({ topic: "negatives" });
  expect(practised("guess", { difficulty: "custom", max: 77 })).toEqual({ topic: "reasoning" });
  const custom = { difficulty: "custom", max: 7 };
  expect(practised("guess", { ...custom, min: 0, places: 2 })).toEqual({ topic: "decimals" });
  expect(practised("guess", { ...custom, min: -7 })).toEqual({ topic: "negatives" });
  expect(practised("guess", { ...custom, hints: "divisor" })).toEqual({ topic: "factors" });
  expect(practised("estimate", { kinds: ["dots"] })).toEqual({});
  expect(practisedIn("guess")).toEqual({ topic: "reasoning" });
});
