import { describe, expect, it } from "vitest";
import { RoomViews } from "./views.ts";
import { evening } from "./testing/evening.ts";

function watchedBy(host, classroom) {
  const room = evening([host, "ana", "ben"], { options: { classroom } });
  room.join(host, { as: "spectator" });
  return room;
}

it.each([
  [false, "ana"],
  [true, "ms"],
])("with classroom %s, a watching host who closes the tab leaves %s in charge", (classroom, host) => {
  const room = watchedBy("ms", classroom);
  room.present("ms", false);
  room.pass(30_000);
  expect(room.state.hostId).toBe(host);
});

describe("the person who made a classroom", () => {
  it("takes it back from a pupil, who cannot prevent that", () => {
    const room = watchedBy("ms", true);
    room.must("ms", "room:host", { playerId: "ana" });
    room.must("ana", "room:configure", { options: { classroom: false, locked: true } });
    expect(room.ask("ana", "room:remove", { playerId: "ms" })).toBe("not_host");
    expect(room.ask("ben", "room:host", { playerId: "ben" })).toBe("not_host");
    room.must("ms", "room:host", { playerId: "ms" });
    expect(room.state.hostId).toBe("ms");
  });

  it("alone can ban a pupil and see who is behind a generated name", () => {
    const room = watchedBy("ms", true);
    room.must("ms", "room:configure", { options: { names: "generated" } });
    const found = () => new RoomViews(room.state).search("").members.map(({ joinedAs }) => joinedAs);
    expect(found()).toEqual(["ms", "ana", "ben"]);
    room.must("ms", "room:host", { playerId: "ana" });
    expect(found()).toEqual([undefined, undefined, undefined]);
    expect(room.ask("ana", "room:remove", { playerId: "ben" })).toBe("not_host");
    expect(room.ask("ana", "room:rename", { playerId: "ms", name: "Potato" })).toBe("not_host");
  });

  it("is its host again on coming back, even if it was locked meanwhile", () => {
    const room = watchedBy("ms", true);
    room.must("ms", "room:leave");
    room.must("ana", "room:configure", { options: { locked: true } });
    expect([room.join("ms"), room.state.hostId]).toEqual(["ok", "ms"]);
  });
});

it("a locked room admits one latecomer, and is locked again behind them", () => {
  const room = evening(["ana"], { options: { locked: true } });
  room.must("ana", "room:configure", { options: { admitOne: true } });
  expect([room.join("ben"), room.join("cy")]).toEqual(["ok", "room_locked"]);
});

it("the host can find anyone in a room that is too large to list, by either of their names", () => {
  const room = evening(Array.from({ length: 150 }, (_, index) => `pupil-${index}`));
  room.must("pupil-149", "room:rename", { playerId: "pupil-149", name: "Zoë" });
  const search = (text) => new RoomViews(room.state).search(text);
  for (const text of ["zoe", "PUPIL-149"])
    expect(search(text)).toMatchObject({ total: 1, members: [{ name: "Zoë", joinedAs: "pupil-149" }] });
  expect([search("pupil").total, search("pupil").members.length]).toEqual([150, 50]);
});

describe("strangers", () => {
  const strangers = () => evening(["ana", "ben"], { isPublic: true });
  function afterRound() {
    const room = strangers();
    for (const id of ["ana", "ben"]) room.solve(id);
    return room;
  }

  it.each([
    ["room:rename", { playerId: "ben", name: "Loser" }],
    ["room:remove", { playerId: "ben" }],
    ["room:configure", { options: { names: "generated" } }],
    ["room:add-bot", {}],
    ["round:end", {}],
    ["round:unclock", {}],
  ])("cannot use %s on each other", (request, payload) => {
    expect(strangers().ask("ana", request, payload)).toBe("not_host");
  });

  it("are not sent to someone who has already taken a bot", () => {
    const room = evening(["ana"], { game: "sum15", isPublic: true });
    room.must("ana", "room:add-bot");
    expect(room.join("ben", { ifWaiting: true })).toBe("wrong_phase");
  });

  it("play again once both have asked", () => {
    const room = afterRound();
    room.must("ben", "room:again");
    expect(room.view("ana")).toMatchObject({ phase: "results", match: { againIds: ["ben"] } });
    room.must("ana", "room:again");
    expect(room.view("ana").round.number).toBe(2);
  });

  it.each(["room:again", "round:start"])("cannot race nobody with %s", (request) => {
    const room = afterRound();
    room.must("ben", "room:leave");
    expect(room.ask("ana", request)).toBe("not_enough_players");
  });
});

it("a name that the host gave stays off the boards", () => {
  const room = evening(["ana", "ben"]);
  room.must("ana", "room:rename", { playerId: "ben", name: "Loser" });
  room.must("ana", "round:start");
  room.solve("ben");
  expect(room.state.unrecorded[0].named.name).not.toBe("Loser");
});
