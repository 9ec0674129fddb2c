import { describe, expect, it } from "vitest";
import { seededRandom } from "../../core/random.ts";
import { refusal } from "../../testing/decisions.ts";
import { range } from "../../testing/numbers.ts";
import { START } from "../../testing/play.ts";
import { dealRace, startRace } from "./testing/races.ts";

const FOUR = ["ana", "ben", "cat", "dan"];

describe("a race", () => {
  it("needs a player", () => {
    expect(() => dealRace([])).toThrow("at least one player");
  });

  it.each([
    ["any", [-3, -2, -1, 0, 1, 2]],
    ["even", [-2, 0, 2]],
    ["odd", [-3, -1, 1]],
  ])("draws each of the %s numbers about equally often", (allowed, numbers) => {
    const [settings, random] = [{ difficulty: "custom", min: -3, max: 2, allowed }, seededRandom(8)];
    const drawn = range(1, 200 * numbers.length).map(() =>
      dealRace(["ana"], settings, { random }).secret("ana"),
    );
    expect(new Set(drawn)).toEqual(new Set(numbers));
    for (const number of numbers) {
      expect(Math.abs(drawn.filter((secret) => secret === number).length - 200)).toBeLessThan(45);
    }
  });

  it("times a win from the end of the countdown, and ends when everyone is done", () => {
    const race = startRace(["ana", "ben"]);
    race.now += 4_200;
    race.hit("ana");
    expect(race.own("ana").standing).toMatchObject({ status: "won", attempts: 1, place: 1, timeMs: 4_200 });
    race.miss("ben", 6);
    expect(race.over).toBe(false);
    race.miss("ben");
    expect([race.over, race.own("ben").standing.status]).toEqual([true, "out"]);
  });

  it("takes no guess from a winner, a player with no attempts left or a spectator", () => {
    const race = startRace(FOUR);
    race.hit("ana");
    race.miss("ben", 7);
    expect(["ana", "ben", "eve"].map((id) => refusal(race.attempt(id, 99)).message)).toEqual([
      "You have already found the number.",
      "Your attempts are used up.",
      "You are watching this round.",
    ]);
  });

  it("shows every guess on an open board, where the first hit ends it", () => {
    const race = startRace(FOUR, { board: "open" }, { random: () => 41 });
    race.move("ana", 30);
    race.move("ben", 60);
    race.move("cat", 10);
    expect(race.shared().bounds).toEqual({ low: 31, high: 59 });
    expect(race.shared().openGuesses[1]).toEqual({ id: 2, playerId: "ben", value: 60, feedback: "high" });
    race.move("dan", 42);
    expect(race.over).toBe(true);
    expect(race.shared(...FOUR).standings.map(({ status }) => status)).toEqual(["out", "out", "out", "won"]);
  });

  it("keeps only the latest 50 guesses of an open board", () => {
    const race = startRace(["ana"], { board: "open", difficulty: "custom", maxAttempts: 99 });
    race.miss("ana", 60);
    expect(race.shared().openGuesses.map(({ id }) => id)).toEqual(range(11, 60));
  });

  it("gives everyone their own secret on request, late joiners too", () => {
    const race = startRace(["ana", "ben"], { secrets: "own", difficulty: "hard" });
    race.admit("cat");
    expect(new Set(["ana", "ben", "cat"].map((id) => race.secret(id))).size).toBe(3);
    expect(race.move("ben", race.secret("ana")).feedback).not.toBe("correct");
  });
});

describe("a player who withdraws", () => {
  it.each(["left", "away"] as const)("(%s) can return, with no attempt given back", (why) => {
    const race = startRace(["ana", "ben"]);
    race.miss("ana", 3);
    race.withdraw("ana", why);
    expect(refusal(race.attempt("ana", 99)).message).toBe("You are out of this round.");
    race.admit("ana");
    race.hit("ben");
    expect(race.over).toBe(false);
    expect(race.move("ana", 99).attempt).toBe(4);
  });

  it.each(["resigned", "removed"] as const)("(%s) stays out", (why) => {
    const race = startRace(["ana", "ben"]);
    race.withdraw("ana", why);
    expect(race.admit("ana")).toBe(false);
  });

  it("keeps a win, and is not waited for", () => {
    const race = startRace(["ana", "ben"]);
    race.hit("ana");
    expect(race.withdraw("ana")).toBe(false);
    race.withdraw("ben");
    expect(race.over).toBe(true);
  });
});

it("away players hold up a race only when nobody else is guessing", () => {
  const race = startRace(["ana", "ben"]);
  const absences = () => race.game.absences.of(race.round, (id) => (id === "ana" ? 5 : null));
  expect(absences()).toEqual([]);
  race.hit("ben");
  expect(absences()).toEqual([{ playerId: "ana", since: 5 }]);
});

describe("last call", () => {
  it("comes once half the players are done, and only once", () => {
    const race = startRace(FOUR);
    race.hit("ana");
    expect(race.dueAt).toBe(START + 120_000);
    race.now = START + 10_000;
    race.miss("ben", 7);
    race.now = START + 15_000;
    race.hit("cat");
    expect(race.own("dan").endsAt).toBe(START + 30_000);
  });

  it.each([
    ["when it is off", { lastCallSeconds: 0 }, START + 120_000],
    ["without a clock", { roundSeconds: 0 }, null],
    ["when less time remains", { roundSeconds: 15 }, START + 15_000],
  ])("changes nothing %s", (_, settings, dueAt) => {
    const race = startRace(["ana", "ben"], settings);
    race.hit("ana");
    expect(race.dueAt).toBe(dueAt);
  });

  it("does not count those who left as done", () => {
    const race = startRace(FOUR);
    race.withdraw("dan");
    race.hit("ana");
    expect(race.dueAt).toBe(START + 120_000);
  });
});

describe("the clock", () => {
  it("ends the round, even when it is found 2 s late", () => {
    const race = startRace(["ana"]);
    race.tick(2_000);
    expect(race.over).toBe(true);
  });

  it("gains 10 s when it is found later than that, but only once", () => {
    const race = startRace(["ana"]);
    race.tick(2_001);
    expect([race.over, race.dueAt]).toEqual([false, race.now + 10_000]);
    race.tick(60_000);
    expect(race.over).toBe(true);
  });

  it("gains 10 s after every outage in which it ran out", () => {
    const race = startRace(["ana"]);
    for (const outageMs of [30_000, 0, 30_000]) {
      race.servingSince = race.dueAt + outageMs;
      race.tick(outageMs);
      expect(race.over).toBe(false);
    }
    race.tick();
    expect(race.over).toBe(true);
  });

  it("stays off when it is dropped during the countdown", () => {
    const race = dealRace(["ana"]);
    race.apply(race.game.clocks.remove(race.round));
    expect(race.begin().dueAt).toBeNull();
  });
});
