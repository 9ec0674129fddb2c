import { describe, expect, it } from "vitest";
import { startRace, type RacePlay } from "./testing/races.ts";

const places = (race: RacePlay, ...ids: string[]) => race.shared(...ids).standings.map(({ place }) => place);

describe("places", () => {
  it.each([
    ["fastest", [1, 2, 3]],
    ["fewest", [3, 1, 2]],
  ])("under %s", (win, expected) => {
    const race = startRace(["cat", "ben", "ana"], { win });
    race.miss("ana");
    race.hit("ana", "ben", "cat");
    expect(places(race, "ana", "ben", "cat")).toEqual(expected);
  });

  it("earn 5 points for solving, plus 5, 3, 2 and 1", () => {
    const race = startRace([..."abcdef"]);
    race.hit(..."abcde");
    expect(race.points()).toEqual({ a: 10, b: 8, c: 7, d: 6, e: 5, f: 0 });
  });

  it("keep scripts apart from people", () => {
    const race = startRace(["ada:script", "ana"]);
    race.hit("ada", "ana");
    expect(places(race, "ada", "ana")).toEqual([1, 1]);
    expect(race.game.views(race.round).leaders()).toEqual(["ana", "ada"]);
  });
});

describe("a win", () => {
  it.each([
    ["alone", ["ana"], {}],
    ["as the first hit on a shared secret", ["ana", "ben"], {}],
    ["as a later hit with own secrets", ["ben", "ana"], { secrets: "own" }],
  ])("is ranked %s", (_, players, settings) => {
    const race = startRace(players, settings);
    race.hit(...players);
    expect([race.score("ana").ranked, race.own("ana").unranked]).toEqual([true, undefined]);
  });

  it.each([
    [/only the first hit/, ["ben", "ana"], {}, null],
    [/only the first hit/, ["ada:script", "ana"], {}, null],
    [/open board/, ["ana"], { board: "open" }, null],
    [/Easy, Medium and Hard/, ["ana"], { difficulty: "classic" }, null],
    [/Easy, Medium and Hard/, ["ana"], { difficulty: "custom" }, null],
    [/Practice/, ["ana"], {}, "practice"],
    [/kept off/, ["ana"], {}, "unlisted"],
  ] as const)("that is not ranked says %s (%j, %j)", (why, players, settings, unranked) => {
    const race = startRace([...players], settings, { unranked });
    race.hit(...race.round.racers.map(({ id }) => id));
    expect(race.score("ana")).toMatchObject({ outcome: "won", ranked: false });
    expect(race.own("ana").unranked).toMatch(why);
  });
});

it("each person's finish is reported once, when it is final, and no bot's", () => {
  const race = startRace(["ana", "ben", "cat", "dan", "ada:script", "max:perfect"]);
  race.hit("ana", "ada");
  race.miss("ben", 7);
  race.miss("cat");
  race.withdraw("cat");
  expect(race.scores).toHaveLength(2);
  while (!race.over) race.tick();
  expect(race.scores.map(({ playerId, outcome }) => `${playerId} ${outcome}`)).toEqual([
    "ana won",
    "ben lost",
    "cat lost",
    "dan unfinished",
  ]);
});

describe("form", () => {
  it.each<[string, (race: RacePlay) => unknown, number | undefined]>([
    ["a win", (race) => race.hit("ana"), 3],
    ["a loss", (race) => race.miss("ana", 5), 8],
    ["a time-out", (race) => race.tick(), 8],
    ["leaving", (race) => race.withdraw("ana"), 8],
    ["ending one's own round", (race) => race.stop("ana"), 8],
    ["a round that someone else ended", (race) => race.stop("host"), undefined],
    ["being removed", (race) => race.withdraw("ana", "removed"), undefined],
  ])("after two misses, counts %s", (_, finish, form) => {
    const race = startRace(["ana"]);
    race.miss("ana", 2);
    finish(race);
    expect(race.score("ana").form).toBe(form);
  });

  it("does not count a round without a guess", () => {
    const race = startRace(["ana"]);
    race.tick();
    expect(race.score("ana")).toMatchObject({ outcome: "unfinished", form: undefined });
  });

  it.each([
    [["ana", "ben"], { secrets: "own" }, null, 1],
    [["ana", "ben"], {}, null, undefined],
    [["ana"], { board: "open" }, null, undefined],
    [["ana"], { difficulty: "classic" }, null, undefined],
    [["ana"], {}, "practice", undefined],
  ] as const)("for %j with %j (%s) counts a first-guess win as %s", (players, settings, unranked, form) => {
    const race = startRace([...players], settings, { unranked });
    race.hit("ana");
    expect(race.score("ana").form).toBe(form);
  });

  it("is fixed at the start, so a friend who joins cannot void a bad round", () => {
    const race = startRace(["ana"]);
    race.miss("ana", 6);
    race.admit("ben");
    race.miss("ana");
    race.hit("ben");
    expect(race.scores.map(({ form }) => form)).toEqual([8, undefined]);
  });
});

describe("a round that was not played out", () => {
  const incomplete = (race: RacePlay) =>
    race.game.result(race.round).finishes.map((finish) => finish.incomplete);

  it("says whether the player had the chance, and whether they took it", () => {
    const race = startRace([..."abcde"]);
    race.hit("a");
    for (const id of "bc") race.miss(id);
    race.withdraw("b", "resigned");
    race.withdraw("e", "removed");
    race.tick();
    expect(incomplete(race)).toEqual([undefined, "abandoned", "abandoned", "unplayed", "interrupted"]);
  });

  it.each([
    [[], ["interrupted", "interrupted"]],
    [["a"], ["abandoned", "unplayed"]],
    [
      ["a", "b"],
      ["abandoned", "unplayed"],
    ],
  ])("counts against those whom the host stops only once they have had their chance", (done, others) => {
    const race = startRace([..."abcd"]);
    race.hit(...done);
    race.miss("c");
    race.stop("teacher");
    expect(incomplete(race).slice(2)).toEqual(others);
  });

  it("includes a sprint that never gets past its first secret", () => {
    const race = startRace([..."abc"], { variant: "sprint" });
    race.hit("a");
    race.move("b", (race.secret("b") % 10) + 1);
    race.tick();
    expect(incomplete(race)).toEqual([undefined, "abandoned", "unplayed"]);
  });
});

it("points that are shown during a race never fall", () => {
  const race = startRace(["ana", "ben"], { win: "fewest" });
  const shown = () => race.game.views(race.round).points("ana");
  race.miss("ana");
  race.hit("ana");
  const early = shown();
  race.hit("ben");
  expect([early, shown()]).toEqual([5, 8]);
});

it("does not hold it against a player who is well under way that the host stops after the first hit", () => {
  const race = startRace([..."abc"]);
  race.hit("a");
  race.miss("b", 2);
  race.stop("teacher");
  expect(race.game.result(race.round).finishes[1].incomplete).toBe("interrupted");
});
