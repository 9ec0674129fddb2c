// A room must run a game that has only the required members, and must need no change for one with actions of its own.

import { accept, GAMES, refuse, unknownEvent } from "@numberhall/rules";
import { afterEach, expect, it } from "vitest";
import { advise } from "./rounds.ts";
import { evening } from "./testing/evening.ts";

const never = { dueAt: () => null, run: () => null };

/** The first to bring the count to three wins. */
const counting = {
  parseSettings: () => accept({ countdownSeconds: 0 }),
  deal: (_settings, { entrants }) =>
    accept({ ids: entrants.map(({ id }) => id), count: 0, last: null, over: false }),
  begin: (round) => round,
  apply(round, event) {
    if (event.type === "add") {
      const count = round.count + event.amount;
      return { ...round, count, last: event.id, over: count >= 3 };
    }
    return event.type === "stop" ? { ...round, last: null, over: true } : unknownEvent(event);
  },
  move: (round, id) => accept({ event: { type: "add", id, amount: 1 }, result: { count: round.count + 1 } }),
  withdraw: () => null,
  stop: () => ({ type: "stop" }),
  isIn: (round, id) => round.ids.includes(id),
  isOver: (round) => round.over,
  views: ({ count }) => ({
    shared: () => ({ count }),
    own: () => ({ endsAt: null }),
    points: () => 0,
    leaders: () => [],
  }),
  result: ({ ids, last }) => ({
    finishes: ids.map((playerId) => ({
      playerId,
      outcome: playerId === last ? "won" : "lost",
      moves: 0,
      points: Number(playerId === last),
    })),
    replay: { game: "counting" },
  }),
  showReplay: (replay) => replay,
  admit: () => null,
  clocks: never,
  bots: never,
  absences: { patienceMs: 0, of: () => [] },
  match: { party: [] },
  records: { scores: () => [] },
};

function startWith(game, ids = ["ana", "ben"], options = {}) {
  GAMES.bluff = game;
  const room = evening(ids, { game: "bluff", options });
  room.must("ana", "round:start");
  return room;
}

// A stored room must name a registered game, so this one borrows Bluff's place.
const { bluff } = GAMES;
afterEach(() => void (GAMES.bluff = bluff));

it("a game with only the required members plays a whole match, with results and standings", () => {
  const room = startWith(counting, undefined, { rounds: 2, mixed: true });
  for (const round of [1, 2]) {
    expect(room.view().round).toMatchObject({ number: round, count: 0 });
    for (const id of ["ana", "ana", "ben"]) room.must(id, "round:move", { value: 1 });
    room.pass(8_000);
  }
  expect(room.view().match).toMatchObject({
    over: true,
    standings: [{ name: "ben", points: 2 }, { points: 0 }],
  });
});

it("what a game lacks is refused or skipped", () => {
  const room = startWith(counting, ["ana"], { practice: true });
  const refusals = [
    room.ask("ana", "round:act", { action: "toString" }),
    advise(room.state, "ana", { code: "BKTRW", round: 1 }).error.code,
  ];
  expect(refusals).toEqual(Array(2).fill("invalid_request"));
  room.join("late");
  room.present("ana", false);
  room.pass(600_000);
  expect([room.view("late").phase, room.view("late").you.inRound]).toEqual(["playing", false]);
});

it("a game's own action gets its fields, and has its effect once", () => {
  const leap = {
    decide: (_round, id, { amount, ...others }) =>
      amount === 2 && Object.keys(others).length === 0
        ? accept({ type: "add", id, amount })
        : refuse("invalid_move", "error.number.notWhole"),
  };
  const room = startWith({ ...counting, actions: { leap } });
  expect(room.ask("ben", "round:act", { action: "leap", amount: 3 })).toBe("invalid_move");
  for (let sent = 0; sent < 2; sent++)
    room.must("ben", "round:act", { action: "leap", amount: 2, requestId: "once" });
  expect(room.view().round.count).toBe(2);
});
