import { expect, test } from "vitest";
import { evening } from "./testing/evening.ts";

const namesIn = ({ players }) => players.map(({ name, tag }) => (tag ? `${name} (${tag})` : name));

test("a name that is typed once the secret is known is shown after the round", () => {
  const room = evening(["ana", "ben"], { settings: { countdownSeconds: 0 } });
  room.must("ana", "round:start");
  room.must("ana", "round:move", { value: room.state.round.play.secret.value });
  room.must("ana", "room:rename", { playerId: "ana", name: "It is 30" });
  room.must("cy", "room:join", { name: "Try 30" });
  room.must("di", "room:join", { name: "Say 30", as: "spectator" });
  room.must("ana", "room:leave");
  room.must("ana", "room:join", { name: "Really 30" });
  expect(JSON.stringify(room.view("ben"))).not.toContain(" 30");
  expect(room.view("cy").you.name).toBe("Try 30");
  room.must("ben", "round:end");
  expect(namesIn(room.view("ben"))).toEqual(["ben", "Try 30", "Really 30"]);
});

test("a look-alike is told apart like any namesake", () => {
  const room = evening(["Alex", "AIex"]);
  expect(namesIn(room.view("Alex"))).toEqual(["Alex", "AIex (2)"]);
});

test("a host overrules the filter, for that room alone", () => {
  const room = evening(["ana", "ben"], { settings: { countdownSeconds: 0 } });
  for (const playerId of ["ana", "ben"]) room.must("ana", "room:rename", { playerId, name: "Dick" });
  expect(namesIn(room.view("ben"))).toEqual(["Dick", "Dick (2)"]);
  room.must("ana", "round:start");
  for (const id of ["ana", "ben"]) room.must(id, "round:move", { value: room.state.round.play.secret.value });
  const named = room.state.unrecorded.flatMap((result) => result.named?.name ?? []);
  expect([named.length, named.includes("Dick")]).toEqual([2, false]);
});
