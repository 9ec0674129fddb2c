import { expect, test } from "vitest";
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

test("a teacher who only watches keeps, can sleep and come back, and is in no standings", () => {
  const { room, round, act } = bluff(["lee", "ana", "ben"], {
    settings: { keeper: "host", turnSeconds: 0 },
    options: { classroom: true },
  });
  room.join("lee", { as: "spectator" });
  room.must("lee", "round:start");
  expect(act("lee", "hide", { value: "40" })).toBe("ok");
  room.must(round().turn, "round:move", { value: 10 });
  room.present("lee", false);
  room.pass(20_000);
  expect(round("ana")).toMatchObject({ keeperGone: true, guesses: [{ feedback: "low" }] });
  room.present("lee", true);
  room.must(round().turn, "round:move", { value: 20 });
  expect(act("lee", "answer", { attempt: 2, lie: true })).toBe("ok");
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
