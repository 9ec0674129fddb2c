// A class of 28 that plays six weeks of homework: some are quick, some struggle, and some hold a misconception.

import type { Client } from "@numberhall/client";
import { MISCONCEPTIONS, seededRandom, type MisconceptionId, type Topic } from "@numberhall/rules";
import { valueOf } from "@numberhall/rules/estimate";
import { NAMES, ok, race, recorded } from "./crowd.ts";

const WEEKS: [title: string, topic: Topic, rounds: number][] = [
  ["Place value", "place-value", 4],
  ["Halving", "reasoning", 3],
  ["Calculating", "operations", 4],
  ["Fractions", "fractions", 4],
  ["Decimals", "decimals", 4],
  ["Below zero", "negatives", 3],
];

/** By their places on the list, who holds each. */
const HOLDERS: Partial<Record<MisconceptionId, number[]>> = {
  "longer-is-larger": [2, 13, 19, 22],
  "larger-denominator": [4, 17],
  "negatives-reversed": [10, 24],
};

/** How far off a pupil tends to be, as a share of the line. It grows past the level that they can manage. */
function spreadOf(index: number, week: number, level: number): number {
  const manages = index % 9 === 6 && week % 2 === 0 ? 0 : 1 + ((index * 7 + (week % 2)) % 4);
  return level < manages ? 0.025 : level === manages ? 0.09 : 0.26;
}

/** Places every marker of the running round of Estimate where `placeOf` says. */
export async function estimate(pupil: Client, placeOf: (question: any, truth: number) => number) {
  const { code, round } = pupil.room!;
  const act = (fields: object) =>
    ok(pupil.request("round:act", { code, round: round!.number, ...fields } as any));
  while (pupil.room!.phase === "playing") {
    const { question } = pupil.room!.round as any;
    const value = placeOf(question, valueOf(question.expression));
    await act({
      action: "place",
      question: question.number,
      value: Math.max(question.min, Math.min(question.max, value)),
    });
    if (pupil.room!.phase === "playing") await act({ action: "next", question: question.number });
    await pupil.until(
      (room: any) => room.phase !== "playing" || room.round.question?.number > question.number,
    );
  }
}

async function playRound(pupil: Client, index: number, week: number, random: (below: number) => number) {
  const { room } = await ok(pupil.request("round:start", { code: pupil.room!.code }));
  if (room.game === "guess")
    return race(pupil, index % 9 === 3 ? "easy" : index % 9 === 7 ? "medium" : "perfect");
  const { topic, level } = room.settings as any;
  const held = Object.entries(HOLDERS)
    .map(([id, holders]) => holders.includes(index) && MISCONCEPTIONS[id as MisconceptionId])
    .find((each) => each && each.topic === topic);
  await estimate(pupil, (question, truth) => {
    const spread = (held ? 0.03 : spreadOf(index, week, level)) * (question.max - question.min);
    return (
      ((held ? held.predict({ ...question, truth }) : undefined) ?? truth) + spread * (random(201) / 100 - 1)
    );
  });
}

/** `toWeek` moves the server's clock to that week, from 0, and resolves with its time. Resolves with the class's id and its cards. */
export async function playTerm(
  teacher: Client,
  newPlayer: (options: { token: string }) => Client,
  toWeek: (week: number) => Promise<number>,
) {
  const creation = { name: "Otters", kind: "class", playerName: "Ms Rao" } as const;
  const { id } = (await ok(teacher.request("group:create", creation))).group;
  const { cards } = await ok(teacher.request("group:add-pupils", { id, names: NAMES.slice(0, 28) }));
  const pupils: Client[] = [];
  for (const { code } of cards) pupils.push(newPlayer(await ok(teacher.request("group:sign-in", { code }))));
  for (const [week, [title, topic, count]] of WEEKS.entries()) {
    const [closesAt, rounds] = [(await toWeek(week)) + 6 * 86_400_000, Array(count).fill(`${topic}/auto`)];
    const [set] = (await ok(teacher.request("group:set-challenge", { id, title, rounds, closesAt }))).group
      .challenges;
    const play = async (pupil: Client, index: number) => {
      const [random, luck] = [seededRandom(100 * week + index), (index * 5 + week * 3) % 17];
      await ok(pupil.request("challenge:start", { id: set.id, name: "" }));
      // Now and then someone forgets, or stops early.
      for (let round = 0; round < (luck < 2 ? luck : count); round++) {
        await playRound(pupil, index, week, random);
        await recorded(pupil);
      }
    };
    await Promise.all(pupils.map(play));
  }
  return { id, cards };
}
