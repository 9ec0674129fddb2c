import { expect, test } from "vitest";
import { evening } from "./testing/evening.ts";

function party(ids, options = {}) {
  const room = evening(ids, { options: { party: true, advance: "host", ...options } });
  room.must(ids[0], "round:start");
  return room;
}

/** Deals rounds until one is of a kind that has been played, and leaves that one in its countdown. */
function dealKnownKind(room, played: Set<string>) {
  for (;;) {
    const { kind } = room.view().match;
    if (played.has(kind)) return;
    played.add(kind);
    room.must("ana", "round:skip");
    room.pass(3_000);
    room.must("ana", "round:end");
    room.must("ana", "round:start");
  }
}

test("a new kind starts three seconds after the last person is ready, and bots and scripts are ready at once", () => {
  const room = evening(["ana", "ben"], { options: { party: true } });
  room.join("script", { bot: true });
  room.join("watcher", { as: "spectator" });
  room.must("ana", "room:add-bot");
  room.must("ana", "round:start");
  for (const id of ["ana", "ana", "watcher"]) room.must(id, "round:ready");
  room.pass(20_000);
  expect(room.view("ben")).toMatchObject({
    phase: "countdown",
    introduction: { ready: 3, waiting: 1, waitingIds: ["ben"] },
    you: { awaited: true },
  });
  expect(room.view("ana").you.awaited).toBeUndefined();
  room.must("ben", "round:ready");
  expect(room.view()).toMatchObject({ introduction: undefined, round: { remainingMs: 3_000 } });
  room.pass(3_000);
  expect(room.view().phase).toBe("playing");
});

test("nobody waits for someone who has gone or is away, but a lone player can reload", () => {
  const room = party(["ana", "ben", "cy"]);
  room.must("ana", "round:ready");
  room.present("ben", false);
  room.must("cy", "room:leave");
  room.pass(3_000);
  expect(room.view().phase).toBe("playing");

  const alone = party(["ana"]);
  alone.present("ana", false);
  alone.pass(5_000);
  alone.present("ana", true);
  expect(alone.view().you.awaited).toBe(true);
});

test("a round that nobody says they are ready for starts when its view said that it would", () => {
  const room = party(["ana", "ben"]);
  expect(room.view().round.remainingMs).toBe(48_000);
  room.pass(47_999);
  expect(room.view().phase).toBe("countdown");
  room.pass(1);
  expect(room.view().phase).toBe("playing");
});

test("a kind that the room knows gets none, in a rematch too, until half of its people are new", () => {
  const room = party(["ana", "ben"], { rounds: 2 });
  dealKnownKind(room, new Set());
  expect(room.state.match.number).toBeGreaterThan(1);
  expect(room.view().introduction).toBeUndefined();

  const introductionsWith = (newcomers) => {
    const found = new Set();
    room.suppose(() => {
      room.must("ana", "round:end");
      room.pass(1);
      for (const id of newcomers) room.join(id);
      for (let deal = 0; deal < 20; deal++) {
        room.must("ana", "round:start");
        const { match, introduction } = room.view();
        if (match.kind in room.state.kindsPlayedAt) found.add(introduction !== undefined);
        room.must("ana", "round:end");
      }
    });
    return [...found];
  };
  expect([introductionsWith(["cy"]), introductionsWith(["cy", "di"])]).toEqual([[false], [true]]);
});

test("a classroom is not told whom it is waiting for", () => {
  const room = party(["ana", "ben", "cy"], { classroom: true });
  room.must("ben", "round:ready");
  expect(room.view("cy").introduction).toEqual({ ready: 1, waiting: 2, readyIds: ["ben"], waitingIds: [] });
});
