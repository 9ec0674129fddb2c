import { describe, expect, test } from "vitest";
import { EVERYONE } from "../../core/game.ts";
import { seededRandom } from "../../core/random.ts";
import { dealFor, Play } from "../../testing/play.ts";
import { estimateGame } from "./game.ts";
import { valueOf } from "./line.ts";
import { isFair } from "./reveals.ts";
import { OWN, start, THREE } from "./testing/start.ts";

test("nobody sees another's marker or the truth until all are in", () => {
  const { play, act, refusal } = start({ own: OWN });
  act("ana", "place", { value: 17 });
  expect(refusal("ana", "place", { value: 10 })).toBe("error.estimate.already");
  expect(refusal("ben", "place", { value: 101 })).toBe("error.estimate.offLine");
  expect(JSON.stringify([play.shared(...THREE), { ...play.own("ben"), endsAt: 0 }])).not.toMatch(
    /17|10\b|Question 2/,
  );
  act("ben", "place", { value: 15 });
  play.move("cy", "60");
  expect(play.shared().reveals).toMatchObject([
    {
      truth: 10,
      answers: [
        { playerId: "ben", value: 15, accuracy: 80, points: 100 },
        { playerId: "ana", value: 17, accuracy: 72, points: 72 },
        { playerId: "cy", value: 60, accuracy: 0, points: 0 },
      ],
      closestIds: ["ben"],
      wildestId: "cy",
    },
  ]);
  expect(estimateGame.views(play.round).points("ben")).toBe(0);
  play.tick();
  expect(estimateGame.views(play.round).points("ben")).toBe(100);
  expect(refusal("ana", "place", { question: 1, value: 5 })).toBe("error.estimate.closed");
});

test("a round's accuracy is the mean, a missed question counts as none, and speed earns nothing", () => {
  const { play, act, placeAll } = start({ own: OWN, questions: 2 });
  placeAll(10, 15, 15);
  play.tick();
  act("ben", "place", { value: 25 });
  play.now += 9_000;
  act("cy", "place", { value: 25 });
  while (!play.over) play.tick();
  expect(estimateGame.result(play.round).finishes).toMatchObject([
    { playerId: "ana", accuracy: 50, points: 120, place: 3, moves: 1 },
    { playerId: "ben", accuracy: 80, points: 180, place: 1, moves: 2 },
    { playerId: "cy", accuracy: 80, points: 180, place: 1, moves: 2 },
  ]);
  expect(play.scores).toHaveLength(3);
});

test("a reveal is cut short only once everyone has asked, and the last one ends the round", () => {
  const { play, act, placeAll, question } = start({ own: OWN, questions: 2 });
  placeAll(1, 2, 3);
  for (const id of ["ana", "ben"]) act(id, "next");
  expect(play.due()).toBeNull();
  act("cy", "next");
  play.apply(play.due());
  expect(question().number).toBe(2);
  placeAll(1, 2, 3);
  for (const id of THREE) act(id, "next");
  expect(play.shared().ending).toBe("played");
});

test("with bets the markers show before the truth, and each bet stays secret until it", () => {
  const { play, act, refusal, placeAll } = start({ own: OWN, bets: true });
  expect(refusal("ana", "back", { playerId: "ana" })).toBe("error.estimate.noBets");
  placeAll(12, 40, 70);
  const before = play.shared();
  expect([before.markers.map(({ playerId }) => playerId), before.reveals]).toEqual([THREE, []]);
  expect(refusal("ben", "back", { playerId: "nobody" })).toBe("error.estimate.noMarker");
  act("cy", "back", { playerId: "ana" });
  expect(play.shared()).toEqual({ ...before, waiting: 2, acted: 1 });
  act("ben", "back", { value: 40 });
  play.tick();
  expect(play.points()).toEqual({ ana: 112, ben: 0, cy: 200 });
});

test("a line's truth is the value of what it asks", () => {
  const { play, playQuestion } = start({ topic: "fractions", level: 2, questions: 6 });
  while (!play.over) playQuestion();
  const { reveals } = play.shared();
  expect(reveals.map(({ truth }) => truth)).toEqual(
    reveals.map(({ question }) => valueOf(question.expression)),
  );
  expect(new Set(reveals.map(({ question }) => question.expression)).size).toBe(6);
});

describe("dots", () => {
  test("are sent only while they show, and their count was committed to", () => {
    const { play, question, placeAll } = start({ kinds: ["dots"] });
    const [{ dots }, { commitment }] = [play.shared(), question()];
    play.tick();
    expect(play.shared()).toMatchObject({ stage: "placing", dots: undefined });
    placeAll(1, 2, 3);
    const [reveal] = play.shared().reveals;
    expect(reveal.truth).toBe(dots.length);
    expect(isFair("BKTRW", 1, reveal, commitment)).toBe(true);
    expect(isFair("BKTRW", 1, { ...reveal, truth: reveal.truth + 1 }, commitment)).toBe(false);
  });

  test("cost nothing to someone who cannot see them", () => {
    const { play, act } = start({ kinds: ["dots"], questions: 1 });
    const value = play.shared().dots.length;
    act("ana", "sit-out");
    for (const id of ["ben", "cy"]) act(id, "place", { value });
    play.tick();
    expect(play.score("ana")).toMatchObject({ accuracy: undefined });
    expect([play.score("ana").incomplete, play.points().ana]).toEqual([undefined, 100]);
  });

  test("make way for a line if nobody can", () => {
    const { play, act, question } = start({ kinds: ["dots"] }, ["ana"]);
    act("ana", "sit-out");
    play.tick();
    expect([question().kind, play.shared().reveals]).toEqual(["line", []]);
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  "a round ends by itself although nobody does anything, with seed %i",
  (seed) => {
    const { play } = start({ bets: true }, THREE, { random: seededRandom(seed) });
    for (let ticks = 0; ticks < 40 && !play.over; ticks++) play.tick();
    expect(play.scores.map(({ incomplete }) => incomplete)).toEqual(Array(3).fill("unplayed"));
  },
);

test("someone who let a question go by holds up the next for only five seconds", () => {
  const { play, act } = start({ own: OWN });
  const twoPlace = () => ["ana", "ben"].forEach((id) => act(id, "place", { value: 5 }));
  twoPlace();
  expect(play.dueAt - play.now).toBe(20_000);
  play.tick();
  play.tick();
  twoPlace();
  expect(play.dueAt - play.now).toBe(5_000);
});

test("someone who leaves is not waited for, keeps their points, and is not marked on what they missed", () => {
  const { play, act, placeAll } = start({ own: OWN });
  placeAll(10, 50, 50);
  play.tick();
  for (const id of ["ben", "cy"]) act(id, "place", { value: 20 });
  play.withdraw("ana", "away");
  expect(play.shared().stage).toBe("reveal");
  play.tick();
  play.admit("ana");
  placeAll(30, 30, 30);
  play.tick();
  expect(play.score("ana")).toMatchObject({ accuracy: 100, moves: 2, outcome: "won" });
});

test("a set goes on over rounds, and its author is not dealt in", () => {
  const first = start({ own: OWN, questions: 2 }, THREE, { authorId: "ana" });
  expect([first.play.own("ana").role, first.play.admit("ana")]).toEqual(["author", false]);
  while (!first.play.over) first.playQuestion();
  const memory = estimateGame.remember(first.play.round, null);
  const { play } = start({ own: OWN, questions: 2 }, THREE, { memory });
  expect(play.shared()).toMatchObject({ questions: 1, question: { text: "Question 3" } });
  const audience = { ...EVERYONE, aliasOf: () => "p", proof: true, isOutsider: true };
  const replay = estimateGame.showReplay(estimateGame.result(first.play.round).replay, audience);
  expect([replay.reveals.length, /Question|ben/.test(JSON.stringify(replay))]).toEqual([2, false]);
});

test("a pupil sees every marker, but a name only on their own and on a good closest one", () => {
  const { play, act, refusal, placeAll } = start({ own: OWN, bets: true }, THREE, { company: "pupils" });
  const seenByBen = () =>
    estimateGame.views(play.round).shared({ viewerId: "ben", places: 5, moves: "own" }, []);
  placeAll(11, 30, 95);
  expect(seenByBen().markers).toEqual([{ value: 11 }, { playerId: "ben", value: 30 }, { value: 95 }]);
  expect(refusal("ben", "back", { playerId: "cy" })).toBe("error.estimate.backByValue");
  act("ben", "back", { value: 11 });
  play.tick();
  expect(seenByBen().reveals).toMatchObject([
    { answers: [{ playerId: "ben" }], others: [11, 95], closestIds: ["ana"] },
  ]);
  expect([JSON.stringify(seenByBen()).includes('"cy"'), play.shared().reveals[0].wildestId]).toEqual([
    false,
    undefined,
  ]);
  play.tick();
  placeAll(70, 80, 90);
  play.tick();
  expect(play.shared().reveals[1].closestIds).toEqual([]);
});

test("a view of 1,000 players stays small through the longest round", () => {
  const ids = Array.from({ length: 1_000 }, (_, index) => `${index}`.padStart(22, "p"));
  let { round } = new Play(estimateGame, { kinds: ["line"], questions: 20 }, dealFor(ids)).begin();
  const random = seededRandom(1);
  for (let turn = 0; turn < 39; turn++) {
    if (round.stage === "placing")
      round = { ...round, seats: round.seats.map((seat) => ({ ...seat, value: random(1e4) / 1e4 })) };
    round = estimateGame.apply(round, estimateGame.clocks.skip(round, { now: 0, servingSince: 0, random }));
  }
  const view = estimateGame.views(round).shared(EVERYONE, ids.slice(0, 100));
  expect(view.reveals.map(({ count }) => count)).toEqual(Array(20).fill(1_000));
  expect(JSON.stringify(view).length).toBeLessThan(64_000);
});

test("better bots earn more, from what any player sees", () => {
  const { play } = start({ kinds: ["line", "dots"], questions: 20, bets: true }, [
    "a:easy",
    "b:medium",
    "c:perfect",
  ]);
  while (!play.over) play.tick();
  const [easy, medium, perfect] = estimateGame.result(play.round).finishes.map(({ accuracy }) => accuracy);
  expect([easy < medium, medium < perfect, perfect < 100, play.scores]).toEqual([true, true, true, []]);
});

test.each([
  [{ kinds: [] }, "error.field.oneOf"],
  [{ level: 6 }, "error.setting.whole"],
  [{ own: [{ ...OWN[0], text: " " }] }, "error.estimate.own.text"],
  [{ own: [{ ...OWN[0], answer: "10" }] }, "error.estimate.own.numbers"],
  [{ own: [{ ...OWN[0], min: 100 }] }, "error.estimate.own.ends"],
  [{ own: [{ ...OWN[0], answer: -1 }] }, "error.estimate.own.outside"],
  [{ own: Array(51).fill(OWN[0]) }, "error.estimate.own.list"],
])("bad settings are refused by their cause: %#", (settings, reason) => {
  expect((estimateGame.parseSettings(settings) as any).error.reason).toBe(reason);
});
