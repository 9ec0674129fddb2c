// Coming into a group and going from it. Nobody comes unless they ask to, or the class itself makes them.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, DONE, refuse, type Decision } from "@numberhall/rules";
import { foldName } from "../players/names.ts";
import type { GroupLink, Profiles, StoredProfile } from "../players/profiles.ts";
import { rankingsPart } from "./boards.ts";
import { NO_GROUP, type Departure, type GroupDraft, type Member } from "./group.ts";
import { keepLessonsOf } from "./lessons.ts";
import { dropFromSeason } from "./season.ts";

/** An owner's link is good for this many other browsers at once. The oldest makes way. */
const DEVICES_KEPT = 5;
/** A link is written before its group says yes, so a new one is left alone for this long. */
export const LINKING_MS = 60_000;

export function checkSpace({ group }: GroupDraft, more: number): Decision<undefined> {
  return more === 0 || group.members.length + more <= GROUP_LIMITS.members
    ? DONE
    : refuse("room_full", "error.group.full", { max: GROUP_LIMITS.members });
}

export function addMember(draft: GroupDraft, newcomer: Omit<Member, "joinedAt">): void {
  const { members, invitedIds, removed, departures } = draft.group;
  const isOther = (id: string): boolean => id !== newcomer.playerId;
  draft.update({
    members: [...members, { ...newcomer, name: draft.freeName(newcomer), joinedAt: Date.now() }],
    invitedIds: invitedIds.filter(isOther),
    removed: removed.filter(isOther),
    departures: departures.filter(({ playerId }) => isOther(playerId)),
  });
}

export function addDepartures(draft: GroupDraft, ids: readonly string[], role: Departure["role"]): void {
  const at = Date.now();
  draft.update({
    departures: [...draft.group.departures, ...ids.map((playerId) => ({ playerId, role, at }))],
  });
}

/** Those of the owner's browsers that are left out lose their place in the group. */
export function setDevices(draft: GroupDraft, owner: Member, deviceIds: string[]): void {
  draft.updateMember(owner, { deviceIds });
  addDepartures(draft, owner.deviceIds?.filter((id) => !deviceIds.includes(id)) ?? [], "left");
}

export function ownerNamed(draft: GroupDraft, name: string): Member | undefined {
  return draft.group.members.find((each) => each.owner && foldName(draft.nameOf(each)) === foldName(name));
}

/** Lets a player in, as a member or as an owner. Someone who gives an owner's key and an owner's name is that owner. */
export function admit(draft: GroupDraft, newcomer: Omit<Member, "joinedAt">): Decision<undefined> {
  const { playerId, name, owner } = newcomer;
  const [{ members, removed }, member] = [draft.group, draft.member(playerId)];
  if (member && (member.owner || !owner)) return DONE;
  if (removed.includes(playerId)) return refuse("removed", "error.group.removed");
  const same = owner && !member && ownerNamed(draft, name);
  if (same)
    return accept(void setDevices(draft, same, [...(same.deviceIds ?? []), playerId].slice(-DEVICES_KEPT)));
  if (owner && members.filter((each) => each.owner).length >= GROUP_LIMITS.owners)
    return refuse("room_full", "error.group.tooManyOwners", { max: GROUP_LIMITS.owners });
  const space = owner ? DONE : checkSpace(draft, 1);
  if (!space.ok) return space;
  if (member) draft.updateMember(member, { owner, cover: undefined, calm: undefined });
  else addMember(draft, newcomer);
  return DONE;
}

function idsOf({ playerId, deviceIds = [] }: Member): string[] {
  return [playerId, ...deviceIds];
}

/** Their name and their places go, and `finishDepartures` deletes the rest of their records. Their moves in rounds stay, with no name. */
export async function depart(draft: GroupDraft, member: Member, role: Departure["role"]): Promise<void> {
  const { playerId } = member;
  await dropFromSeason(draft, playerId);
  await keepLessonsOf(draft, member);
  draft.delete(rankingsPart(playerId));
  const { members, removed } = draft.group;
  draft.update({
    members: members.filter((other) => other.playerId !== playerId),
    removed: role === "removed" ? [...removed, ...idsOf(member)] : removed,
  });
  addDepartures(draft, idsOf(member), role);
}

/** Friends pass the group on. A class waits for its owner's link, since no pupil may inherit it. */
export function replaceLastOwner(draft: GroupDraft): void {
  const members = draft.regulars;
  const [eldest] = members;
  if (!eldest) deleteGroup(draft);
  else if (!members.some(({ owner }) => owner) && !draft.policyFor(eldest).schoolRole)
    draft.updateMember(eldest, { owner: true });
}

export function deleteGroup(draft: GroupDraft): void {
  const { code, members } = draft.group;
  addDepartures(draft, members.flatMap(idsOf), "left");
  draft.update({ ...NO_GROUP, code, cover: undefined, departures: draft.group.departures });
}

/** Notes the group in the player's profile, which is how their results, a rename and an erasure find it. */
export function withLink(profile: StoredProfile, link: Omit<GroupLink, "at" | "rounds">): StoredProfile {
  const { groups = [], erasedAt, rounds } = profile;
  const others = groups.filter(({ id }) => id !== link.id);
  if (others.length >= GROUP_LIMITS.joined) return profile;
  const returned = erasedAt === undefined ? undefined : true;
  return { ...profile, returned, groups: [...others, { ...link, at: Date.now(), rounds }] };
}

export function checkLinked({ groups }: StoredProfile, groupId: string): Decision<undefined> {
  return groups?.some(({ id }) => id === groupId)
    ? DONE
    : refuse("rate_limited", "error.group.tooManyJoined", { max: GROUP_LIMITS.joined });
}

/** Links a member's profile to their group, unless it is linked already. */
export async function link(
  profiles: Profiles,
  playerId: string,
  draft: GroupDraft,
): Promise<Decision<undefined>> {
  const { id } = draft;
  const pupil = draft.policyFor(draft.member(playerId) ?? {}).schoolRole === "pupil";
  const linked = await profiles.update(playerId, (profile) =>
    profile.groups?.some((each) => each.id === id && each.pupil === pupil)
      ? profile
      : withLink(profile, { id, pupil }),
  );
  return checkLinked(linked, id);
}

/** A link that was made after `madeBy` belongs to a later stay, and is left alone. */
export function unlink(
  profiles: Profiles,
  playerId: string,
  id: string,
  madeBy: number,
): Promise<StoredProfile> {
  return profiles.update(playerId, (profile) => {
    const gone = profile.groups?.find((each) => each.id === id && each.at <= madeBy);
    if (!gone) return profile;
    // What they won as a pupil must not appear in public merely because their class has ended.
    const name = gone.pupil && gone.rounds !== profile.rounds ? null : profile.name;
    const tries = profile.tries?.filter(({ groupId }) => groupId !== id);
    return { ...profile, name, tries, groups: profile.groups?.filter((each) => each !== gone) };
  });
}
