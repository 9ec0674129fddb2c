import { expect, test } from "vitest";
import { evening } from "./testing/evening.ts";

function queueing(ids = ["ana", "ben", "cy"], options = {}) {
  const room = evening(ids, { game: "sum15", options: { pairing: "winner", ...options } });
  room.must("ana", "round:start");
  return room;
}

/** The challenger moves, and then loses. Gives who that was. */
function playGame(room) {
  const { turn } = room.view().round as any;
  room.must(turn, "round:move", { value: 5 });
  room.must(turn, "round:resign");
  if (!room.state.match.over) room.pass(room.state.match.nextAt - room.now);
  return turn;
}

test("the next challenger is dealt until the host ends it, and a running game is played out first", () => {
  const room = queueing();
  const challengers = Array.from({ length: 24 }, () => playGame(room));
  expect(challengers.slice(-4)).toEqual(["ben", "cy", "ben", "cy"]);
  expect(room.view()).toMatchObject({ phase: "playing", match: { round: 25, endless: true } });
  room.must("ana", "room:end-match");
  expect(room.view()).toMatchObject({ phase: "playing", match: { rounds: 25, endless: undefined } });
  playGame(room);
  expect(room.view().match).toMatchObject({ over: true, rounds: 25, standings: [{ points: 50 }, {}, {}] });
});

test("two play one game, unless a third comes to queue, and the match ends when the queue has gone", () => {
  const duel = queueing(["ana", "ben"]);
  duel.suppose(() => {
    playGame(duel);
    expect(duel.view().match.over).toBe(true);
  });
  duel.join("cy");
  playGame(duel);
  expect(duel.view("cy").you.inRound).toBe(true);
  duel.must("cy", "room:leave");
  expect(duel.view().match).toMatchObject({ over: true, round: 2, rounds: 2 });
});

test("a match with a length keeps it", () => {
  const room = queueing(undefined, { rounds: 2 });
  for (let game = 0; game < 2; game++) playGame(room);
  expect(room.view().match.over).toBe(true);
});

test("someone whose phone slept through their turn is dealt in once it wakes", () => {
  const room = queueing();
  room.present("cy", false);
  room.pass(30_000);
  for (let game = 0; game < 3; game++) playGame(room);
  room.present("cy", true);
  expect([playGame(room), playGame(room), playGame(room)]).toContain("cy");
});

test("it does not play on while nobody moves, nor for bots alone", () => {
  const idle = queueing();
  idle.pass(3_600_000);
  expect(idle.view()).toMatchObject({
    phase: "results",
    match: { round: 2, over: false, nextAt: undefined },
  });
  idle.must("ana", "round:start");

  const bots = evening(["ana"], { game: "sum15", options: { pairing: "winner" } });
  for (let added = 0; added < 3; added++) bots.must("ana", "room:add-bot");
  bots.join("ana", { as: "spectator" });
  bots.must("ana", "round:start");
  bots.pass(3_600_000);
  expect(bots.view().match.round).toBe(1);
});
