// A group's challenges, which a class calls homework.

import { GROUP_LIMITS, type Parsed } from "@numberhall/protocol";
import {
  accept,
  DAY_MS,
  DONE,
  refuse,
  roundsOf,
  withRound,
  type Challenge,
  type Decision,
  type Finish,
  type Try,
} from "@numberhall/rules";
import { z } from "zod";
import { part, type Part } from "../store/records.ts";
import type { GroupDraft, Member } from "./group.ts";

/** A school year of three a week. */
const CHALLENGES_KEPT = 120;

export const NO_SUCH_CHALLENGE = refuse("not_found", "error.challenge.notFound");

const setChallengeSchema = z.object({
  number: z.number(),
  title: z.string(),
  setBy: z.string().optional(),
  day: z.number(),
  closesAt: z.number(),
  rounds: z.array(z.string()),
});
export type SetChallenge = z.infer<typeof setChallengeSchema>;

const played = z.object({ solved: z.boolean(), moves: z.number(), accuracy: z.number(), timeMs: z.number() });
const oneTry = z.object({ rounds: z.array(played), pace: z.object({ gaps: z.number(), quick: z.number() }) });

/** Oldest first. */
export const CHALLENGES = part(
  "challenges",
  z.object({ made: z.number().default(0), list: z.array(setChallengeSchema).default([]) }).prefault({}),
);

/** By player. */
export function triesPart({ number }: SetChallenge): Part<Record<string, Try>> {
  return part(`tries:${number}`, z.record(z.string(), oneTry).default({}));
}

export function challengeId(groupId: string, { number }: SetChallenge): string {
  return `${groupId}-${number}`;
}

export function groupOfChallenge(id: string): string {
  return id.split("-")[0] ?? "";
}

export function isOpen({ closesAt }: SetChallenge): boolean {
  return Date.now() < closesAt;
}

export async function findChallenge(draft: GroupDraft, id: string): Promise<SetChallenge | undefined> {
  return (await draft.get(CHALLENGES)).list.find((challenge) => challengeId(draft.id, challenge) === id);
}

export function playable(groupId: string, challenge: SetChallenge): Decision<Challenge> {
  const { title, day, closesAt } = challenge;
  const rounds = roundsOf(challenge.rounds, "alone");
  return rounds.ok
    ? accept({ id: challengeId(groupId, challenge), title, day, closesAt, rounds: rounds.value })
    : rounds;
}

async function drop(draft: GroupDraft, challenge: SetChallenge): Promise<void> {
  const { made, list } = await draft.get(CHALLENGES);
  draft.put(CHALLENGES, { made, list: list.filter((other) => other.number !== challenge.number) });
  draft.delete(triesPart(challenge));
}

export async function setChallenge(
  draft: GroupDraft,
  { playerId }: Member,
  {
    title,
    rounds,
    closesAt,
    day,
  }: Pick<Parsed<"group:set-challenge">, "title" | "rounds" | "closesAt"> & { day: number },
): Promise<Decision<undefined>> {
  const known = roundsOf(rounds, "alone");
  if (!known.ok) return known;
  if (closesAt <= Date.now() || closesAt > Date.now() + GROUP_LIMITS.challengeDays * DAY_MS)
    return refuse("invalid_request", "error.group.closing", { days: GROUP_LIMITS.challengeDays });
  const { made, list } = await draft.get(CHALLENGES);
  if (list.filter(isOpen).length >= GROUP_LIMITS.openChallenges)
    return refuse("rate_limited", "error.group.tooManyChallenges", { max: GROUP_LIMITS.openChallenges });
  const challenge = { number: made + 1, title, setBy: playerId, day, closesAt, rounds };
  draft.put(CHALLENGES, { made: made + 1, list: [...list, challenge] });
  const oldest = list.length >= CHALLENGES_KEPT && list.find((each) => !isOpen(each));
  if (oldest) await drop(draft, oldest);
  return DONE;
}

export async function removeChallenge(
  draft: GroupDraft,
  { playerId, owner }: Member,
  id: string,
): Promise<Decision<unknown>> {
  const challenge = await findChallenge(draft, id);
  if (!challenge) return NO_SUCH_CHALLENGE;
  if (!owner && challenge.setBy !== playerId) return refuse("not_host", "error.group.notYourChallenge");
  return accept(await drop(draft, challenge));
}

/** `round` counts from 1. One that the try already has is not counted again, whichever room it came from. */
export async function addToTry(
  draft: GroupDraft,
  playerId: string,
  id: string,
  round: number,
  finish: Finish,
): Promise<void> {
  const challenge = await findChallenge(draft, id);
  if (!challenge) return;
  const tries = await draft.get(triesPart(challenge));
  if ((tries[playerId]?.rounds.length ?? 0) === round - 1)
    draft.put(triesPart(challenge), { ...tries, [playerId]: withRound(tries[playerId], finish) });
}

export async function dropFromChallenges(draft: GroupDraft, playerId: string): Promise<void> {
  const parts = (await draft.get(CHALLENGES)).list.map(triesPart);
  await draft.getAll(parts);
  for (const each of parts) {
    const { [playerId]: own, ...others } = draft.peek(each);
    if (own) draft.put(each, others);
  }
}
