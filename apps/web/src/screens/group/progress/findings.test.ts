import { exerciseNamed, roundsOf } from "@numberhall/rules";
import { expect, test } from "vitest";
import { actionFor, findingsOf } from "./findings.ts";

function pupil(playerId: string, decimals?: object, others = {}): any {
  const entry = decimals && { level: 2, state: "practising", enough: true, rounds: 5, ...decimals };
  return { playerId, name: playerId, homework: [], topics: { ...(entry && { decimals: entry }), ...others } };
}

const MIXED_UP = { state: "needs-help", misconception: "longer-is-larger" };
const CLASS = [
  pupil("ana", MIXED_UP),
  pupil("ben", { ...MIXED_UP, level: 3 }),
  pupil("cy", { state: "needs-help" }),
  pupil("dev", { state: "secure" }),
  pupil("eli", { state: "secure", level: 5 }),
  pupil("fay", {}, { fractions: { level: 1, state: "practising", enough: false, rounds: 1 } }),
  pupil("gus", { enough: false }),
  pupil("hal"),
];
const [mixup, help, ready, unsure] = findingsOf(CLASS);
const NO_MARKS = { homework: [] };

function homework(playerIds?: string[], more = {}): any {
  return { id: "h", open: true, rounds: ["decimals/auto"], playerIds, done: 0, begun: 0, ...more };
}

test("each pupil is in one finding at most, and a topic that one pupil tried asks nothing of the rest", () => {
  expect(findingsOf(CLASS).map(({ id, pupils }) => [id, pupils.map(({ name }) => name).join()])).toEqual([
    ["decimals longer-is-larger", "ana,ben"],
    ["decimals help", "cy"],
    ["decimals secure", "dev"],
    ["decimals unsure", "gus,hal"],
  ]);
});

test("the homework is for just those pupils, at their levels, and stretches whoever is ready", () => {
  const levels = [mixup, help, ready, unsure].map((finding) =>
    actionFor(finding, [], NO_MARKS).wanted.map(({ rounds, playerIds }) => {
      expect(roundsOf(rounds, "alone").ok).toBe(true);
      const exercises = rounds.map((name) => exerciseNamed(name)!);
      return `${playerIds}: ${exercises.map(({ isAuto, level }) => (isAuto ? "own" : level))}`;
    }),
  );
  expect(levels).toEqual([
    ["ana: 2,2,2", "ben: 3,3,3"],
    ["cy: own,own,own"],
    ["dev: own,3,own"],
    ["gus,hal: own,own,own"],
  ]);
});

test("nobody is set it twice, until it has closed or they have played it", () => {
  const left = (finding, challenge, progress: any = NO_MARKS) =>
    actionFor(finding, [challenge], progress).wanted.flatMap(({ playerIds }) => playerIds);
  expect(left(mixup, homework(["ana"]))).toEqual(["ben"]);
  expect(left(help, homework(["cy"], { open: false }))).toEqual(["cy"]);
  expect(left(help, homework(["cy"], { rounds: ["fractions/auto"] }))).toEqual(["cy"]);
  expect([left(help, homework()), left(unsure, homework())]).toEqual([["cy"], []]);
  const played = { ...help, pupils: [{ ...CLASS[2], homework: [{ played: 1 }] }] };
  expect(left(played, homework(["cy"]), { homework: [{ id: "h", rounds: 1 }] })).toEqual(["cy"]);
});

test("undo is offered only where it deletes nobody's work, and nobody else's homework", () => {
  const set = [
    homework(["gus", "hal"]),
    homework(["gus"], { begun: 1 }),
    homework(["gus", "cy"]),
    homework(),
  ];
  expect(set.map((each) => actionFor(unsure, [each], NO_MARKS).mayUndo)).toEqual([true, false, false, false]);
});
