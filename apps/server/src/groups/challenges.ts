// A group's challenges, which a class calls homework.

import { GROUP_LIMITS, type Parsed } from "@numberhall/protocol";
import {
  accept,
  DAY_MS,
  refuse,
  roundsOf,
  withRound,
  type Challenge,
  type Decision,
  type Finish,
} from "@numberhall/rules";
import type { GroupDraft } from "./records.ts";
import { ofMembers } from "./season.ts";
import type { Member, SetChallenge } from "./state.ts";

/** A school year of three a week. */
const CHALLENGES_KEPT = 120;

export const NO_SUCH_CHALLENGE = refuse("not_found", "error.challenge.notFound");

export function challengeId(groupId: string, { number }: SetChallenge): string {
  return `${groupId}-${number}`;
}

export function groupOfChallenge(id: string): string {
  return id.split("-")[0] ?? "";
}

export function isOpen({ closesAt }: SetChallenge): boolean {
  return Date.now() < closesAt;
}

/** Oldest first. */
export async function challengesOf(draft: GroupDraft): Promise<readonly SetChallenge[]> {
  return (await draft.get("challenges"))?.list ?? [];
}

export async function findChallenge(draft: GroupDraft, id: string): Promise<SetChallenge | undefined> {
  return (await challengesOf(draft)).find((challenge) => challengeId(draft.id, challenge) === id);
}

export function playable(groupId: string, challenge: SetChallenge): Decision<Challenge> {
  const { title, day, closesAt } = challenge;
  const rounds = roundsOf(challenge.rounds, "alone");
  return rounds.ok
    ? accept({ id: challengeId(groupId, challenge), title, day, closesAt, rounds: rounds.value })
    : rounds;
}

async function drop(draft: GroupDraft, { number }: SetChallenge): Promise<void> {
  const { made = 0, list = [] } = (await draft.get("challenges")) ?? {};
  draft.put("challenges", { made, list: list.filter((other) => other.number !== number) });
  draft.put(`tries:${number}`, undefined);
}

export async function setChallenge(
  draft: GroupDraft,
  { key }: Member,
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
  const { made = 0, list = [] } = (await draft.get("challenges")) ?? {};
  if (list.filter(isOpen).length >= GROUP_LIMITS.openChallenges)
    return refuse("rate_limited", "error.group.tooManyChallenges", { max: GROUP_LIMITS.openChallenges });
  const challenge = { number: made + 1, title, setBy: key, day, closesAt, rounds };
  draft.put("challenges", { made: made + 1, list: [...list, challenge] });
  const oldest = list.length >= CHALLENGES_KEPT && list.find((each) => !isOpen(each));
  if (oldest) await drop(draft, oldest);
  return accept(undefined);
}

export async function removeChallenge(
  draft: GroupDraft,
  { key, owner }: Member,
  id: string,
): Promise<Decision<unknown>> {
  const challenge = await findChallenge(draft, id);
  if (!challenge) return NO_SUCH_CHALLENGE;
  if (!owner && challenge.setBy !== key) return refuse("not_host", "error.group.notYourChallenge");
  return accept(await drop(draft, challenge));
}

/** `round` counts from 1. One that the try already has is not counted again, whichever room it came from. */
export async function addToTry(
  draft: GroupDraft,
  { key }: Member,
  id: string,
  round: number,
  finish: Finish,
): Promise<void> {
  const challenge = await findChallenge(draft, id);
  if (!challenge) return;
  const tries = ofMembers(draft.group, await draft.get(`tries:${challenge.number}`));
  if ((tries[key]?.rounds.length ?? 0) === round - 1)
    draft.put(`tries:${challenge.number}`, { ...tries, [key]: withRound(tries[key], finish) });
}
