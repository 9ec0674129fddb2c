import { expect, test } from "vitest";
import { accepted } from "../../testing/decisions.ts";
import { dealFor, Play } from "../../testing/play.ts";
import { targetGame } from "./game.ts";
import { revealOf } from "./reveal.ts";

const PLAYERS = ["ana", "ben", "cy", "dee"];

function start(players = PLAYERS, terms = {}) {
  const play = new Play(targetGame, { level: 4 }, dealFor(players, terms));
  const best = [
    [75, "*", 3],
    [225, "+", 6],
  ] as const;
  play.round = { ...play.round, tiles: [1, 2, 3, 5, 6, 75], target: 231, best };
  return play.begin();
}

test("places go by distance and then by tiles, and never by speed", () => {
  const play = start();
  play.move("ana", "75*3+5+1");
  play.move("ben", "75*3");
  play.now += 60_000;
  for (const id of ["cy", "dee"])
    play.act(id, "submit", {
      steps: [
        [75, "*", 3],
        [225, "+", 6],
      ],
    });
  play.tick();
  expect(targetGame.result(play.round).finishes).toMatchObject([
    { place: 3, accuracy: 95, outcome: "won" },
    { place: 4, accuracy: 37, outcome: "lost", credit: 37 },
    { place: 1, accuracy: 100 },
    { place: 1, accuracy: 100 },
  ]);
});

test("the best so far stands, until the player is done", () => {
  const play = start(["ana"]);
  const accuracies = ["1+2", "75*3+5", "75*2", "75*3+5+1", "75*3+6", "75*3+5+1"].map((formula) => {
    play.move("ana", formula);
    return play.own("ana").standing.accuracy;
  });
  expect([accuracies, play.over]).toEqual([[0, 48, 48, 95, 100, 100], false]);
  play.act("ana", "done");
  expect(play.shared().best).toEqual(play.own("ana").way.steps);
});

test("a step that leads nowhere costs no tile", () => {
  const play = start();
  play.act("ana", "submit", {
    steps: [
      [1, "+", 2],
      [3, "*", 75],
      [5, "-", 3],
      [225, "+", 6],
    ],
  });
  expect(play.own("ana").standing).toMatchObject({ distance: 0, tiles: 4 });
});

test.each([
  [[[75, "*", 75]], "error.target.noTile"],
  [
    [
      [75, "*", 3],
      [3, "+", 1],
    ],
    "error.target.noTile",
  ],
  [[[3, "-", 5]], "error.target.notWhole"],
  [[[75, "/", 2]], "error.target.notWhole"],
  [[[75, "^", 2]], "error.target.steps"],
  [[], "error.target.steps"],
  ["75*3", "error.target.steps"],
])("%j is refused", (steps, reason) => {
  expect((start().attemptAction("ana", "submit", { steps }) as any).error.reason).toBe(reason);
});

test("others see how close someone is, and how only at the end", () => {
  const dealt = new Play(targetGame, {}, dealFor(PLAYERS));
  expect(dealt.shared()).toMatchObject({ tiles: [], target: null });
  const play = start();
  play.move("ana", "75*3+6");
  play.move("ben", "6+3*75");
  play.move("cy", "(75+2)*3");
  play.move("dee", "75*3");
  expect(play.shared(...PLAYERS).distances).toEqual([0, 0, 0, 6]);
  expect(JSON.stringify([play.shared(...PLAYERS), play.own("dee").standing])).not.toMatch(
    /225|77|steps|best/,
  );
  play.tick();
  expect(play.shared().ways.map(({ playerIds }) => playerIds)).toEqual([["ana", "ben"], ["cy"], ["dee"]]);
});

test("a class is shown the ways that hit, and a pupil nobody else's name with one", () => {
  const play = start(PLAYERS, { company: "pupils" });
  play.move("ana", "75*3+6");
  play.move("ben", "1+2");
  play.tick();
  const { ways } = targetGame.views(play.round).shared({ viewerId: "cy", places: 5, moves: "own" }, []);
  expect([ways, play.shared().ways.length]).toMatchObject([[{ value: 231, count: 1, playerIds: [] }], 1]);
});

test("a hint gives the next step from wherever the player has got to", () => {
  const { round } = start();
  const hint = (steps) => accepted(targetGame.advise(round, "ana", { steps })).message;
  expect(hint([[75, "*", 3]]).params).toEqual({ left: 225, operation: "add", right: 6 });
  expect(
    hint([
      [75, "-", 6],
      [69, "/", 3],
      [23, "-", 5],
    ]).key,
  ).toBe("rules.target.hint.undo");
});

test("a player can be backed until they have found a shortest way, which is their win", () => {
  const play = start();
  play.move("ana", "75*3+6");
  play.move("ben", "75*3+5+1");
  expect(["ana", "ben"].map((id) => targetGame.backing.hasWon(play.round, id))).toEqual([true, false]);
  expect(targetGame.backing.contenders(play.round)).toEqual(["ben", "cy", "dee"]);
});

test("after a hit, a hint leads only to a shorter way", () => {
  const play = start();
  play.move("ana", "75*3+5+1");
  const hint = (...steps) => accepted(targetGame.advise(play.round, "ana", { steps })).message.key;
  expect(hint([75, "*", 3], [225, "+", 5])).toBe("rules.target.hint.shorter");
  expect(hint([75, "*", 3])).toBe("rules.target.hint.step");
});

function revealAfter(...formulas: string[]) {
  const play = start(formulas.map((_, index) => `p${index}`));
  for (const [index, formula] of formulas.entries()) play.move(`p${index}`, formula);
  play.tick();
  const ends = revealOf(play.shared()).filter(({ way, taken }) => taken === way.steps.length);
  return {
    played: ends.map(({ way }) => [way.value, way.steps.length + 1, way.count]),
    ms: targetGame.match.revealMs(play.round),
  };
}

test("the reveal builds up to the shortest way, which is a player's if anyone found one", () => {
  expect(revealAfter("75*3+6", "6+3*75", "75*3", "75*3+5+1").played).toEqual([
    [225, 2, 1],
    [231, 4, 1],
    [231, 3, 2],
  ]);
  expect(revealAfter("75*3", "75*3").played).toEqual([
    [225, 2, 2],
    [231, 3, 0],
  ]);
});

test("a match waits only as long as the reveal takes, however many ways were found", () => {
  expect(revealAfter("75*3+6")).toEqual({ played: [], ms: 0 });
  expect(revealAfter("75*3")).toEqual({ played: [[231, 3, 0]], ms: 4_500 });
  const crowd = revealAfter("75*3+5+1", "75*3+5", "75*3+5+2", "75*3+1", "75*3+2", "75*3-1", "75*2", "1+2");
  expect([crowd.played.length, crowd.ms]).toEqual([4, 13_400]);
});

test("bots play to the end, the best of them perfectly, and hurry once people are done", () => {
  const play = new Play(
    targetGame,
    { level: 5 },
    dealFor(["ana", "a:easy", "b:medium", "c:perfect"]),
  ).begin();
  const began = play.now;
  play.act("ana", "done");
  while (!play.over) play.tick();
  const [, easy, medium, perfect] = targetGame.result(play.round).finishes.map(({ accuracy }) => accuracy);
  expect([easy < 100, medium < 100, perfect, play.now]).toEqual([true, true, 100, began]);
});

test("a clock that is switched off in the countdown stays off", () => {
  const play = new Play(targetGame, {}, dealFor(PLAYERS));
  play.apply(targetGame.clocks.remove());
  expect(play.begin().own("ana").endsAt).toBeNull();
});

test("once someone has a way, a new name could give it away", () => {
  const play = start();
  play.move("ben", "75*3");
  expect(targetGame.isSecretKnown(play.round)).toBe(false);
  play.move("ana", "75*3+6");
  expect(targetGame.isSecretKnown(play.round)).toBe(true);
});
