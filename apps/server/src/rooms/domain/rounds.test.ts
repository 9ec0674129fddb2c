import { LIMITS } from "@numberhall/protocol";
import { describe, expect, it } from "vitest";
import { advise } from "./rounds.ts";
import { evening, resultRows, WIDE } from "./testing/evening.ts";

const points = (room) => room.view().players.map((player) => player.points);

/** Plays the first mover to a win with 4, 5 and 6. */
function firstMoverWins(room, viewer) {
  for (const value of [4, 1, 5, 2, 6]) room.must(room.view(viewer).round.turn, "round:move", { value });
}

describe("a match", () => {
  it("scores live, moves on by itself, ends on a podium and starts afresh in the same room", () => {
    const ids = ["a", "b", "c", "d", "e", "f"];
    const room = evening(ids, { options: { rounds: 2 } });
    room.must("a", "round:start");
    for (const id of ids.slice(0, 5)) room.solve(id);
    expect([room.state.phase, points(room)]).toEqual(["playing", [10, 8, 7, 6, 5, 0]]);
    room.pass(20_000);
    expect(room.view().match).toMatchObject({ round: 1, over: false });
    room.pass(12_000);
    for (const id of ids.toReversed()) room.solve(id);
    room.pass(60_000);
    expect(room.view()).toMatchObject({ phase: "results", match: { round: 2, over: true } });
    expect(points(room)).toEqual([15, 13, 13, 13, 13, 10]);
    expect(resultRows(room.state.results).filter((row) => row.name === "f")).toMatchObject([
      { round: 1, outcome: "unfinished", points: 0 },
      { round: 2, outcome: "won", place: 1, points: 10 },
    ]);
    room.must("a", "round:start");
    expect([room.view().match.round, room.view().round.number, points(room)]).toEqual([
      1,
      3,
      [0, 0, 0, 0, 0, 0],
    ]);
  });

  it("waits for the host's word if told to, and for anyone at all if the room is empty", () => {
    const room = evening(["ana"], { options: { rounds: 3, advance: "host" } });
    room.must("ana", "round:start");
    room.solve("ana");
    room.pass(60_000);
    room.must("ana", "room:configure", { options: { advance: "auto" } });
    room.present("ana", false);
    room.pass(60_000);
    expect(room.state.phase).toBe("results");
    room.present("ana", true);
    room.pass(0);
    expect(room.view().match.round).toBe(2);
  });

  it("introduces each twist of a Mixed match", () => {
    const room = evening(["ana"], { options: { rounds: 5, mixed: true, advance: "host" } });
    const rounds = Array.from({ length: 5 }, () => {
      room.must("ana", "round:start");
      const { match, round } = room.view();
      room.must("ana", "round:end");
      return { ...round, intro: match.intro };
    });
    expect(rounds).toMatchObject([
      {},
      { allowed: "even" },
      { hints: "warmth" },
      { board: "open" },
      { difficulty: "hard" },
    ]);
    expect(new Set(rounds.map(({ intro }) => intro.slice(0, 9))).size).toBe(5);
  });

  it("of Sum-15 alternates the start, and stops once the rest cannot change the winner", () => {
    const room = evening(["ana", "ben", "cy"], { game: "sum15", options: { rounds: 3, advance: "host" } });
    room.must("ana", "round:start");
    expect(room.ask("cy", "round:move", { value: 9 })).toBe("not_your_turn");
    firstMoverWins(room, "cy");
    room.must("ana", "round:start");
    expect(room.view().round.turn).toBe("ben");
    room.must("ben", "round:resign");
    expect([room.view().match.over, points(room)]).toEqual([true, [4, 0, 0]]);
  });

  it("pairs a whole room, with the computer in the odd seat, and lets a spectator follow any game", () => {
    const room = evening(["a", "b", "c", "d", "e"], { game: "sum15", options: { pairing: "all" } });
    room.join("eye", { as: "spectator" });
    room.must("a", "round:start");
    expect(room.view().round.tables.map(({ playerIds }) => playerIds)).toEqual([
      ["a", "b"],
      ["c", "d"],
      ["e", "computer"],
    ]);
    room.must("e", "round:move", { value: 5 });
    room.pass(1_000);
    expect(room.view("eye", "e").round.hands).toEqual({ e: [5], computer: [expect.any(Number)] });
  });

  it("keeps everyone when the host switches game, but not in the middle of a round", () => {
    const room = evening(["ana", "ben"]);
    room.must("ana", "round:start");
    expect(room.ask("ana", "room:configure", { game: "sum15" })).toBe("wrong_phase");
    room.must("ana", "round:end");
    room.must("ana", "room:configure", { game: "sum15" });
    expect(room.view()).toMatchObject({
      phase: "lobby",
      round: null,
      playerCount: 2,
      settings: { rule: "three", turnSeconds: 60 },
    });
  });
});

describe("due work", () => {
  it("ends the countdown and then the clock, unless the host switches it off", () => {
    const room = evening(["ana"], { settings: { countdownSeconds: 3 } });
    for (const [unclock, phase] of [
      [false, "results"],
      [true, "playing"],
    ]) {
      room.must("ana", "round:start");
      room.pass(2_999);
      expect([room.state.phase, room.view().round.remainingMs]).toEqual(["countdown", 1]);
      room.pass(1);
      expect([room.state.phase, room.view().round.remainingMs]).toEqual(["playing", 120_000]);
      if (unclock) room.must("ana", "round:unclock");
      room.pass(120_000);
      expect(room.state.phase).toBe(phase);
    }
  });

  it("makes the last call when giving up leaves half of those who stay done", () => {
    const room = evening(["ana", "ben", "cy"]);
    room.must("ana", "round:start");
    room.solve("ana");
    expect(room.view().round.remainingMs).toBe(120_000);
    room.must("ben", "round:resign");
    expect(room.view().round.remainingMs).toBe(20_000);
  });

  it("moves a race bot at a human pace", () => {
    const room = evening(["ana"], { settings: { ...WIDE, roundSeconds: 0 } });
    room.must("ana", "room:add-bot", { level: "perfect" });
    room.must("ana", "round:start");
    const bot = () => room.view().round.standings[1];
    room.pass(2_000);
    expect(bot().attempts).toBe(0);
    room.pass(160_000);
    expect([bot().status, room.view().players[1]]).toMatchObject([
      "won",
      { bot: true, level: "perfect", connected: true },
    ]);
  });

  it("stops waiting for a player who is away, but only if someone is kept waiting", () => {
    const room = evening(["ana", "ben"], { settings: { roundSeconds: 0 } });
    room.must("ana", "round:start");
    room.present("ben", false);
    room.pass(300_000);
    room.present("ben", true);
    room.solve("ana");
    room.present("ben", false);
    room.pass(29_000);
    expect(room.state.phase).toBe("playing");
    room.pass(1_000);
    expect(room.state.phase).toBe("results");
  });

  it("expires a room in an hour if everyone has left it and it has no results", () => {
    const [empty, played, asleep] = [0, 1, 2].map(() => evening(["ana"]));
    played.must("ana", "round:start");
    for (const room of [empty, played]) room.must("ana", "room:leave");
    asleep.present("ana", false);
    for (const room of [empty, played, asleep]) room.pass(LIMITS.emptyRoomMs + 60_000);
    expect([empty, played, asleep].map(({ state }) => state.expired)).toEqual([true, false, false]);
  });

  it("expires a room after a day of nothing, and counts its abandoned round as lost", () => {
    const room = evening(["ana"], { settings: { difficulty: "hard", roundSeconds: 0 } });
    room.must("ana", "round:start");
    room.must("ana", "round:move", { value: 1 });
    room.present("ana", false);
    room.pass(24 * 3_600_000 - 1);
    expect(room.state.expired).toBe(false);
    room.pass(60_000);
    expect([room.state.expired, room.join("ana"), resultRows(room.state.results)[0].outcome]).toEqual([
      true,
      "room_not_found",
      "lost",
    ]);
  });
});

describe("practice", () => {
  it("gives advice, is unranked, and is for one person", () => {
    const room = evening(["ana"]);
    room.must("ana", "round:start");
    expect(advise(room.state, "ana", { code: "BKTRW", round: 1 }).ok).toBe(false);
    expect(room.ask("ana", "room:configure", { options: { practice: true } })).toBe("wrong_phase");
    room.must("ana", "round:end");
    room.must("ana", "room:configure", { options: { practice: true } });
    room.must("ana", "round:start");
    expect(advise(room.state, "ana", { code: "BKTRW", round: 2 }).value).toMatchObject({ value: 50 });
    room.join("ben");
    room.solve("ana");
    expect([room.view().round.unranked, room.ask("ana", "round:start")]).toEqual([
      "Practice rounds are not ranked.",
      "invalid_request",
    ]);
  });
});

describe("a view", () => {
  it.each([40, 41, 1_000])(
    "stays small with %i players, the longest names and every attempt used",
    (size) => {
      const room = evening([], { settings: { ...WIDE, min: -1_000_000_000, hints: "halfway" } });
      const ids = Array.from({ length: size }, (_, index) => String(index).padStart(16, "p"));
      for (const id of ids) room.join(id, { name: "👍🏽".repeat(24) });
      for (let index = 0; index < 20; index++)
        room.join(String(index).padStart(16, "s"), { name: "👍🏽".repeat(24), as: "spectator" });
      room.must(ids[0], "round:start");
      const last = ids.at(-1);
      for (let attempt = 0; attempt < 100; attempt++)
        room.must(last, "round:move", { value: attempt - 1_000_000_000 });
      for (const id of ids.slice(-150, -2)) room.solve(id);
      for (const id of ids.slice(0, 12)) room.must(id, "room:react", { emoji: "🎉" });

      const view = room.view(last);
      const bytes = (value) => Buffer.byteLength(JSON.stringify(value));
      expect(bytes(view)).toBeLessThan(35 * 1024);
      expect(view.players[0].name).toBe(size > 40 ? `${"👍🏽".repeat(5)}…` : "👍🏽".repeat(24));
      expect([view.playerCount, view.players.length, view.players.at(-1).id]).toEqual([
        size,
        Math.min(size, 101),
        last,
      ]);
      expect(view.round.standings.map(({ playerId }) => playerId)).toEqual(view.players.map(({ id }) => id));
      expect(view.round.standings.slice(0, 2).map(({ place }) => place)).toEqual([1, 2]);

      room.must(ids[0], "round:end");
      expect(room.view(last).match.standings).toHaveLength(Math.min(size, 101));
      // The match's standings list everyone a second time.
      expect(bytes(room.view(last))).toBeLessThan(53 * 1024);
    },
  );
});
