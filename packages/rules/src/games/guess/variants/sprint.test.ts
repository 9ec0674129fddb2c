import { expect, test } from "vitest";
import { commitmentOf } from "../../../core/commitment.ts";
import { EVERYONE } from "../../../core/game.ts";
import { range } from "../../../testing/numbers.ts";
import { openingOf } from "../replay.ts";
import { startRace } from "../testing/races.ts";
import { MOST_LEGS } from "./sprint.ts";

const sprint = (players, settings = {}) => startRace(players, { variant: "sprint", ...settings });
const placesIn = (race, ...ids) => race.shared(...ids).standings.map(({ place }) => place);
function find(race, id, times = 1) {
  for (let time = 0; time < times; time++) {
    race.now += 1_000;
    race.hit(id);
  }
}

test("the ranges grow with each secret found, with two attempts more than halving needs", () => {
  const race = sprint(["ana"]);
  const legs = range(1, 8).map(() => {
    const { min, max, maxAttempts, guesses } = race.own("ana");
    find(race, "ana");
    return [min, max, maxAttempts, guesses.length].join();
  });
  expect(legs).toEqual([
    "1,10,6,0",
    "1,20,7,0",
    "1,50,8,0",
    "1,100,9,0",
    "1,200,10,0",
    "1,500,11,0",
    "1,1000,12,0",
    "1,1000,12,0",
  ]);
  expect(race.own("ana").standing).toMatchObject({ status: "guessing", found: 8 });
});

test("using up the attempts shows the secret, and deals another in the same range", () => {
  const race = sprint(["ana"]);
  const [secret, { commitment }] = [race.secret("ana"), race.own("ana")];
  const misses = range(1, 10)
    .filter((value) => value !== secret)
    .slice(0, 6);
  expect(misses.map((value) => race.move("ana", value).secret)).toEqual([...Array(5), secret]);
  expect(race.own("ana")).toMatchObject({ max: 10, guesses: [], previous: { secret, guesses: misses } });
  expect(race.own("ana").commitment).not.toBe(commitment);
});

test("places follow the secrets found and then who got there first, and points wait for the clock", () => {
  const race = sprint(["ana", "ben", "cy"]);
  find(race, "ana");
  find(race, "ben", 2);
  expect(placesIn(race, "ana", "ben", "cy")).toEqual([2, 1, undefined]);
  find(race, "ana");
  expect(placesIn(race, "ana", "ben")).toEqual([2, 1]);
  find(race, "ana");
  expect([race.game.views(race.round).points("ana"), race.scores]).toEqual([0, []]);
  race.miss("cy");
  race.tick();
  expect(race.now - race.round.startedAt).toBe(90_000);
  expect(race.points()).toEqual({ ana: 10, ben: 8, cy: 0 });
  expect(race.score("ana")).toMatchObject({ outcome: "won", found: 3, timeMs: 5_000, ranked: true });
  expect(race.score("cy")).toMatchObject({ outcome: "lost", found: 0, ranked: false });
});

test("a script's pace, or another clock, is not ranked, and the player is told why", () => {
  const [quick, long] = [sprint(["ana"]), sprint(["ana"], { roundSeconds: 120 })];
  quick.hit("ana", "ana", "ana");
  find(long, "ana", 3);
  for (const race of [quick, long]) race.tick();
  expect([quick, long].map((race) => race.score("ana").ranked)).toEqual([false, false]);
  expect(quick.own("ana").unranked).toMatch(/took under 0.4 seconds/);
  expect(long.own("ana").unranked).toMatch(/90 seconds/);
});

test("the first commitment covers every secret of the run", () => {
  const race = sprint(["ana"]);
  const [{ commitment }, round] = [race.own("ana"), { proofId: "BKTRW", number: 1 }];
  find(race, "ana", 4);
  race.tick();
  const own = race.own("ana");
  expect(openingOf(round, own, commitment)).toBeDefined();
  const changed = own.legs.with(4, { secret: (own.secret % 200) + 1, guesses: [] });
  expect(openingOf(round, { ...own, legs: changed }, commitment)).toBeUndefined();
});

test("bots run to the last second, unless the last person gives up", () => {
  const [played, left] = [sprint(["ana", "max:perfect"]), sprint(["ana", "max:perfect"])];
  while (!played.over) played.tick();
  expect(played.shared("max").standings[0].found).toBeGreaterThan(4);
  expect(played.round.ended).toBe("clock");
  left.withdraw("ana", "resigned");
  expect(left.over).toBe(true);
});

test("a run has a last leg, and is scored once", () => {
  const race = sprint(["ana", "ben"], { roundSeconds: 600 });
  find(race, "ana", MOST_LEGS);
  expect(race.attempt("ana", 1).ok).toBe(false);
  race.tick();
  expect(race.scores.filter(({ playerId }) => playerId === "ana")).toMatchObject([{ found: MOST_LEGS }]);
});

test("a replay has the commitment that came before the first guess, and only the secrets that were played", () => {
  const race = sprint(["ana", "ben", "cy"]);
  const sent = ["ana", "ben", "cy"].map((id) => race.own(id).commitment);
  find(race, "ana", 2);
  find(race, "ben");
  race.miss("ben");
  race.tick();
  const audience = { ...EVERYONE, aliasOf: (id) => id, proof: true };
  const replay = race.game.showReplay(race.game.result(race.round).replay, audience);
  expect(replay.racers.map(({ commitment }) => commitment)).toEqual(sent);
  expect(replay.racers.map(({ legs }) => legs.map(({ guesses }) => guesses.length))).toEqual([
    [1, 1],
    [1, 1],
    [0],
  ]);
  for (const racer of replay.racers) {
    const { secret, salt, commitment, guesses, legs } = racer;
    expect(commitmentOf(replay.proofId, replay.number, secret, salt)).toBe(commitment);
    expect(openingOf(replay, racer, commitment)).toEqual({ value: secret, salt });
    expect({ secret, guesses }).toEqual(legs[0]);
  }
});
