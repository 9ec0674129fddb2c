import { expect, test } from "vitest";
import { seededRandom } from "../../core/random.ts";
import { dealFor, Play } from "../../testing/play.ts";
import { fits, fitting, range } from "./clues.ts";
import { cluesGame } from "./game.ts";
import { isFair } from "./replay.ts";
import { tableOf } from "./round.ts";
import { puzzleAt } from "./table.ts";

const THREE = ["ana", "ben", "cy"];
const CLASS = range(1, 35).map((each) => `p${each}`);

function start(players = THREE, settings = {}, terms = {}) {
  const play = new Play(cluesGame, settings, dealFor(players, terms)).begin();
  const secret = (id = players[0]) => puzzleAt(tableOf(play.round, id)).secret;
  const agree = (value, ids = players) => ids.map((id) => play.move(id, value)).at(-1);
  const held = (ids = players) => ids.map((id) => play.own(id).clues.length);
  const wrong = (step = 0) => ((secret() + step) % 100) + 1;
  return { play, secret, agree, held, wrong };
}

test("each member sees one clue, and together they leave the secret that was committed to", () => {
  const { play, secret, agree, held } = start();
  const { commitment } = play.own("ana").table;
  expect([held(), play.own("ana").shown, play.own("ana").puzzles]).toEqual([[1, 1, 1], [], []]);
  expect(JSON.stringify(play.shared(...THREE))).not.toMatch(/secret|kind|salt/);
  expect(
    fitting(
      THREE.flatMap((id) => play.own(id).clues),
      100,
    ),
  ).toEqual([secret()]);
  expect(agree(secret())).toMatchObject({ answered: "right" });
  const [puzzle] = play.own("ana").puzzles;
  expect(puzzle.clues.map(({ playerId }) => playerId).sort()).toEqual(THREE);
  const round = { proofId: "BKTRW", number: 1, grid: 100 };
  expect(
    [puzzle, { ...puzzle, clues: puzzle.clues.slice(1) }].map((each) => isFair(round, each, commitment)),
  ).toEqual([true, false]);
});

test("a puzzle earns 3, 1 or nothing, and a wrong answer tells one holder of a clue that it breaks", () => {
  const { play, secret, agree, wrong } = start();
  agree(secret());
  play.tick();
  expect(agree(wrong())).toMatchObject({ answered: "wrong" });
  const broken = THREE.flatMap((id) => play.own(id).clues).filter((clue) => clue.broken);
  expect(broken.map((clue) => fits(clue, wrong()))).toEqual([false]);
  expect(play.attempt("ana", wrong()).ok).toBe(false);
  agree(secret());
  play.tick();
  agree(wrong());
  agree(wrong(1));
  for (const id of THREE) play.act(id, "next");
  play.apply(play.due());
  expect(cluesGame.result(play.round).finishes).toMatchObject(
    Array(3).fill({ points: 4, accuracy: 50, outcome: "lost" }),
  );
  expect(play.over).toBe(true);
});

test.each([
  [THREE, 15_000],
  [["ana", "ben"], 30_000],
])("one of %j who keeps disagreeing cannot block the table", (players, waitMs) => {
  const { play, secret, agree, wrong } = start(players, { roundSeconds: 0 });
  const began = play.now;
  agree(secret(), players.slice(1));
  for (const step of [0, 1, 2]) {
    play.now += 4_000;
    play.move("ana", wrong(step));
  }
  play.tick();
  expect([play.now - began, play.own("ben").standing.points]).toEqual([waitMs, 3]);
});

test("someone who says nothing cannot keep their clue from the table's second answer", () => {
  const { play, agree, wrong } = start();
  agree(wrong(), ["ben", "cy"]);
  play.tick();
  expect(play.own("ben").shown).toMatchObject([{ playerId: "ana" }]);
});

test("a clue passes on when its holder goes, and comes back with them", () => {
  const { play, secret, agree, held } = start();
  const own = play.own("ana").clues;
  play.withdraw("ana", "away");
  expect(held().sort()).toEqual([0, 1, 2]);
  play.admit("ana");
  expect([held(), play.own("ana").clues]).toEqual([[1, 1, 1], own]);
  agree(secret(), ["ben", "cy"]);
  play.withdraw("ana");
  play.tick();
  expect([play.own("ben").standing.points, play.own("ana").standing.points, held()]).toEqual([
    3,
    0,
    [0, 1, 1],
  ]);
});

test("a latecomer is not waited for, and has a clue from the next puzzle", () => {
  const { play, secret, agree, held } = start(["ana", "ben"]);
  play.admit("cy");
  expect(agree(secret())).toMatchObject({ answered: "right" });
  play.tick();
  expect(held(THREE)).toEqual([1, 1, 1]);
  play.admit("dee");
  expect(held(["dee"])).toEqual([3]);
  play.admit("eli");
  expect(held(["dee", "eli"])).toEqual([2, 1]);
});

test("a table waits ten seconds for someone who is away, and longer if all are", () => {
  const { play } = start();
  const waits = (away) => cluesGame.absences.of(play.round, (id) => (away.includes(id) ? 0 : null));
  expect(waits(["ben"])).toEqual([{ playerId: "ben", since: 0 }]);
  expect(waits(THREE).map(({ since }) => since)).toEqual(Array(3).fill(20_000));
});

test("friends can show a clue to their table, and pupils cannot", () => {
  const { play } = start([...THREE, "dee", "eli", "flo"]);
  play.act("ana", "show");
  const readers = play.round.seats.filter(({ id }) => play.own(id).shown.length > 0).map(({ id }) => id);
  expect([...readers, "ana"].sort()).toEqual(play.own("ana").table.playerIds.toSorted());
  expect(start(THREE, {}, { company: "pupils" }).play.attemptAction("ana", "show").ok).toBe(false);
});

test.each([1, 3])(
  "a class of 35 races on different numbers at level %i, and a pupil sees only leading tables' progress",
  (level) => {
    const { play, secret, agree } = start(CLASS, { level }, { company: "pupils" });
    const tables = play.shared().tables.map(({ playerIds }) => playerIds);
    expect(new Set(tables.map(([id]) => secret(id))).size).toBe(12);
    for (const ids of tables.slice(0, 4)) {
      play.now += 100;
      agree(secret(ids[0]), ids);
    }
    const seen = cluesGame
      .views(play.round)
      .shared({ viewerId: tables[5][0], places: 5, moves: "own" }, CLASS);
    expect(seen.tables.flatMap(({ number, progress }) => (progress ? [number] : []))).toEqual([1, 6]);
    expect([seen.solved, seen.standings.length, seen.tables.length]).toEqual([4, 4, 12]);
  },
);

test("the same deal has the same puzzles, whatever is answered", () => {
  const played = [true, false].map((isRight) => {
    const { play, secret, agree, wrong } = start(["ana"], {}, { random: seededRandom(5) });
    play.random = seededRandom(Number(isRight));
    while (!play.over) {
      if (!isRight) agree(wrong());
      agree(secret());
      play.tick();
    }
    return play.own("ana").puzzles.map(({ secret, clues }) => ({ secret, clues }));
  });
  expect([played[0], played[0].length]).toEqual([played[1], 3]);
});

test("bots race at tables of their own, and the round ends without anyone", () => {
  const { play } = start(["ana", "ben", "a:easy", "b:perfect"]);
  while (!play.over) play.tick();
  expect([play.shared().tableCount, play.points().b, play.score("ana").incomplete]).toEqual([
    3,
    9,
    "unplayed",
  ]);
});

test("an excerpt that names nobody does not name their table either", () => {
  const { play } = start(CLASS);
  const { replay } = cluesGame.result(play.round);
  const alone = { viewerId: "p9", places: 0, moves: "own", aliasOf: () => "", proof: false };
  expect(cluesGame.showReplay(replay, alone).tables).toMatchObject([{ number: 0, character: "robot" }]);
});

test("a match waits for the showcase, unless the round was stopped", () => {
  const { round } = start().play;
  expect(["clock", "stopped"].map((ended) => cluesGame.match.revealMs({ ...round, ended }))).toEqual([
    8_000, 0,
  ]);
});

test("someone who proposes first and keeps changing their mind cannot block a table of two", () => {
  const { play, secret, wrong } = start(["ana", "ben"], { roundSeconds: 0 });
  const [fickle, steady] = play.own("ana").table.playerIds;
  play.move(fickle, wrong());
  play.move(steady, secret());
  play.move(fickle, wrong(1));
  expect(play.own(steady).table.lead.value).toBe(secret());
});

test("a clock that is switched off in the countdown stays off", () => {
  const play = new Play(cluesGame, {}, dealFor(THREE));
  play.apply(cluesGame.clocks.remove());
  expect(play.begin().own("ana").endsAt).toBeNull();
});

test("a proposal does not become the answer just because the one who could have refuted it has gone", () => {
  const { play, secret } = start(["ana", "ben"]);
  play.move(
    "ana",
    fitting(play.own("ana").clues, 100).find((value) => value !== secret()),
  );
  play.withdraw("ben");
  expect(play.own("ana").table).toMatchObject({ wrong: [], members: [{ holds: 2, proposal: undefined }] });
});
