import { rivalIn } from "@numberhall/rules";
import { describe, expect, it } from "vitest";
import { evening, WIDE } from "./testing/evening.ts";

/** The first round of three, which Ana has won. */
function afterOneRound(options = {}) {
  const room = evening(["ana", "ben"], { options: { rounds: 3, advance: "host", ...options } });
  room.must("ana", "round:start");
  for (const id of ["ana", "ben"]) room.solve(id);
  return room;
}

const points = (room) => room.view("ana").match.standings.map((standing) => standing.points);
const isIn = (room, id) => room.view(id).you.inRound;

describe("a change with keepMatch", () => {
  it.each([
    ["the clock", { settings: { countdownSeconds: 0, roundSeconds: 30 } }],
    ["the number of rounds", { options: { rounds: 5 } }],
    ["the game", { game: "sum15", settings: { countdownSeconds: 0 } }],
  ])("of %s keeps the points, and counts from the next round", (_what, change) => {
    const room = afterOneRound();
    room.must("ana", "room:configure", { ...change, keepMatch: true });
    room.must("ana", "round:start");
    expect([room.view().match.round, points(room)]).toEqual([2, [10, 8]]);
    expect(room.view()).toMatchObject(change);
  });

  it("leaves a running round its own rules", () => {
    const room = afterOneRound();
    room.must("ana", "round:start");
    room.must("ana", "room:configure", { settings: { difficulty: "easy" }, keepMatch: true });
    expect(room.view()).toMatchObject({ round: { difficulty: "medium" }, settings: { difficulty: "easy" } });
  });

  it("does not rewrite a match that is over", () => {
    const room = afterOneRound({ rounds: 1 });
    room.must("ana", "room:configure", { options: { rounds: 4 }, keepMatch: true });
    expect(room.view().match).toMatchObject({ round: 1, rounds: 1, over: true });
  });
});

it("ending a match keeps its points for the podium", () => {
  const room = afterOneRound({ advance: "auto" });
  room.must("ana", "room:end-match");
  room.pass(60_000);
  expect([room.view().phase, room.view().match.over, points(room)]).toEqual(["results", true, [10, 8]]);
});

it("a match that waits in the lobby for another game can be ended there", () => {
  const room = afterOneRound();
  room.must("ana", "room:configure", { game: "sum15", keepMatch: true });
  room.must("ana", "room:end-match");
  expect([room.view().match.over, points(room)]).toEqual([true, [10, 8]]);
});

describe("keeping a room off the leaderboard", () => {
  const namesSent = (room) => room.state.unrecorded.filter(({ named }) => named).length;

  it("counts at once before the first guess", () => {
    const room = evening(["ana"], { settings: { countdownSeconds: 3 } });
    room.must("ana", "round:start");
    room.must("ana", "room:configure", { options: { listed: false } });
    room.pass(3_000);
    room.solve("ana");
    expect([room.view().round.listed, namesSent(room)]).toEqual([false, 0]);
  });

  it("counts from the next round after it, and the view says so", () => {
    const room = evening(["ana", "ben"]);
    room.must("ana", "round:start");
    room.solve("ben");
    room.must("ana", "room:configure", { options: { listed: false } });
    expect(room.view()).toMatchObject({ options: { listed: false }, round: { listed: true } });
  });
});

describe("who is dealt in", () => {
  it("includes a pupil who wakes during a tournament's countdown", () => {
    const room = evening(["ana", "ben", "cy", "di"], {
      game: "sum15",
      settings: { countdownSeconds: 3 },
      options: { pairing: "all" },
    });
    room.present("di", false);
    room.pass(60_000);
    room.must("ana", "round:start");
    room.present("di", true);
    expect(
      room
        .view()
        .round.tables.flatMap(({ playerIds }) => playerIds)
        .sort(),
    ).toEqual(["ana", "ben", "cy", "di"]);
  });

  it("is nobody new in a match for two, which waits for a rival who is away", () => {
    const room = evening(["ana", "ben", "cy"], { game: "sum15", options: { rounds: 3, advance: "host" } });
    room.must("ana", "round:start");
    room.must("ana", "round:resign");
    room.present("ben", false);
    room.pass(60_000);
    expect([room.ask("ana", "round:start"), room.view().match.waitingFor]).toEqual([
      "not_enough_players",
      "ben",
    ]);
    room.present("ben", true);
    room.must("ana", "round:start");
    expect([isIn(room, "ben"), isIn(room, "cy")]).toEqual([true, false]);
  });

  it("waits for a rival whose connection has only just dropped, and goes on when they are back", () => {
    const room = evening(["ana", "ben"], { game: "sum15", options: { rounds: 3 } });
    room.must("ana", "round:start");
    room.must("ana", "round:resign");
    room.present("ben", false);
    room.pass(15_000);
    expect(room.view("ana").match).toMatchObject({ round: 1, waitingFor: "ben" });
    room.present("ben", true);
    room.pass(8_000);
    expect(room.view("ana").match.round).toBe(2);
  });

  it("leaves out someone who went Back, but not someone who is reloading", () => {
    const room = evening(["ana", "ben", "cy"]);
    room.walkOff("ben");
    room.present("cy", false);
    room.must("ana", "round:start");
    expect([isIn(room, "ben"), isIn(room, "cy")]).toEqual([false, true]);
  });
});

it("the table against the computer has a clock when others wait for it", () => {
  const room = evening(["ana", "ben", "cy"], { game: "sum15", options: { pairing: "all" } });
  room.must("ana", "round:start");
  room.pass(65_000);
  expect(room.view().round).toMatchObject({ tableCount: 2, tablesOver: 2 });
});

it("a host who ends a tournament's round does not resign their own game by it", () => {
  const room = evening(["ana", "ben", "cy", "di"], { game: "sum15", options: { pairing: "all" } });
  room.must("ana", "round:start");
  room.must("ana", "round:end");
  expect(room.view("ana").round.outcome).toMatchObject({ winnerId: null, how: "stopped" });
});

describe("someone who leaves", () => {
  const left = (room) =>
    room.view("ana").match.standings.flatMap(({ playerId, left }) => (left ? [playerId] : []));
  function win(room, id) {
    room.must("ana", "round:start");
    room.must(
      room.view().round.tables[0].playerIds.find((other) => other !== id),
      "round:resign",
    );
  }

  it("with two wins does not end a match in which the winner stays on, and is marked", () => {
    const options = { rounds: 5, pairing: "winner", advance: "host" };
    const room = evening(["ana", "ben", "cy"], { game: "sum15", options });
    for (const id of ["ben", "ben"]) win(room, id);
    room.must("ben", "room:leave");
    for (const id of ["ana", "ana"]) win(room, id);
    expect([room.view().match.over, left(room)]).toEqual([false, ["ben"]]);
    win(room, "ana");
    expect([room.view().match.over, points(room), left(room)]).toEqual([true, [6, 4, 0], ["ben"]]);
  });

  it("once the match is decided is not marked", () => {
    const room = evening(["ana", "ben"], { game: "sum15", options: { rounds: 3, advance: "host" } });
    for (const id of ["ben", "ben"]) win(room, id);
    room.must("ben", "room:leave");
    expect([room.view().match.over, left(room)]).toEqual([true, []]);
  });
});

it("a duel in a Party match moves no rating", () => {
  const room = evening(["ana", "ben"], { options: { party: true, rounds: 20, advance: "host" } });
  for (room.must("ana", "round:start"); room.state.game !== "sum15"; room.must("ana", "round:start"))
    room.must("ana", "round:end");
  room.pass(4_000);
  room.must("ben", "round:resign");
  const scores = room.state.unrecorded.flatMap((each) => ("score" in each ? [each.score] : []));
  expect(scores.map(rivalIn)).toEqual([null, null]);
  expect(room.view().round).toMatchObject({ unranked: "A Party match is not ranked or rated." });
});

describe("a round that is left open until its room expires", () => {
  function expired(game, value?) {
    const room = evening(["ana"], { game, settings: game === "guess" ? { roundSeconds: 0, ...WIDE } : {} });
    if (game === "sum15") room.must("ana", "room:add-bot");
    room.must("ana", "round:start");
    if (value) room.must("ana", "round:move", { value });
    const movedAt = room.now;
    room.pass(25 * 3_600_000);
    const { at, score } = room.recorded.findLast((each) => "score" in each);
    return [score.outcome, value ? at - movedAt : score.incomplete];
  }

  it("is a loss at the time of the last move", () => {
    expect([expired("guess", 1), expired("sum15", 5)]).toEqual([
      ["lost", 0],
      ["lost", 600],
    ]);
  });

  it("counts for nothing if no move was made", () => {
    for (const game of ["guess", "sum15"]) expect(expired(game)).toEqual(["unfinished", "interrupted"]);
  });
});
