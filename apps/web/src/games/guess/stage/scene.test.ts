import { expect, test } from "vitest";
import { sceneOf, type Beat } from "./scene.ts";

/** The first `solved` have found it in order, the next has missed, and the rest are guessing. */
function sceneWith(racing: number, solved: number, beat: Beat, { room = {}, round = {} } = {}) {
  const players = Array.from({ length: racing }, (_, index) => ({ id: `p${index}`, name: `P${index}` }));
  const standings = players.map(({ id: playerId }, index) => ({
    playerId,
    attempts: index % 7,
    status: index < solved ? "won" : index === solved ? "out" : "guessing",
    place: index < solved ? index + 1 : undefined,
    secret: 500 + index,
    lieAt: 2,
  }));
  return sceneOf(
    { players, spectators: [], match: { standings: [] }, policy: {}, options: {}, you: {}, ...room } as never,
    {
      standings,
      racing,
      solved,
      done: solved + 1,
      maxAttempts: 7,
      secrets: "own",
      secret: 77,
      ...round,
    } as never,
    beat,
  );
}

const namesIn = ({ runners }) => runners.flatMap(({ player }) => player?.name ?? []);
const FIRST_FIVE = ["P0", "P1", "P2", "P3", "P4"];

test("friends all stay on the stage, however they do", () => {
  const { runners } = sceneWith(3, 1, "winner");
  expect(runners.map(({ status, secret }) => [status, secret])).toEqual([
    ["won", 500],
    ["out", 501],
    ["guessing", 502],
  ]);
});

test("in a class only the first five are named, and nobody is seen to miss", () => {
  const room = { policy: { placesOnStage: 5 } };
  for (const variant of ["plain", "sprint", "lie", "digits"])
    for (const beat of ["playing", "drumroll", "truth", "winner"] as const) {
      const scene = sceneWith(10, 6, beat, { room, round: { variant } });
      expect(namesIn(scene)).toEqual(FIRST_FIVE);
      expect(JSON.stringify(scene)).not.toMatch(/p[5-9]|"out"|50[5-9]/i);
    }
  const statuses = sceneWith(10, 6, "playing", { room }).runners.map(({ status }) => status);
  expect(statuses).toEqual([...Array(6).fill("won"), ...Array(4).fill("guessing")]);
  expect(sceneWith(10, 8, "playing", { room }).runners).toHaveLength(8);
  expect(namesIn(sceneWith(3, 3, "winner", { room }))).toEqual(["P0", "P1"]);
});

test("a crowd shows no miss, and its slowest fifth leave the stage", () => {
  const { runners } = sceneWith(35, 10, "playing");
  expect(runners.filter(({ status }) => status === "guessing")).toHaveLength(25);
  expect(runners.filter(({ place }) => place)).toHaveLength(5);
  expect(sceneWith(35, 27, "playing").runners).toHaveLength(27);
  expect(sceneWith(100, 3, "playing")).toMatchObject({ runners: { length: 48 }, more: 52 });
  expect(namesIn(sceneWith(35, 0, "winner"))).toEqual([]);
});

test("a secret waits for the truth and a place for the winner, and the viewer's own secret never shows", () => {
  const shown = (["drumroll", "truth", "winner"] as const).map((beat) => {
    const { secret, runners } = sceneWith(2, 1, beat, { round: { secrets: "shared" } });
    return [secret, runners[0].lieAt, runners[0].place];
  });
  expect(shown).toEqual([
    [undefined, undefined, undefined],
    [77, 2, undefined],
    [77, 2, 1],
  ]);
  expect(sceneWith(2, 1, "winner").secret).toBeUndefined();
});
