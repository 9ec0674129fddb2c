import { expect, test } from "vitest";
import { reviewOf } from "./report.ts";
import { evening } from "./testing/evening.ts";

test("a projected round of Estimate holds nothing by which a class could tell whose it is", () => {
  const pupils = ["ana", "ben", "cy", "dee"];
  const room = evening(pupils, {
    game: "estimate",
    settings: { kinds: ["friend"] },
    options: { classroom: true },
  });
  room.must("ana", "round:start");
  while (room.state.phase === "playing") {
    const { number: question, min, max, subjectId } = (room.view().round as any).question;
    // Ben is the closest at the first chance that he has, and the others are ever after.
    const isBens = !room.state.round.play.reveals.some((each) => each.question.subjectId !== "ben");
    for (const id of pupils) {
      const value = id === subjectId || (id === "ben") === isBens ? min : max;
      room.must(id, "round:act", { action: "place", question, value });
    }
    room.must("ana", "round:skip");
  }
  const whole = room.state.unrecorded.find((each) => "replay" in each);
  const [own, projected] = [false, true].map((is) => reviewOf("estimate", whole, "ben", is) as any);
  expect([own.reveals.length, projected.reveals.length]).toEqual([4, 2]);
  for (const reveal of projected.reveals) {
    expect(reveal).toMatchObject({ answers: [{ accuracy: 0 }], closestIds: [], unplaced: [] });
    expect(reveal.question.subjectId).toBeUndefined();
  }
});
