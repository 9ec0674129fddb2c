import { expect, test } from "vitest";
import { estimateGame } from "./game.ts";
import { OWN, start, THREE } from "./testing/start.ts";

const skip = (play) => play.apply(estimateGame.clocks.skip(play.round, play));

test("a question that the host skips counts against nobody whom it cut off", () => {
  const { play, act } = start({ own: OWN, questions: 2 });
  for (const id of ["ana", "ben"]) act(id, "place", { value: 15 });
  skip(play);
  play.tick();
  for (const id of ["ana", "ben"]) act(id, "place", { value: 20 });
  expect(play.dueAt - play.now).toBe(20_000);
  act("cy", "place", { value: 20 });
  play.tick();
  expect(THREE.map((id) => play.score(id).accuracy)).toEqual([90, 90, 100]);
});

test("a skipped question about a friend makes way for one about another", () => {
  const { play, question } = start({ kinds: ["friend"] });
  const { subjectId } = question();
  skip(play);
  expect(question()).toMatchObject({ number: 2, kind: "friend" });
  expect(question().subjectId).not.toBe(subjectId);
});

test("someone who comes too late to answer is not marked on that question, and is on the next", () => {
  const { play, placeAll } = start({ own: OWN, bets: true });
  placeAll(10, 20, 30);
  play.admit("dee");
  play.tick();
  expect(play.own("dee").standing.accuracy).toBeUndefined();
  for (let ticks = 0; ticks < 2; ticks++) play.tick();
  expect(play.own("dee").marks).toMatchObject([null, { accuracy: 0 }]);
});

test("one quick answer does not hurry a room of which most missed the last question", () => {
  const { play, act } = start({ own: OWN });
  play.tick();
  play.tick();
  act("ana", "place", { value: 5 });
  expect(play.dueAt - play.now).toBe(20_000);
  act("ben", "place", { value: 5 });
  expect(play.dueAt - play.now).toBe(5_000);
});

test("a reveal without a clock does not wait for a player who has left it to the bots", () => {
  const { play, act } = start({ own: OWN, questionSeconds: 0 }, ["ana", "max:easy"]);
  act("ana", "place", { value: 5 });
  play.tick();
  expect([play.shared().stage, play.dueAt]).toEqual(["reveal", null]);
  play.withdraw("ana");
  for (let ticks = 0; ticks < 20 && !play.over; ticks++) play.tick();
  expect(play.shared().ending).toBe("played");
});

test("a typed clue goes from every screen when its giver is removed", () => {
  const { play, act, question } = start({ kinds: ["scale"] });
  const { subjectId } = question();
  act(subjectId, "clue", { text: "unkind soup" });
  for (const id of THREE) if (id !== subjectId) act(id, "place", { value: 5 });
  play.withdraw(subjectId, "removed");
  expect(JSON.stringify(play.shared())).not.toContain("soup");
});

test("a pupil's view of a reveal is made once, and not again for each classmate's move", () => {
  const { play, placeAll } = start({ own: OWN }, THREE, { company: "pupils" });
  placeAll(10, 20, 30);
  const seenBy = (viewerId) =>
    estimateGame.views(play.round).shared({ viewerId, places: 5, moves: "own" }, []).reveals[0];
  expect(seenBy("ben")).toBe(seenBy("ben"));
  expect(seenBy("cy").answers).toMatchObject([{ playerId: "cy" }]);
});
