import { expect, it } from "vitest";
import { reviewPicks } from "./bot.ts";

it("marks the pick that gave up a draw, and offers one that kept it", () => {
  const [opening, reply] = reviewPicks("three", [5, 1]);
  expect(opening).toEqual({ value: 5, mark: "best" });
  expect(reply).toMatchObject({ value: 1, mark: "losing", gaveUp: "draw", better: { value: 2 } });
});

it("marks the pick that gave up a win", () => {
  expect(reviewPicks("three", [5, 1, 9]).at(-1)).toMatchObject({ mark: "losing", gaveUp: "win" });
});

it("calls a slower win fine", () => {
  const marks = [6, 9, 5].map((opening) => reviewPicks("any", [opening])[0].mark);
  expect(marks).toEqual(["best", "fine", "losing"]);
});

it("does not blame a pick in a position that was already lost", () => {
  expect(reviewPicks("three", [5, 1, 2, 3]).at(-1)).toMatchObject({ mark: "fine", better: { value: 8 } });
});
