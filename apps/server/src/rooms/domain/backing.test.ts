import { openPick } from "@numberhall/protocol";
import { expect, test } from "vitest";
import { evening, WIDE } from "./testing/evening.ts";

function race(ids, { settings = {}, options = {} } = {}) {
  const room = evening(ids, { settings: { ...WIDE, ...settings }, options });
  room.must("ana", "round:start");
  room.solve("ana");
  return room;
}

const own = (room, id) => room.view(id).backing.backers.find(({ playerId }) => playerId === id);

test("a finisher backs who will be next, learns at once, and picks again", () => {
  const room = race(["ana", "ben", "cy", "di"]);
  expect(["ana", "ben"].map((id) => openPick(room.view(id)))).toEqual([["ben", "cy", "di"], null]);
  expect(room.ask("ben", "round:back", { playerId: "cy" })).toBe("not_your_turn");
  expect(room.ask("ana", "round:back", { playerId: "ana" })).toBe("invalid_move");
  room.must("ana", "round:back", { playerId: "ben" });
  expect(room.ask("ana", "round:back", { playerId: "cy" })).toBe("not_your_turn");

  room.solve("cy");
  expect(own(room, "ana").last).toEqual({ backed: "ben", wasRight: false, winnerId: "cy" });
  expect(openPick(room.view("ana"))).toEqual(["ben", "di", "nobody"]);
  for (const id of ["ana", "cy"]) room.must(id, "round:back", { playerId: "di" });
  room.solve("di");
  room.must("ana", "round:back", { playerId: "nobody" });
  room.must("cy", "round:back", { playerId: "ben" });
  room.must("ben", "round:resign");
  expect(["ana", "cy"].map((id) => own(room, id))).toMatchObject([
    { settled: 3, right: 2 },
    { settled: 2, right: 1 },
  ]);
  expect(openPick(room.view("ana"))).toBeNull();
  expect(room.state.results[0].players.map(({ feats, points }) => [feats?.tipster, points])).toEqual([
    [2, 10],
    [undefined, 0],
    [1, 8],
    [undefined, 7],
  ]);
});

test("someone who drops out settles only the picks that were on them", () => {
  const room = race(["ana", "ben", "cy", "di", "ed"]);
  room.solve("ben");
  room.must("ana", "round:back", { playerId: "cy" });
  room.must("ben", "round:back", { playerId: "di" });
  room.must("cy", "room:leave");
  expect(["ana", "ben"].map((id) => openPick(room.view(id)))).toEqual([["di", "ed", "nobody"], null]);
});

test("those who queue for the winner back one of the two", () => {
  const room = evening(["ana", "ben", "cy"], { game: "sum15", options: { pairing: "winner" } });
  room.must("ana", "round:start");
  expect(openPick(room.view("cy"))).toEqual(["ben", "ana", "nobody"]);
  room.must("cy", "round:back", { playerId: "ana" });
  room.must("ben", "round:resign");
  expect(own(room, "cy")).toMatchObject({ right: 1, last: { wasRight: true } });
});

test("there is no pick in a classroom, in a crowd, or when only bots are left", () => {
  const withBot = evening(["ana", "ben"], { settings: WIDE });
  withBot.must("ana", "room:add-bot");
  withBot.must("ana", "round:start");
  for (const id of ["ana", "ben"]) withBot.solve(id);
  const crowd = ["ana", ...Array.from({ length: 40 }, (_, index) => `p${index}`)];
  for (const room of [race(["ana", "ben", "cy"], { options: { classroom: true } }), race(crowd), withBot]) {
    expect(room.view()).toMatchObject({ phase: "playing", backing: undefined });
    expect(room.ask("ana", "round:back", { playerId: "ben" })).toBe("not_your_turn");
  }
});

test("a pick that is still open after ten seconds can be switched, and then stands as long again", () => {
  const room = race(["ana", "ben", "cy", "di"]);
  room.must("ana", "round:back", { playerId: "ben" });
  const tries = [9_999, 1, 9_999].map((ms) => {
    room.pass(ms);
    return room.ask("ana", "round:back", { playerId: "cy" });
  });
  room.solve("cy");
  expect([tries, own(room, "ana").right]).toEqual([["not_your_turn", "ok", "not_your_turn"], 1]);
});
