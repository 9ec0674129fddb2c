import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { commitmentOf } from "../../core/commitment.ts";
import { startRace } from "./testing/races.ts";

describe.each(["shared", "own"])("with %s secrets", (secrets) => {
  it.each(["ben", "eve"])("changing only the secret leaves the view of %s the same", (viewer) => {
    const [low, high] = [200, 800].map((drawn) => {
      const players = ["ana", "ben", "cat", "dan"];
      // With own secrets the first that is drawn is Ana's. It is not the viewer's, and her closeness follows it.
      const hers = secrets === "own" ? [450] : [];
      const random = () => hers.shift() ?? drawn;
      const race = startRace(players, { difficulty: "hard", secrets }, { random });
      race.move("ana", 500);
      race.move("ana", 400);
      race.move("ben", 1);
      race.hit("cat");
      race.miss("dan", 5);
      return { ...race.shared(...players), ...race.own(viewer), commitment: undefined };
    });
    expect(low).toEqual(high);
    expect(low.standings.map(({ attempts }) => attempts)).toEqual([2, 1, 1, 5]);
  });

  it("the secret comes out when the round is over for everyone, and matches its commitment", () => {
    const race = startRace(["ana", "ben"], { secrets }, { number: 3 });
    const { commitment } = race.own("ana");
    race.miss("ana", 7);
    expect(race.own("ana")).toMatchObject({ secret: undefined, salt: undefined });
    race.hit("ben");
    const { secret, salt } = race.own("ana");
    expect(salt).toMatch(/^[0-9a-f]{32}$/);
    expect(createHash("sha256").update(`BKTRW:3:${secret}:${salt}`).digest("hex")).toBe(commitment);
    expect(race.own("ben").salt === salt).toBe(secrets === "shared");
  });
});

it("a view lists the players asked for, and counts them all", () => {
  const race = startRace(["ana", "ben", "cat"]);
  race.hit("ben");
  race.miss("cat", 7);
  expect(race.shared("ana", "eve")).toMatchObject({
    standings: [{ playerId: "ana", attempts: 0, status: "guessing" }],
    racing: 3,
    solved: 1,
    done: 2,
  });
});

it("a replay has every guess and secret, and what it takes to check them", () => {
  const race = startRace(["ana"], {}, { random: () => 41 });
  race.move("ana", 50);
  race.move("ana", 42);
  const { proofId, number, racers } = race.game.result(race.round).replay;
  const [{ salt }] = racers;
  expect(racers).toEqual([
    {
      playerId: "ana",
      secret: 42,
      salt,
      commitment: commitmentOf(proofId, number, 42, salt),
      guesses: [50, 42],
      accuracy: 77,
      place: 1,
    },
  ]);
});
