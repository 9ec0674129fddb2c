import { expect, test } from "vitest";
import { evening } from "./testing/evening.ts";

test("a host who says no only watches, and the room remembers that it has asked", () => {
  const room = evening(["ana", "ben"]);
  expect([room.view().hostAnswered, room.ask("ben", "room:host-plays", { plays: false })]).toEqual([
    undefined,
    "not_host",
  ]);
  room.must("ana", "room:host-plays", { plays: false });
  room.must("ana", "round:start");
  expect(room.view()).toMatchObject({ hostAnswered: true, you: { role: "spectator", inRound: false } });
  room.must("ana", "room:host-plays", { plays: true });
  expect(room.view().you).toMatchObject({ role: "player", inRound: true });
});

test.each([
  ["a move", (room) => room.solve("ben")],
  ["the clock", (room) => room.pass(61_000)],
])("a host who says no during a round plays it out first, when %s ends it", (_what, end) => {
  const room = evening(["ana", "ben"], {
    settings: { roundSeconds: 60, lastCallSeconds: 0 },
    options: { rounds: 2 },
  });
  room.must("ana", "round:start");
  room.must("ana", "room:host-plays", { plays: false });
  room.solve("ana");
  end(room);
  expect(room.view().you).toMatchObject({ role: "spectator", points: 10 });
  room.must("ana", "round:start");
  expect(room.view().you.inRound).toBe(false);
});
