import { GAME_NAMES, gameNamed } from "@numberhall/rules";
import { describe, expect, test } from "vitest";
import { readRoom } from "./stored.ts";
import { evening, WIDE } from "./testing/evening.ts";

const HOUR = 3_600_000;

function started(ids, setup = {}) {
  const room = evening(ids, setup);
  room.must(ids[0], "round:start");
  return room;
}

function pauseFor(room, ms) {
  room.must(room.state.hostId, "room:pause");
  room.pass(ms - 3_000);
  room.must(room.state.hostId, "room:resume");
  room.pass(3_000);
}

/** The round as a player sees it, with every time as its distance from now. */
function seen(room) {
  const { phase, round } = room.view("ben");
  return JSON.stringify({ phase, round }, (key, value) =>
    key === "replayId" ? undefined : typeof value === "number" && value > 1e12 ? value - room.now : value,
  );
}

test.each(GAME_NAMES)("%s goes on after each pause exactly as it would have without", (game) => {
  const [plain, paused] = [0, 1].map(() => {
    const room = evening(["ana", "ben", "cy"], {
      game,
      options: { pairing: "all", rounds: 2, advance: "host" },
    });
    room.must("ana", "room:add-bot");
    room.must("ana", "round:start");
    return room;
  });
  for (let step = 0; step < 200 && plain.state.phase === "playing"; step++) {
    pauseFor(paused, 100_000);
    expect(seen(paused)).toBe(seen(plain));
    for (const room of [plain, paused]) room.pass(7_000);
  }
  expect([paused.state.phase, seen(paused)]).toEqual(["results", seen(plain)]);
});

test("in a pause the clock stands, no move is taken and nobody is withdrawn", () => {
  const room = started(["ana", "ben"], { settings: { roundSeconds: 60 } });
  room.solve("ana");
  room.pass(10_000);
  expect(room.ask("ben", "room:pause")).toBe("not_host");
  room.must("ana", "room:pause");
  expect(room.ask("ben", "round:move", { value: 1 })).toBe("wrong_phase");
  const { remainingMs } = room.view().round;
  room.present("ben", false);
  room.pass(HOUR);
  expect(room.view()).toMatchObject({ pause: { name: "ana" }, round: { remainingMs } });
  expect(readRoom(JSON.parse(JSON.stringify(room.state))).pause).toEqual(room.state.pause);
  room.must("ana", "room:resume");
  room.pass(3_000);
  expect(room.view()).toMatchObject({ phase: "playing", pause: undefined, round: { remainingMs } });
});

test("an introduction, a countdown and the wait after results all get their time back", () => {
  const room = started(["ana", "ben"], { options: { party: true } });
  const left = () => (room.view().match.nextAt ?? room.view().round.endsAt) - room.now;
  for (const next of ["round:skip", "round:end", "round:start"]) {
    room.pass(1_000);
    const before = left();
    room.must("ana", "room:pause");
    room.pass(HOUR);
    room.must("ana", "room:resume");
    expect(left()).toBe(before);
    room.must("ana", next);
  }
});

test("a round that ends in a pause leaves the usual time for its results, and a match that ends takes the pause along", () => {
  const room = started(["ana", "ben"], { options: { rounds: 2 } });
  room.must("ana", "room:pause");
  room.pass(60_000);
  room.must("ana", "round:end");
  room.pass(60_000);
  room.must("ana", "room:resume");
  const wait = room.view().match.nextAt - room.now;
  room.must("ana", "round:start");
  room.must("ana", "room:pause");
  room.must("ana", "round:end");
  expect(wait).toBe(12_000);
  expect([room.view().pause, room.ask("ana", "room:pause")]).toEqual([undefined, "wrong_phase"]);
});

describe("a pause cannot hang a room:", () => {
  test.each([
    ["leaves", (room) => room.must("ana", "room:leave")],
    ["is away", (room) => room.present("ana", false)],
    ["hands over", (room) => room.must("ana", "room:host", { playerId: "ben" })],
  ])("the next host can end it if the first %s", (_how, go) => {
    const room = started(["ana", "ben"]);
    room.must("ana", "room:pause");
    go(room);
    room.pass(20_000);
    expect(room.view("ben").pause).toBeDefined();
    room.must("ben", "room:resume");
    room.pass(3_000);
    room.solve("ben");
  });

  test("anyone can after ten minutes, and in a classroom once the teacher has been away that long", () => {
    const [friends, lesson] = [false, true].map((classroom) =>
      started(["ana", "ben"], { options: { classroom } }),
    );
    const asked = () => [friends, lesson].map((room) => room.ask("ben", "room:resume"));
    for (const room of [friends, lesson]) room.must("ana", "room:pause");
    expect(asked()).toEqual(["not_host", "not_host"]);
    for (const room of [friends, lesson]) room.pass(600_000);
    expect(asked()).toEqual(["ok", "not_host"]);
    lesson.present("ana", false);
    lesson.pass(600_000);
    lesson.must("ben", "room:resume");
  });
});

test("strangers can neither pause nor skip", () => {
  const room = evening(["ana", "ben"], { isPublic: true, game: "estimate" });
  expect(["room:pause", "round:skip"].map((name) => room.ask("ana", name))).toEqual(["not_host", "not_host"]);
  room.must("ben", "room:leave");
  expect(room.ask("ana", "room:pause")).toBe("not_host");
});

describe("a pause buys nothing:", () => {
  const scoresOf = (room) => room.state.unrecorded.flatMap(({ score }) => score ?? []);

  test("Estimate's dots are in no view until it is over, and then show for the time that was left", () => {
    const room = started(["ana", "ben"], { game: "estimate", settings: { kinds: ["dots"] } });
    room.pass(2_000);
    const { dots, remainingMs } = room.view("ben").round;
    expect(dots.length).toBeGreaterThan(0);
    room.must("ana", "room:pause");
    room.pass(HOUR);
    expect(["ana", "ben"].map((id) => room.view(id).round.dots)).toEqual([undefined, undefined]);
    room.must("ana", "room:resume");
    room.pass(2_999);
    expect(room.view("ben").round.dots).toBeUndefined();
    room.pass(1);
    expect(room.view("ben").round).toMatchObject({ stage: "looking", dots, remainingMs });
  });

  test("a win after it stays off the boards, and still counts for form", () => {
    const room = started(["ana", "ben"], { settings: { difficulty: "medium", secrets: "own" } });
    room.solve("ben");
    pauseFor(room, 10_000);
    room.solve("ana");
    expect(scoresOf(room)).toMatchObject([{ playerId: "ana", ranked: false, form: expect.any(Number) }]);
    expect(["ana", "ben"].map((id) => room.view(id).round.unrankedMessage?.key)).toEqual([
      "rules.guess.unranked.paused",
      undefined,
    ]);
  });

  test("a sprint with one is not ranked", () => {
    const rankedIf = (isPaused) => {
      const room = started(["ana"], { settings: { variant: "sprint" } });
      if (isPaused) pauseFor(room, 10_000);
      for (
        let value = 1;
        room.view().round.standing.found === 0;
        value = (value % room.view().round.max) + 1
      ) {
        room.pass(500);
        room.ask("ana", "round:move", { value });
      }
      room.pass(200_000);
      return room.recorded.find(({ score }) => score).score.ranked;
    };
    expect([false, true].map(rankedIf)).toEqual([true, false]);
  });

  test.each([
    ["ana", "rules.sum15.rated"],
    ["ben", "rules.sum15.unrated.paused"],
  ])("a rating can fall by it and cannot rise, when %s resigns", (loser, remark) => {
    const room = started(["ana", "ben"], { game: "sum15" });
    pauseFor(room, 10_000);
    room.must(loser, "round:resign");
    const { duel, empty } = gameNamed("sum15").records;
    const score = scoresOf(room).find(({ playerId }) => playerId === "ana");
    expect(duel.remark(empty, duel.settle(score, empty, empty, 1)[0], score).key).toBe(remark);
  });
});

describe("skipping", () => {
  test("moves on from an introduction, the rest of a party's round and its results, but not from a countdown", () => {
    const room = started(["ana", "ben"], { options: { party: true, rounds: 20 } });
    const skipped = new Set();
    while (skipped.size < 4) {
      const { skips, phase } = room.view();
      if (skips) skipped.add(skips);
      expect(room.ask("ben", "round:skip")).toBe("not_host");
      expect(room.ask("ana", "round:skip", { skips })).toBe(skips ? "ok" : "wrong_phase");
      if (phase === "countdown" && !skips) room.pass(room.view().round.remainingMs);
    }
    expect([...skipped].sort()).toEqual(["introduction", "results", "round", "stage"]);
  });

  test("ends a pause too, and a request that comes late skips nothing else", () => {
    const room = started(["ana", "ben"], { game: "estimate", settings: { kinds: ["line"] } });
    pauseFor(room, 10_000);
    room.must("ana", "room:pause");
    room.pass(10_000);
    const asSeen = { skips: "stage", endsAt: room.view().round.endsAt };
    expect([1, 2].map(() => room.ask("ana", "round:skip", asSeen))).toEqual(["ok", "stale_round"]);
    expect(room.view()).toMatchObject({ pause: undefined, round: { stage: "reveal" } });
    expect(room.ask("ana", "round:skip", { skips: "introduction" })).toBe("stale_round");
  });

  test("does not end a round of a single game", () => {
    expect(started(["ana"], { settings: WIDE }).ask("ana", "round:skip")).toBe("wrong_phase");
  });
});
