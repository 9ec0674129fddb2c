// A group's challenges, which a class calls homework.

import { GROUP_LIMITS, type Mark, type Parsed } from "@numberhall/protocol";
import {
  accept,
  DAY_MS,
  DONE,
  finishedIn,
  NO_TRY,
  refuse,
  roundsOf,
  statusOf,
  totalsOf,
  usesUpRound,
  withRound,
  type Challenge,
  type Decision,
  type Finish,
  type Refusal,
  type Try,
} from "@numberhall/rules";
import { z } from "zod";
import type { FirstMove } from "../rooms/domain/results.ts";
import { part, type Part } from "../store/records.ts";
import { noteProgress, type GroupDraft, type Member } from "./group.ts";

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

const played = z.object({
  solved: z.boolean(),
  moves: z.number(),
  accuracy: z.number(),
  credit: z.number().optional(),
  timeMs: z.number(),
  abandoned: z.boolean().optional(),
  replayId: z.string().optional(),
});
const oneTry = z.object({
  rounds: z.array(played),
  pace: z.object({ gaps: z.number(), quick: z.number() }),
  next: z.enum(["open", "expired"]).optional(),
});

const allTries = z.record(z.string(), oneTry).default({});

const storedMark = z.tuple([z.enum(["not-begun", "begun", "done"]), z.number(), z.number(), z.number()]);
type StoredMark = z.infer<typeof storedMark>;
const allMarks = z.record(z.string(), storedMark).optional();

/** Oldest first. */
export const CHALLENGES = part(
  "challenges",
  z.object({ made: z.number().default(0), list: z.array(setChallengeSchema).default([]) }).prefault({}),
);

/** By player. */
export function triesPart({ number }: SetChallenge): Part<Record<string, Try>> {
  return part(`tries:${number}`, allTries);
}

/** The same tries in a twentieth of the space, so that progress need not read a year of them. Earlier formats have none. */
function marksPart({ number }: SetChallenge): Part<Record<string, StoredMark> | undefined> {
  return part(`marks:${number}`, allMarks);
}

function storedMarks({ rounds }: SetChallenge, tries: Record<string, Try>): Record<string, StoredMark> {
  const marks = Object.entries(tries).map(([id, own]): [string, StoredMark] => {
    const { status, played, finished, score } = markOf(own, rounds.length);
    return [id, [status, played, finished, score]];
  });
  return Object.fromEntries(marks);
}

export function putTries(draft: GroupDraft, challenge: SetChallenge, tries: Record<string, Try>): void {
  draft.put(triesPart(challenge), tries);
  draft.put(marksPart(challenge), storedMarks(challenge, tries));
}

/** For a challenge whose tries an earlier format stored. */
export async function addMarks(draft: GroupDraft, number: number): Promise<void> {
  const challenge = (await draft.get(CHALLENGES)).list.find((each) => each.number === number);
  if (!challenge || (await draft.get(marksPart(challenge)))) return;
  draft.put(marksPart(challenge), storedMarks(challenge, await draft.get(triesPart(challenge))));
}

/** For each challenge, what gives a player's mark in it. */
export async function marksIn(
  draft: GroupDraft,
  challenges: readonly SetChallenge[],
): Promise<((playerId: string) => Mark)[]> {
  await draft.getAll(challenges.map(marksPart));
  const readers = [];
  for (const each of challenges) {
    const marks = draft.peek(marksPart(each)) ?? storedMarks(each, await draft.glance(triesPart(each)));
    readers.push((playerId: string): Mark => {
      const [status, played, finished, score] = marks[playerId] ?? ["not-begun", 0, 0, 0];
      return { status, played, finished, score };
    });
  }
  return readers;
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

/** The group's page and its progress both show this. */
export function markOf(own: Try, rounds: number): Mark {
  const [status, { score }] = [statusOf(own, rounds), totalsOf(own)];
  return { status, played: own.rounds.length, finished: finishedIn(own), score };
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
  draft.delete(marksPart(challenge));
  await noteProgress(draft);
}

function whyNotUntil(closesAt: number, others: readonly SetChallenge[]): Refusal | null {
  if (closesAt <= Date.now() || closesAt > Date.now() + GROUP_LIMITS.challengeDays * DAY_MS)
    return refuse("invalid_request", "error.group.closing", { days: GROUP_LIMITS.challengeDays });
  return others.filter(isOpen).length >= GROUP_LIMITS.openChallenges
    ? refuse("rate_limited", "error.group.tooManyChallenges", { max: GROUP_LIMITS.openChallenges })
    : null;
}

export async function setChallenge(
  draft: GroupDraft,
  { playerId }: Member,
  {
    title,
    rounds,
    closesAt,
    forget,
    day,
  }: Pick<Parsed<"group:set-challenge">, "title" | "rounds" | "closesAt" | "forget"> & { day: number },
): Promise<Decision<undefined>> {
  const known = roundsOf(rounds, "alone");
  if (!known.ok) return known;
  const { made, list } = await draft.get(CHALLENGES);
  const refusal = whyNotUntil(closesAt, list);
  if (refusal) return refusal;
  const max = GROUP_LIMITS.challenges;
  const oldest = list.length >= max && list.find((each) => !isOpen(each));
  if (oldest && !forget)
    return refuse("room_full", "error.group.forgets.challenge", { max, title: oldest.title });
  const challenge = { number: made + 1, title, setBy: playerId, day, closesAt, rounds };
  draft.put(CHALLENGES, { made: made + 1, list: [...list, challenge] });
  if (oldest) await drop(draft, oldest);
  return DONE;
}

/** A member changes their own, and an owner any. */
async function challengeOf(
  draft: GroupDraft,
  { playerId, owner }: Member,
  id: string,
): Promise<Decision<SetChallenge>> {
  const challenge = await findChallenge(draft, id);
  if (!challenge) return NO_SUCH_CHALLENGE;
  return owner || challenge.setBy === playerId
    ? accept(challenge)
    : refuse("not_host", "error.group.notYourChallenge");
}

export async function removeChallenge(
  draft: GroupDraft,
  member: Member,
  id: string,
): Promise<Decision<unknown>> {
  const challenge = await challengeOf(draft, member, id);
  return challenge.ok ? accept(await drop(draft, challenge.value)) : challenge;
}

export async function changeChallenge(
  draft: GroupDraft,
  member: Member,
  { challenge: id, title, closesAt }: Parsed<"group:change-challenge">,
): Promise<Decision<unknown>> {
  const [found, { made, list }] = [await challengeOf(draft, member, id), await draft.get(CHALLENGES)];
  if (!found.ok) return found;
  const before = found.value;
  const after = { ...before, title: title ?? before.title, closesAt: closesAt ?? before.closesAt };
  const others = list.filter((other) => other !== before);
  const refusal = after.closesAt !== before.closesAt && whyNotUntil(after.closesAt, others);
  if (refusal) return refusal;
  draft.put(CHALLENGES, { made, list: list.map((each) => (each === before ? after : each)) });
  return accept(await noteProgress(draft));
}

export async function changeTry(
  draft: GroupDraft,
  playerId: string,
  id: string,
  change: (before: Try) => Try | false,
): Promise<void> {
  const challenge = await findChallenge(draft, id);
  if (!challenge) return;
  const tries = await draft.get(triesPart(challenge));
  const after = change(tries[playerId] ?? NO_TRY);
  if (!after) return;
  putTries(draft, challenge, { ...tries, [playerId]: after });
  await noteProgress(draft);
}

export async function beginTry(draft: GroupDraft, { playerId, challenge }: FirstMove): Promise<void> {
  const member = draft.member(playerId);
  if (member)
    await changeTry(
      draft,
      member.playerId,
      challenge.id,
      (own) => own.rounds.length === challenge.round - 1 && { ...own, next: "open" },
    );
}

/** `round` counts from 1. One that the try already has is not counted again, whichever room it came from. */
export function addToTry(
  draft: GroupDraft,
  playerId: string,
  { id, round }: FirstMove["challenge"],
  finish: Finish,
  replayId: string,
): Promise<void> {
  return changeTry(draft, playerId, id, (own) => {
    if (own.rounds.length !== round - 1) return false;
    return usesUpRound(finish)
      ? withRound(own, finish, replayId)
      : finish.moves > 0 && { ...own, next: "expired" };
  });
}

export async function dropTries(
  draft: GroupDraft,
  challenge: SetChallenge,
  ids: readonly string[],
): Promise<void> {
  const marks = await draft.get(marksPart(challenge));
  if (marks && !ids.some((id) => id in marks)) return;
  const all = Object.entries(await draft.get(triesPart(challenge)));
  const kept = all.filter(([id]) => !ids.includes(id));
  if (kept.length < all.length) putTries(draft, challenge, Object.fromEntries(kept));
}
