// Setting, changing and removing a challenge. Homework for chosen pupils has limits of its own, so that it never
// takes the place of the whole class's.

import { GROUP_LIMITS, type Parsed } from "@numberhall/protocol";
import { accept, DAY_MS, refuse, roundsOf, type Decision, type Refusal } from "@numberhall/rules";
import {
  CHALLENGES,
  dropChallenge,
  findChallenge,
  isOpen,
  NO_SUCH_CHALLENGE,
  noteChallenge,
  putChallenge,
  type SetChallenge,
} from "./challenges.ts";
import { NO_SUCH_MEMBER, type GroupDraft, type Member } from "./group.ts";

/** The other challenges that count towards the same limits as this one, and those limits. */
function limitsFor(
  { number, playerIds }: SetChallenge,
  list: readonly SetChallenge[],
): { others: SetChallenge[]; open: number; kept: number } {
  const others = list.filter((each) => each.number !== number && !each.playerIds === !playerIds);
  return playerIds
    ? { others, open: GROUP_LIMITS.openChosenChallenges, kept: GROUP_LIMITS.chosenChallenges }
    : { others, open: GROUP_LIMITS.openChallenges, kept: GROUP_LIMITS.challenges };
}

function whyNotOpen(challenge: SetChallenge, list: readonly SetChallenge[]): Refusal | null {
  const [{ closesAt }, { others, open }] = [challenge, limitsFor(challenge, list)];
  if (closesAt <= Date.now() || closesAt > Date.now() + GROUP_LIMITS.challengeDays * DAY_MS)
    return refuse("invalid_request", "error.group.closing", { days: GROUP_LIMITS.challengeDays });
  return others.filter(isOpen).length >= open
    ? refuse("rate_limited", "error.group.tooManyChallenges", { max: open })
    : null;
}

function whyNotFor(draft: GroupDraft, setter: Member, playerIds: readonly string[]): Refusal | null {
  if (!draft.policyFor(setter).schoolRole) return refuse("invalid_request", "error.group.notClass");
  const isPupil = (id: string): boolean => {
    const member = draft.member(id);
    return member !== undefined && draft.policyFor(member).schoolRole === "pupil";
  };
  return playerIds.every(isPupil) ? null : NO_SUCH_MEMBER;
}

export async function setChallenge(
  draft: GroupDraft,
  setter: Member,
  asked: Parsed<"group:set-challenge"> & { day: number; key: string },
): Promise<Decision<unknown>> {
  const { title, rounds, closesAt, forget, day, key } = asked;
  const known = roundsOf(rounds, "alone");
  if (!known.ok) return known;
  const [{ made, list }, playerIds] = [
    await draft.get(CHALLENGES),
    asked.playerIds && [...new Set(asked.playerIds)],
  ];
  const challenge = {
    number: made + 1,
    key,
    title,
    setBy: setter.playerId,
    day,
    closesAt,
    rounds,
    playerIds,
  };
  const refusal = (playerIds && whyNotFor(draft, setter, playerIds)) ?? whyNotOpen(challenge, list);
  if (refusal) return refusal;
  const { others, kept: max } = limitsFor(challenge, list);
  const oldest = others.length >= max && others.find((each) => !isOpen(each));
  if (oldest && !forget)
    return refuse("room_full", "error.group.forgets.challenge", { max, title: oldest.title });
  draft.put(CHALLENGES, { made: made + 1, list: [...list, challenge] });
  if (oldest) await dropChallenge(draft, oldest);
  return accept(await noteChallenge(draft, challenge));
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
  return challenge.ok ? accept(await dropChallenge(draft, challenge.value)) : challenge;
}

export async function changeChallenge(
  draft: GroupDraft,
  member: Member,
  { challenge: id, title, closesAt }: Parsed<"group:change-challenge">,
): Promise<Decision<unknown>> {
  const [found, { list }] = [await challengeOf(draft, member, id), await draft.get(CHALLENGES)];
  if (!found.ok) return found;
  const before = found.value;
  const after = { ...before, title: title ?? before.title, closesAt: closesAt ?? before.closesAt };
  const refusal = after.closesAt !== before.closesAt && whyNotOpen(after, list);
  if (refusal) return refusal;
  await putChallenge(draft, after);
  return accept(await noteChallenge(draft, after));
}
