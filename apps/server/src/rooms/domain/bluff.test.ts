import { describe, expect, test } from "vitest";
import { evening } from "./testing/evening.ts";

function bluff(ids, setup: any = {}) {
  const room = evening(ids, { game: "bluff", ...setup });
  const round = (id?): any => room.view(id).round;
  const act = (id, action, fields) => room.ask(id, "round:act", { action, ...fields });
  return { room, round, act };
}

test("a match is long enough for everyone to keep equally often", () => {
  const { room, round } = bluff(["ana", "ben", "cy"], { options: { rounds: 5 } });
  const keepers = [];
  do {
    room.must("ana", "round:start");
    keepers.push(round().keeperId);
    room.must("ana", "round:end");
  } while (!room.state.match.over);
  expect(keepers).toEqual(["ana", "ben", "cy", "ana", "ben", "cy"]);
});

test("a teacher who only watches keeps, and is in no standings", () => {
  const { room, round, act } = bluff(["lee", "ana", "ben"], {
    settings: { keeper: "host", turnSeconds: 0 },
    options: { classroom: true },
  });
  room.join("lee", { as: "spectator" });
  room.must("lee", "round:start");
  expect(act("lee", "hide", { value: "40" })).toBe("ok");
  room.must(round().turn, "round:move", { value: 20 });
  expect(act("lee", "answer", { attempt: 1, lie: true })).toBe("ok");
  room.must(round().turn, "round:move", { value: 40 });
  expect(room.state.match.standings.map(({ id }) => id).sort()).toEqual(["ana", "ben"]);
  const stored: any = room.state.unrecorded.at(-1);
  expect(stored.players.map(({ playerId }) => playerId)).toContain("lee");
});

test.each([
  ["everyone stalls", () => undefined],
  ["the keeper leaves", (room) => room.must("ana", "room:leave")],
  ["the guessers sleep", (room) => ["ben", "cy"].forEach((id) => room.present(id, false))],
  ["the guessers leave", (room) => ["ben", "cy"].forEach((id) => room.must(id, "room:leave"))],
])("the round ends by itself when %s", (_name, trouble) => {
  const { room } = bluff(["ana", "ben", "cy"]);
  room.must("ana", "round:start");
  trouble(room);
  room.pass(180_000);
  expect(room.state.phase).toBe("results");
});

test("bots play a round out among themselves, whoever keeps", () => {
  const { room, round } = bluff(["ana"], { options: { rounds: 3 } });
  for (const level of ["easy", "medium", "perfect"]) room.must("ana", "room:add-bot", { level });
  room.join("ana", { as: "spectator" });
  room.must("ana", "round:start");
  room.pass(400_000);
  expect(room.state.results).toHaveLength(3);
  expect(["hit", "usedUp"]).toContain(round().ending);
});

test("nobody's view tells a lie from the truth, or shows a call", () => {
  const seenAfter = (secret, lie, caller) => {
    const { room, round, act } = bluff(["ana", "ben", "cy", "dee"]);
    room.must("ana", "round:start");
    act("ana", "hide", { value: secret });
    room.must(round().turn, "round:move", { value: 50 });
    act("ana", "answer", { attempt: 1, lie });
    expect(act(caller, "call", { attempt: 1 })).toBe("ok");
    const textFor = (id) => JSON.stringify(room.view(id)).replace(round().commitment, "");
    return { guesser: textFor("ben"), keeperBytes: textFor("ana").length };
  };
  expect(seenAfter(30, true, "cy")).toEqual(seenAfter(70, false, "dee"));
});

describe("a keeper who is away", () => {
  /** Ana has hidden 100, answered seven guesses and lied about the first, and is asleep at the eighth. */
  function asleep(ids = ["ana", "ben", "cy"], lie = true) {
    const { room, round, act } = bluff(ids, { settings: { turnSeconds: 0 } });
    room.must("ana", "round:start");
    act("ana", "hide", { value: 100 });
    for (let attempt = 1; attempt <= 8; attempt++) {
      room.must(round().turn, "round:move", { value: attempt });
      if (attempt < 8) act("ana", "answer", { attempt, lie: lie && attempt === 1 });
    }
    room.present("ana", false);
    room.pass(20_000);
    return { room, round, act };
  }

  test("keeps what they had earned, and earns no more", () => {
    const { room, round } = asleep();
    room.must(round("ben").turn, "round:move", { value: 100 });
    expect(round("ben").scores[0]).toEqual({ playerId: "ana", points: 3 + 2 });
  });

  test("cannot come back to lie, once everyone has been told that the answers are true", () => {
    const { room, round, act } = asleep(undefined, false);
    room.present("ana", true);
    room.must(round().turn, "round:move", { value: 50 });
    expect(act("ana", "answer", { attempt: 9, lie: true })).toBe("not_your_turn");
    room.pass(5_000);
    expect([round().keeperGone, round().guesses[8].feedback]).toEqual([true, "low"]);
  });
});

describe("a round that is not played earns nothing", () => {
  const finishes = (room) =>
    room.state.results[0].players.map(({ points, outcome, incomplete }) => [points, outcome, incomplete]);

  test("for a keeper whose only guesser goes offline after the lie", () => {
    const { room, act } = bluff(["ana", "ben"]);
    room.must("ana", "round:start");
    act("ana", "hide", { value: 100 });
    room.must("ben", "round:move", { value: 50 });
    act("ana", "answer", { attempt: 1, lie: true });
    room.present("ben", false);
    room.pass(20_000);
    expect(finishes(room)).toEqual([
      [0, "unfinished", "interrupted"],
      [0, "lost", "abandoned"],
    ]);
  });

  test("for a keeper who lets the clock hide and answer for them", () => {
    const { room, round } = bluff(["ana", "ben"]);
    room.must("ana", "round:start");
    room.pass(40_000);
    for (let value = 1; !round().ending; value++) {
      room.must("ben", "round:move", { value });
      room.pass(20_000);
    }
    expect(finishes(room)[0]).toEqual([0, "unfinished", "unplayed"]);
  });
});

describe("everyone keeps as often as the host chose", () => {
  function keepersOf(ids, setup, between: Record<number, (room) => unknown>) {
    const { room, round } = bluff(ids, setup);
    const keepers = [];
    while (!room.state.match.over) {
      between[keepers.length]?.(room);
      if (room.state.match.over) break;
      room.must("ana", "round:start");
      if (room.state.match.over) break;
      keepers.push(round().keeperId);
      room.must("ana", "round:end");
    }
    return keepers.join(" ");
  }
  const twice = { settings: { turns: 2 }, options: { advance: "host" } };
  const once = { options: { rounds: 2, advance: "host" } };

  test.each([
    [
      "a third joins in the lobby",
      ["ana", "ben"],
      twice,
      { 0: (room) => room.join("cy") },
      "ana ben cy ana ben cy",
    ],
    ["a third joins later", ["ana", "ben"], twice, { 3: (room) => room.join("cy") }, "ana ben ana cy ben cy"],
    [
      "one leaves before keeping",
      ["ana", "ben", "cy"],
      once,
      { 1: (room) => room.must("cy", "room:leave") },
      "ana ben",
    ],
    [
      "the last to keep leaves",
      ["ana", "ben", "cy"],
      once,
      { 2: (room) => room.must("cy", "room:leave") },
      "ana ben",
    ],
    [
      "the last to keep has gone away",
      ["ana", "ben", "cy"],
      once,
      { 2: (room) => room.walkOff("cy") },
      "ana ben",
    ],
  ])("when %s", (_when, ids, setup, between, keepers) =>
    expect(keepersOf(ids, setup, between)).toBe(keepers),
  );

  test("when a crowd joins later, who only guess", () => {
    const crowd = (room) => [..."cdefghijklmnop"].forEach((id) => room.join(id));
    const keepers = keepersOf(["ana", "ben"], twice, { 1: crowd }).split(" ");
    expect([keepers.length, new Set(keepers).size]).toEqual([16, 8]);
  });

  test("and someone who never came is not waited for", () => {
    const { room } = bluff(["ana", "ben", "cy"], once);
    room.walkOff("cy");
    room.must("ana", "round:start");
    expect(room.view().match).toMatchObject({ rounds: 2, turns: 1 });
  });

  test("and a match that turns to Bluff shares out only the rounds that are left", () => {
    const room = evening(["ana", "ben"], { options: { rounds: 5, advance: "host" } });
    for (let round = 0; round < 3; round++)
      for (const request of ["round:start", "round:end"]) room.must("ana", request);
    room.must("ana", "room:configure", { game: "bluff", keepMatch: true });
    room.must("ana", "round:start");
    expect(room.view().match).toMatchObject({ round: 4, rounds: 5, turns: 1 });
  });

  test("and a match keeps its length when the host then chooses to keep", () => {
    const change = (room) =>
      room.must("ana", "room:configure", {
        settings: { keeper: "host", countdownSeconds: 0 },
        keepMatch: true,
      });
    expect(keepersOf(["ana", "ben", "cy"], once, { 2: change })).toBe("ana ben ana");
  });
});
