// A group's challenges, which a class calls homework.

import type { Mark } from "@numberhall/protocol";
import {
  accept,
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
  type Try,
} from "@numberhall/rules";
import { z } from "zod";
import type { FirstMove } from "../rooms/domain/results.ts";
import { part, type Part } from "../store/records.ts";
import { noteProgress, type GroupDraft, type Member } from "./group.ts";

export const NO_SUCH_CHALLENGE = refuse("not_found", "error.challenge.notFound");

const setChallengeSchema = z.object({
  number: z.number(),
  /** Its id ends in this, since a gap in the numbers would show homework that is someone else's. Earlier formats have none. */
  key: z.string().optional(),
  title: z.string(),
  setBy: z.string().optional(),
  day: z.number(),
  closesAt: z.number(),
  rounds: z.array(z.string()),
  /** Set if it is for these pupils only. */
  playerIds: z.array(z.string()).optional(),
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

export function challengeId(groupId: string, { number, key }: SetChallenge): string {
  return `${groupId}-${key ?? number}`;
}

export function groupOfChallenge(id: string): string {
  return id.split("-")[0] ?? "";
}

export function isOpen({ closesAt }: SetChallenge): boolean {
  return Date.now() < closesAt;
}

/** Views and progress ask this of every pupil for a year of homework. */
const knownChosen = new WeakMap<readonly string[], Set<string>>();

export function isSetFor({ playerIds }: SetChallenge, playerId: string): boolean {
  if (!playerIds) return true;
  let chosen = knownChosen.get(playerIds);
  if (!chosen) knownChosen.set(playerIds, (chosen = new Set(playerIds)));
  return chosen.has(playerId);
}

/** The challenges that a member may know of, oldest first. Whatever a member is sent or may begin comes from here. */
export function challengesFor(draft: GroupDraft, member: Member): SetChallenge[] {
  const { list } = draft.peek(CHALLENGES);
  const { may, isVisitor } = draft.policyFor(member);
  if (isVisitor) return [];
  return may.includes("teach") ? list : list.filter((each) => isSetFor(each, member.playerId));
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
  await noteProgress(draft, [playerId]);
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

/** Tells the open pages of all whom the challenge is for. */
export function noteChallenge(draft: GroupDraft, { playerIds }: SetChallenge): Promise<void> {
  return noteProgress(draft, playerIds ?? draft.group.members.map(({ playerId }) => playerId));
}

export async function putChallenge(draft: GroupDraft, changed: SetChallenge): Promise<void> {
  const { made, list } = await draft.get(CHALLENGES);
  draft.put(CHALLENGES, {
    made,
    list: list.map((each) => (each.number === changed.number ? changed : each)),
  });
}

export async function dropChallenge(draft: GroupDraft, challenge: SetChallenge): Promise<void> {
  const { made, list } = await draft.get(CHALLENGES);
  draft.put(CHALLENGES, { made, list: list.filter((other) => other.number !== challenge.number) });
  draft.delete(triesPart(challenge));
  draft.delete(marksPart(challenge));
  await noteChallenge(draft, challenge);
}

/** Takes former members out of a challenge. One that was only for them goes too. */
export async function dropFromChallenge(
  draft: GroupDraft,
  number: number,
  ids: readonly string[],
): Promise<void> {
  const challenge = (await draft.get(CHALLENGES)).list.find((each) => each.number === number);
  if (!challenge) return;
  if (challenge.playerIds) {
    const playerIds = challenge.playerIds.filter((id) => !ids.includes(id));
    if (playerIds.length === challenge.playerIds.length) return;
    if (playerIds.length === 0) return dropChallenge(draft, challenge);
    await putChallenge(draft, { ...challenge, playerIds });
  }
  const marks = await draft.get(marksPart(challenge));
  if (marks && !ids.some((id) => id in marks)) return;
  const all = Object.entries(await draft.get(triesPart(challenge)));
  const kept = all.filter(([id]) => !ids.includes(id));
  if (kept.length < all.length) putTries(draft, challenge, Object.fromEntries(kept));
}
