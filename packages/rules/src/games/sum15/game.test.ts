import { describe, expect, it } from "vitest";
import { seat } from "../../match/seating.ts";
import { accepted, refusal } from "../../testing/decisions.ts";
import { dealFor, entrant, Play, START } from "../../testing/play.ts";
import { sum15Game } from "./game.ts";
import { scorePicks } from "./minimax.ts";

const TWO = ["ana", "ben"];
const WIN = [5, 2, 9, 3, 1];
const DRAW = [5, 2, 8, 6, 7, 3, 1, 9, 4];

function start(players = TWO, settings = {}, terms = {}, picks: number[] = []) {
  const play = new Play(sum15Game, settings, dealFor(players, terms)).begin();
  for (const value of picks) play.move(play.own("ana").turn, value);
  return play;
}

describe("a game", () => {
  it("is won with a line, for 2 points", () => {
    const play = start(TWO, {}, {}, WIN);
    expect(play.own("ben")).toMatchObject({
      hands: { ana: [5, 9, 1], ben: [2, 3] },
      available: [4, 6, 7, 8],
      turn: null,
      outcome: { winnerId: "ana", line: [1, 5, 9] },
    });
    expect([play.over, play.dueAt, play.points()]).toEqual([true, null, { ana: 2, ben: 0 }]);
    expect(play.scores).toMatchObject([
      { playerId: "ana", outcome: "won", moves: 3, rival: { id: "ben" }, ranked: true },
      { playerId: "ben", outcome: "lost", moves: 2, rival: { id: "ana" }, ranked: true },
    ]);
    expect(sum15Game.result(play.round).replay.tables).toMatchObject([{ playerIds: TWO, picks: WIN }]);
  });

  it("is drawn when all nine are gone, for a point each", () => {
    expect(start(TWO, {}, {}, DRAW).points()).toEqual({ ana: 1, ben: 1 });
  });

  it("can be won with the ninth pick", () => {
    expect(start(TWO, {}, {}, [5, 2, 8, 6, 7, 3, 1, 4, 9]).round.tables[0].outcome.how).toBe("line");
  });

  it("follows the rule in force", () => {
    expect(["three", "any"].map((rule) => start(TWO, { rule }, {}, [7, 1, 8]).over)).toEqual([false, true]);
  });

  it.each([
    ["ana", 1, "not_your_turn", /not your turn/],
    ["eve", 1, "not_your_turn", /watching/],
    ["ben", 5, "invalid_move", /already taken/],
    ["ben", 0, "invalid_move", /1 to 9/],
    ["ben", "10", "invalid_move", /1 to 9/],
    ["ben", 1.5, "invalid_move", /whole number/],
  ])("refuses %s's pick of %j", (id, value, code, message) => {
    const refused = refusal(start(TWO, {}, {}, [5]).attempt(id, value));
    expect(refused).toEqual({ code, message: expect.stringMatching(message) });
  });

  it("needs two players, and seats no third", () => {
    expect(() => start(["ana"])).toThrow("needs two players");
    const play = start([...TWO, "cat"]);
    expect([sum15Game.isIn(play.round, "cat"), play.admit("dan")]).toEqual([false, false]);
    expect(play.own("cat").playerIds).toEqual(TWO);
  });

  it("refuses an unknown rule", () => {
    expect(refusal(sum15Game.parseSettings({ rule: "two" })).message).toBe("rule must be three or any.");
  });

  it("advises only the player whose turn it is", () => {
    const { round } = start(TWO, {}, {}, [5, 2, 9]);
    expect(accepted(sum15Game.advise(round, "ben")).value).toBe(1);
    expect(refusal(sum15Game.advise(round, "ana")).code).toBe("not_your_turn");
  });

  it("waits only for an away player whose turn it is", () => {
    expect(sum15Game.absences.of(start().round, () => 5)).toEqual([{ playerId: "ana", since: 5 }]);
  });
});

describe("the clock", () => {
  it.each([
    ["ben", {}, 60],
    ["max:perfect", {}, 0],
    ["max:perfect", { turnSeconds: 15 }, 15],
  ])("against %s with %j gives %i s", (rival, given, seconds) => {
    const settings = accepted(sum15Game.parseSettings(given));
    expect(sum15Game.match.pairs.settingsFor(settings, ["ana", rival].map(entrant), false).turnSeconds).toBe(
      seconds,
    );
    expect(start(["ana", rival], given).dueAt).toBe(seconds ? START + seconds * 1000 : null);
  });

  it("starts afresh each turn, and loses the round when it runs out", () => {
    const play = start();
    play.now += 50_000;
    play.move("ana", 5);
    play.tick();
    expect(play.now).toBe(START + 110_000);
    expect(play.own("ana").outcome).toEqual({ winnerId: "ana", how: "clock" });
  });

  it("costs nobody the round in an outage", () => {
    const play = start();
    play.tick(30_000);
    expect([play.over, play.dueAt, play.scores]).toEqual([false, play.now + 10_000, []]);
  });

  it("stays off once it is dropped", () => {
    const play = start();
    play.apply(sum15Game.clocks.remove());
    expect(play.dueAt).toBeNull();
    play.move("ana", 5);
    expect(play.dueAt).toBeNull();
  });
});

describe("ending early", () => {
  it.each([
    ["resigned", true],
    ["left", true],
    ["removed", false],
  ] as const)("a withdrawal (%s) loses the game (ranked: %s)", (why, ranked) => {
    const play = start();
    play.withdraw("ben", why);
    expect(play.score("ana")).toMatchObject({ outcome: "won", ranked });
    expect(play.withdraw("ana")).toBe(false);
  });

  it.each([
    ["ana", ["lost", "won"]],
    ["host", ["unfinished", "unfinished"]],
  ])("when %s stops the round, it is %j", (hostId, outcomes) => {
    const play = start();
    play.stop(hostId);
    expect(play.scores.map(({ outcome }) => outcome)).toEqual(outcomes);
  });
});

describe("against the computer", () => {
  const worstPick = (picks) => scorePicks("three", picks).sort((a, b) => a.score - b.score)[0].value;

  it("it answers after a moment, and only the person gets a score", () => {
    const play = start(["ana", "max:perfect"], {}, {}, [1]);
    expect([play.due(), play.dueAt]).toEqual([null, START + 600]);
    while (!play.over) {
      if (play.dueAt === null) play.move("ana", worstPick(play.own("ana").picks));
      else play.tick();
    }
    expect(play.scores).toMatchObject([{ playerId: "ana", outcome: "lost", rival: { kind: "perfect" } }]);
  });
});

describe("a paired room", () => {
  const paired = () =>
    start([...TWO, "cat"], {}, seat("all", [...TWO, "cat"].map(entrant), new Map(), {}, true), WIN);

  it("goes on until every game is over, with the computer in the odd seat and no points for it", () => {
    const play = paired();
    expect([play.over, refusal(play.attempt("ben", 4)).code]).toEqual([false, "wrong_phase"]);
    expect(play.shared()).toMatchObject({ tableCount: 2, tablesOver: 1 });
    play.move("cat", 5);
    play.tick();
    expect(play.own("cat").hands.computer).toHaveLength(1);
    play.stop("ana");
    expect([play.over, play.points()]).toEqual([true, { ana: 2, ben: 0, cat: 0 }]);
    expect(play.scores.map(({ playerId }) => playerId)).toEqual([...TWO, "cat"]);
  });

  it("lets anyone who is not playing follow any game", () => {
    const play = paired();
    const shown = [play.own("eve", "cat"), play.own("ana", "cat"), play.own("cat", "ana"), play.own("ana")];
    expect(shown.map(({ playerIds }) => playerIds[0])).toEqual(["cat", "cat", "cat", "ana"]);
  });
});
