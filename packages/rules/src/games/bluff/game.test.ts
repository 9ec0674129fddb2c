import { expect, test } from "vitest";
import { accepted } from "../../testing/decisions.ts";
import { dealFor, Play } from "../../testing/play.ts";
import { rangesLeft } from "./board.ts";
import { isFair } from "./views.ts";
import { bluffGame } from "./game.ts";

function hidden(secret, players = ["kim", "ana", "ben"], settings = {}) {
  const play = new Play(bluffGame, settings, dealFor(players)).begin();
  const decide = (id, action, fields) => bluffGame.actions[action].decide(play.round, id, fields, play);
  const act = (id, action, fields) => play.apply(accepted(decide(id, action, fields)));
  const guess = (value, lie = false) => {
    const id = play.shared().turn;
    const { attempt, feedback } = play.move(id, value);
    if (!feedback) act("kim", "answer", { attempt, lie });
    return id;
  };
  act("kim", "hide", { value: secret });
  return { play, decide, act, guess };
}

test("the hit, a right call and the keeper's long round all score, and only at the end", () => {
  const { play, act, guess } = hidden(63);
  guess(50, true);
  act("ana", "call", { attempt: 1 });
  for (const value of [25, 37, 49, 75, 62]) guess(value);
  act("ben", "call", { attempt: 6 });
  expect(["kim", "ana", "ben"].map((id) => bluffGame.views(play.round).points(id))).toEqual([0, 0, 0]);
  expect(JSON.stringify([play.shared(), play.own("ben")])).not.toMatch(/lieAt|secret|salt|calls|"63|:63/);
  const finder = guess(63);
  expect(play.points()).toEqual({
    kim: 2,
    ana: 3 + (finder === "ana" ? 3 : 0),
    ben: finder === "ben" ? 3 : 0,
  });
  expect(play.shared()).toMatchObject({ lieAt: 1, ending: "hit", callCounts: { right: 1, wrong: 1 } });

  const reveal = { ...play.shared(), ...play.own("ana") };
  expect(isFair("BKTRW", 1, reveal, reveal.commitment)).toBe(true);
  for (const change of [{ lieAt: 2 }, { lieAt: undefined }, { secret: 64 }])
    expect(isFair("BKTRW", 1, { ...reveal, ...change }, reveal.commitment)).toBe(false);
});

test("the twelfth guess ends the round with a true answer, and a lie that nobody called earns two more", () => {
  const { play, guess } = hidden(100);
  for (let value = 1; value <= 12; value++) guess(value, value === 3);
  expect(play.shared().guesses.at(-1).feedback).toBe("low");
  expect(play.points()).toEqual({ kim: 7 + 2, ana: 0, ben: 0 });
});

test("each breach of the rules is refused with its own reason", () => {
  const { play, decide, act, guess } = hidden(63);
  const why = (decision) => decision.error.reason.replace("error.bluff.", "");
  expect(why(decide("ana", "call", { attempt: 1 }))).toBe("notLatest");
  guess(50, true);
  const other = guess(20);
  act("ana", "call", { attempt: 2 });
  const waiting = play.shared().turn;
  const refused = [play.attempt("kim", 5), play.attempt(other, 5), play.attempt(waiting, 101)];
  play.move(waiting, 30);
  refused.push(
    decide("kim", "hide", { value: 5 }),
    decide("ana", "answer", { attempt: 3, lie: false }),
    decide("kim", "answer", { attempt: 2, lie: false }),
    decide("kim", "answer", { attempt: 3, lie: "yes" }),
    decide("kim", "answer", { attempt: 3, lie: true }),
    decide("kim", "call", { attempt: 2 }),
    decide("ana", "call", { attempt: 2 }),
    decide("ben", "call", { attempt: 1 }),
  );
  expect(refused.map(why).join(" ")).toBe(
    "keeperGuesses notYourTurn outOfRange hidden notKeeper answered answerFields liedAlready notGuesser calledAlready notLatest",
  );
  expect(decide("ben", "call", { attempt: 2 }).ok).toBe(true);
});

test("a keeper who runs out of time tells the truth, and a guesser who does loses only the turn", () => {
  const { play } = hidden(63);
  const first = play.shared().turn;
  play.tick();
  expect(play.shared()).toMatchObject({ guesses: [], nextId: first });
  play.move(play.shared().turn, 50);
  play.tick();
  expect(play.shared()).toMatchObject({ guesses: [{ feedback: "low" }], turn: first });
});

test("the line believes the keeper until it cannot", () => {
  const said = (...pairs) =>
    rangesLeft(pairs.map(([value, feedback]) => ({ playerId: "", value, feedback })));
  expect(said([50, "low"], [60, "high"])).toEqual({ caught: false, ranges: [{ low: 51, high: 59 }] });
  expect(said([25, "low"], [50, "low"], [75, "high"], [51, "high"])).toEqual({
    caught: true,
    ranges: [
      { low: 26, high: 49 },
      { low: 52, high: 74 },
    ],
  });
});

test("a movable call counts only where it was left", () => {
  const { play, decide, act, guess } = hidden(63, undefined, { calls: "movable" });
  guess(50, true);
  for (const id of ["ana", "ben"]) act(id, "call", { attempt: 1 });
  expect(decide("ana", "call", { attempt: 1 }).ok).toBe(false);
  guess(25);
  act("ana", "call", { attempt: 2 });
  guess(63);
  expect(play.shared().calls).toMatchObject([
    { playerId: "ben", attempt: 1 },
    { playerId: "ana", attempt: 2 },
  ]);
});
