import { LIMITS, shownName } from "@numberhall/protocol";
import { describe, expect, it } from "vitest";
import { evening, WIDE } from "./testing/evening.ts";

const names = (room) => room.view().players.map(shownName);

describe("joining", () => {
  it("tells two people called Sam apart", () => {
    const room = evening([]);
    for (const [id, name] of [
      ["a", "Sam"],
      ["b", "sam"],
      ["c", " Sam "],
    ])
      room.join(id, { name });
    expect(names(room)).toEqual(["Sam", "sam (2)", "Sam (3)"]);
  });

  it("gives a returning player their seat and guesses, even in a locked room", () => {
    const room = evening(["ana", "ben"], { settings: WIDE });
    room.must("ana", "round:start");
    room.must("ben", "round:move", { value: 5 });
    room.must("ana", "room:configure", { options: { locked: true } });
    room.present("ben", false);
    expect([room.join("cy"), room.join("ben", { name: "Someone else" })]).toEqual(["room_locked", "ok"]);
    expect(room.view("ben")).toMatchObject({
      you: { name: "ben", connected: true },
      round: { guesses: [{ value: 5 }] },
    });
  });

  it("lets the host into a room that is locked from the start", () => {
    expect(evening(["ana"], { options: { locked: true } }).join("ben")).toBe("room_locked");
  });

  it("puts a late pupil in the running race, or holds them if the host prefers", () => {
    const room = evening(["ana"], { settings: WIDE });
    room.must("ana", "round:start");
    room.join("ben");
    room.must("ana", "room:configure", { options: { lateJoin: false } });
    room.join("cy");
    room.present("cy", false);
    room.present("cy", true);
    expect(["ben", "cy"].map((id) => room.ask(id, "round:move", { value: 1 }))).toEqual([
      "ok",
      "not_your_turn",
    ]);
    room.must("ana", "round:end");
    room.must("ana", "round:start");
    room.must("cy", "round:move", { value: 1 });
  });

  it.each(["player", "spectator"])("takes a thousand as %s, and no more", (as) => {
    const room = evening([]);
    for (let index = 0; index < 1_000; index++) expect(room.join(`p${index}`, { as })).toBe("ok");
    expect([room.join("late", { as }), room.join("p5", { as })]).toEqual(["room_full", "ok"]);
    room.must("p7", "room:leave");
    expect(room.join("late", { as })).toBe("ok");
  });

  it("forgets the oldest of those who came and went, but not a removal", () => {
    const room = evening(["ana", "troll"]);
    room.must("ana", "room:remove", { playerId: "troll" });
    for (let index = 0; index < 2_050; index++) {
      room.join(`p${index}`, { requestId: "in" });
      room.ask(`p${index}`, "room:leave");
    }
    expect([room.state.members.length, room.state.receipts.length]).toEqual([2_001, 1_999]);
    expect(room.join("troll")).toBe("removed");
  });

  /** Stands in for a crowd that has come and gone. */
  function addDeparted(room, role, count) {
    const gone = { ...room.state.members[0], role, servers: [] };
    const crowd = Array.from({ length: count }, (_, index) => ({ ...gone, id: `${role}${index}` }));
    room.state.members = [...room.state.members, ...crowd];
  }

  it("takes nobody new, sooner than forget a removal", () => {
    const room = evening(["ana", "troll", "ben", "cy"]);
    room.must("ana", "room:remove", { playerId: "troll" });
    addDeparted(room, "removed", 1_999);
    room.must("ana", "room:remove", { playerId: "ben" });
    expect(["troll", "ben", "new", "cy"].map((id) => room.join(id))).toEqual([
      "removed",
      "removed",
      "room_full",
      "ok",
    ]);
  });

  it("remembers someone who has a result, so that their erasure still reaches it", () => {
    const room = evening(["ana", "ben", "cy"]);
    room.must("ana", "round:start");
    for (const id of ["ben", "ana", "cy"]) room.solve(id);
    room.must("ben", "room:leave");
    addDeparted(room, "left", 2_000);
    room.must("cy", "room:leave");
    room.erase("ben");
    expect(room.state.results[0].players.map(({ name }) => name).sort()).toEqual(["", "ana", "cy"]);
    expect([room.state.members.length, room.join("new")]).toEqual([2_001, "ok"]);
  });

  it("keeps a script labelled, however it comes back", () => {
    const room = evening(["ana"]);
    room.join("script", { bot: true });
    room.must("script", "room:leave");
    room.join("script");
    expect(room.view("script").you.bot).toBe(true);
  });

  it("takes someone who declares themselves a script out of the race that they began as a person", () => {
    const room = evening(["ana", "ben"]);
    room.must("ana", "round:start");
    room.join("ben", { bot: true });
    expect(room.ask("ben", "round:move", { value: 5 })).toBe("invalid_move");
  });

  it("opens a locked room that everyone has left", () => {
    const room = evening(["ana"], { options: { locked: true } });
    room.must("ana", "room:leave");
    expect([room.join("ana"), room.state.hostId]).toEqual(["ok", "ana"]);
  });

  it("sends no stranger to a waiting room whose game was changed", () => {
    const room = evening(["ana"], { isPublic: true });
    room.must("ana", "room:configure", { options: { practice: true } });
    expect(room.join("ben", { ifWaiting: true })).toBe("wrong_phase");
  });

  it("starts strangers by itself, and never with one who has walked off", () => {
    const room = evening(["ana"], { game: "sum15", isPublic: true });
    room.present("ana", false);
    room.join("ben", { ifWaiting: true });
    expect(room.view("ben")).toMatchObject({ phase: "lobby", hostId: "ben", playerCount: 1 });
    room.join("cy", { ifWaiting: true });
    expect(room.view("cy").round.playerIds).toEqual(["ben", "cy"]);
    expect([room.join("dee", { ifWaiting: true }), room.join("cy", { ifWaiting: true })]).toEqual([
      "wrong_phase",
      "ok",
    ]);
  });
});

describe("the host's role", () => {
  it("passes to a person within 30 s, who can really start, and goes back on return", () => {
    const room = evening(["ana"]);
    room.must("ana", "room:add-bot");
    room.join("script", { bot: true });
    room.join("ben");
    room.present("ana", false);
    room.pass(10_000);
    expect(room.ask("ben", "round:start")).toBe("not_host");
    room.pass(20_000);
    room.must("ben", "round:start");
    room.present("ana", true);
    expect(room.state.hostId).toBe("ana");
  });

  it("is held by a script that inherited it only until a person comes", () => {
    const room = evening(["ana"]);
    room.join("script", { bot: true });
    room.must("ana", "room:leave");
    expect(room.state.hostId).toBe("script");
    room.join("ben");
    expect([room.state.hostId, room.state.ownerId]).toEqual(["ben", "ben"]);
  });

  it("stays with a teacher who only watches", () => {
    const room = evening([], { options: { classroom: true } });
    room.join("teacher", { as: "spectator" });
    room.join("pupil");
    expect(room.ask("pupil", "round:start")).toBe("not_host");
    room.must("teacher", "round:start");
    expect(room.view().round.standings.map(({ playerId }) => playerId)).toEqual(["pupil"]);
    room.present("teacher", false);
    room.pass(3_600_000);
    expect(room.state.hostId).toBe("teacher");
  });

  it("is given away for good by a handover or by leaving", () => {
    const room = evening(["ana", "ben", "cy"]);
    room.must("ana", "room:host", { playerId: "cy" });
    room.present("ana", false);
    room.present("ana", true);
    expect(room.state.hostId).toBe("cy");
    room.must("cy", "room:leave");
    room.join("cy");
    expect(room.state.hostId).toBe("ana");
  });

  it.each([
    ["round:start", {}],
    ["round:end", {}],
    ["round:unclock", {}],
    ["room:lobby", {}],
    ["room:close-screens", {}],
    ["room:add-bot", {}],
    ["room:configure", { options: { locked: true } }],
    ["room:remove", { playerId: "ana" }],
    ["room:rename", { playerId: "ana", name: "Fool" }],
    ["room:host", { playerId: "ben" }],
  ])("is needed for %s", (name, payload) => {
    const room = evening(["ana", "ben"]);
    const before = room.state;
    expect([room.ask("ben", name, payload), room.ask("stranger", name, payload)]).toEqual([
      "not_host",
      "not_member",
    ]);
    expect(room.state).toBe(before);
  });
});

describe("host controls", () => {
  it("keep a removed player out, and end a round that waited only for them", () => {
    const room = evening(["ana", "ben"]);
    room.must("ana", "round:start");
    room.solve("ana");
    room.must("ana", "room:remove", { playerId: "ben" });
    expect([room.state.phase, room.join("ben"), room.ask("ben", "room:react", { emoji: "👏" })]).toEqual([
      "results",
      "removed",
      "removed",
    ]);
    expect(room.state.unrecorded.find(({ score }) => score?.playerId === "ben").named).toBeNull();
  });

  it("are no way out of losing at Sum-15", () => {
    const room = evening(["ana", "ben"], { game: "sum15" });
    room.must("ana", "round:start");
    room.must("ana", "room:remove", { playerId: "ben" });
    expect(room.state.unrecorded[0].score).toMatchObject({ playerId: "ana", outcome: "lost", ranked: true });
  });

  it("make a new name stick", () => {
    const room = evening(["ana", "ben"]);
    room.must("ben", "room:rename", { playerId: "ben", name: "Bum" });
    room.must("ana", "room:rename", { playerId: "ben", name: "Benjamin" });
    expect(room.ask("ben", "room:rename", { playerId: "ben", name: "Bum" })).toBe("not_host");
    room.must("ben", "room:leave");
    room.join("ben", { name: "Bum" });
    expect(names(room)).toEqual(["ana", "Benjamin"]);
  });

  it("replace every typed name once names are generated", () => {
    const room = evening(["ana"]);
    room.must("ana", "room:configure", { options: { names: "generated" } });
    room.join("ben");
    room.join("cy", { name: "" });
    expect(names(room)).toEqual(Array(3).fill(expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/)));
  });

  it("limit and mute reactions", () => {
    const crowd = Array.from({ length: 13 }, (_, index) => `p${index}`);
    const room = evening(crowd);
    const react = (id) => room.ask(id, "room:react", { emoji: "🎉" });
    expect([react("p0"), react("p0")]).toEqual(["ok", "rate_limited"]);
    room.pass(1_000);
    expect(crowd.map(react)).toEqual([...Array(12).fill("ok"), "rate_limited"]);
    room.pass(1_000);
    room.must("p0", "room:configure", { options: { reactions: false } });
    expect(react("p1")).toBe("invalid_request");
  });

  it("cap the bots", () => {
    const room = evening(["ana"]);
    for (let bot = 0; bot < LIMITS.bots; bot++) room.must("ana", "room:add-bot", { level: "easy" });
    expect(room.ask("ana", "room:add-bot")).toBe("room_full");
  });
});

describe("receipts", () => {
  it("recognise each of a player's last 64 requests, and nobody else's", () => {
    const room = evening(["ana", "ben"], { settings: WIDE });
    room.must("ana", "round:start");
    for (let value = 1; value <= 70; value++)
      room.must("ana", "round:move", { value, requestId: `r${value}` });
    const before = room.state;
    for (let value = 7; value <= 70; value++)
      room.must("ana", "round:move", { value, requestId: `r${value}` });
    expect(room.state).toBe(before);
    room.must("ben", "round:move", { value: 70, requestId: "r70" });
    expect(room.view("ben").round.guesses).toHaveLength(1);
  });

  it("decide a refusal afresh, and outlast a departure", () => {
    const room = evening(["ana", "ben"], { settings: WIDE });
    const move = { round: 1, value: 5, requestId: "early" };
    expect(room.ask("ben", "round:move", move)).toBe("wrong_phase");
    room.must("ana", "round:start");
    room.must("ben", "round:move", move);
    room.must("ben", "room:leave", { requestId: "bye" });
    room.must("ben", "round:move", move);
    room.join("ben");
    room.must("ben", "room:leave", { requestId: "bye" });
    expect(room.view("ben").round.guesses).toHaveLength(1);
  });
});
