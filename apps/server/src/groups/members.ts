// Coming into a group and going from it.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, refuse, type Decision } from "@numberhall/rules";
import type { GroupLink, Profiles } from "../players/profiles.ts";
import { challengesOf } from "./challenges.ts";
import type { NewCard } from "./codes.ts";
import type { GroupDraft } from "./records.ts";
import { seasonOf } from "./season.ts";
import { memberIn, withMember, type Departure, type Group, type Member } from "./state.ts";

const REMOVED_KEPT = 500;
/** A link is written before its group says yes, so a new one is left alone for this long. */
const LINKING_MS = 60_000;

const CARD_ONLY = refuse("invalid_request", "error.group.cardOnly");

type Newcomer = Omit<Member, "key" | "joinedAt">;

export function withNewcomer(group: Group, newcomer: Newcomer): Group {
  const key = `m${group.keysGiven}`;
  return {
    ...group,
    keysGiven: group.keysGiven + 1,
    members: [...group.members, { ...newcomer, key, joinedAt: Date.now() }],
    departures: group.departures.filter(({ playerId }) => playerId !== newcomer.playerId),
  };
}

export function checkSpace({ members }: Pick<Group, "members">, more: number): Decision<undefined> {
  return members.length + more <= GROUP_LIMITS.members
    ? accept(undefined)
    : refuse("room_full", "error.group.full", { max: GROUP_LIMITS.members });
}

/** The group with this player in it, as a member or as an owner. */
export function admitted(group: Group, newcomer: Newcomer): Decision<Group> {
  const member = memberIn(group, newcomer.playerId);
  if (member && (member.owner || !newcomer.owner)) return accept(group);
  if (group.removed.includes(newcomer.playerId)) return refuse("removed", "error.group.removed");
  if (!newcomer.owner) {
    const space = checkSpace(group, 1);
    return space.ok ? accept(withNewcomer(group, newcomer)) : space;
  }
  // Whoever finds that card would otherwise be the teacher.
  if (member?.card) return CARD_ONLY;
  if (group.members.filter(({ owner }) => owner).length >= GROUP_LIMITS.owners)
    return refuse("room_full", "error.group.tooManyOwners", { max: GROUP_LIMITS.owners });
  return accept(member ? withMember(group, { ...member, owner: true }) : withNewcomer(group, newcomer));
}

function departureOf({ playerId, tries, card }: Member, role: Departure["role"]): Departure {
  return { playerId, role, at: Date.now(), tries, cardPointer: card?.pointer };
}

/** Takes a member out of the records that hold one entry for each. */
async function dropFromTables(draft: GroupDraft, key: string): Promise<void> {
  const without = <T>(byKey: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(byKey).filter(([other]) => other !== key));
  const season = await seasonOf(draft);
  draft.put("season", { ...season, tallies: without(season.tallies) });
  const rivals = Object.keys((await draft.get(`rivals:${key}`)) ?? {}).map(
    (rival) => `rivals:${rival}` as const,
  );
  const names = [...rivals, ...(await challengesOf(draft)).map(({ number }) => `tries:${number}` as const)];
  const tables = await draft.getAll(names);
  names.forEach((name, index) => {
    const table = tables[index];
    if (table?.[key]) draft.put(name, without<unknown>(table) as typeof table);
  });
}

/** Their name and their own records go. Their places in matches and their moves in rounds stay, with no name. */
export async function depart(draft: GroupDraft, member: Member, role: Departure["role"]): Promise<void> {
  const { key, playerId } = member;
  await dropFromTables(draft, key);
  for (const { week } of (await draft.get(`weeks:${key}`)) ?? [])
    draft.put(`past:week:${key}:${week}`, undefined);
  for (const name of ["weeks", "rankings", "rivals"] as const) draft.put(`${name}:${key}`, undefined);
  const { group } = draft;
  const members = group.members.filter((other) => other !== member);
  const removed = role === "removed" ? [...group.removed.slice(1 - REMOVED_KEPT), playerId] : group.removed;
  const departures = [...group.departures, departureOf(member, role)];
  draft.put("group", { ...group, members, removed, departures });
}

/** Friends pass the group on. A class waits for its owner's link, since no pupil may inherit it. */
export function replaceLastOwner(draft: GroupDraft): void {
  const { group } = draft;
  const [eldest] = group.members;
  if (!eldest) deleteGroup(draft);
  else if (group.kind === "friends" && !group.members.some(({ owner }) => owner))
    draft.put("group", withMember(group, { ...eldest, owner: true }));
}

export function deleteGroup(draft: GroupDraft): void {
  const { group } = draft;
  const departures = [...group.departures, ...group.members.map((member) => departureOf(member, "left"))];
  draft.put("group", {
    ...group,
    name: "",
    ownerKeyHash: "",
    members: [],
    departures,
    deleted: true,
  });
}

/** The old card, and every device that it signed in, stop working. */
export function withNewCard(group: Group, member: Member, { playerId, pointer }: NewCard): Group {
  return {
    ...withMember(group, { ...member, playerId, card: { pointer }, tries: undefined }),
    departures: [...group.departures, { ...departureOf(member, "left"), heirId: playerId }],
  };
}

export function linkOf(
  group: Group,
  member: Pick<Member, "owner" | "card">,
): Pick<GroupLink, "pupil" | "card"> {
  return { pupil: group.kind === "class" && !member.owner, card: member.card && true };
}

/** Notes the group in the player's profile, which is how their results, a rename and an erasure find it. */
export async function link(
  profiles: Profiles,
  playerId: string,
  id: string,
  { pupil, card }: Pick<GroupLink, "pupil" | "card">,
): Promise<Decision<undefined>> {
  const { groups = [] } = await profiles.update(playerId, (profile) => {
    const { groups: links = [], erasedAt, rounds } = profile;
    const others = links.filter((other) => other.id !== id);
    const isKnown = links.some((other) => other.id === id && other.pupil === pupil);
    if (isKnown || others.length >= GROUP_LIMITS.joined || others.some((other) => other.card)) return profile;
    const returned = erasedAt === undefined ? undefined : true;
    return { ...profile, returned, groups: [...others, { id, at: Date.now(), pupil, card, rounds }] };
  });
  if (groups.some((each) => each.id === id)) return accept(undefined);
  return groups.some((each) => each.card)
    ? CARD_ONLY
    : refuse("rate_limited", "error.group.tooManyJoined", { max: GROUP_LIMITS.joined });
}

/** With `ifStale`, only a link that is too old to be waiting for its group's answer. */
export async function unlink(
  profiles: Profiles,
  playerId: string,
  id: string,
  ifStale = false,
): Promise<void> {
  await profiles.update(playerId, (profile) => {
    const gone = profile.groups?.find(
      (each) => each.id === id && !(ifStale && each.at > Date.now() - LINKING_MS),
    );
    if (!gone) return profile;
    // What they won as a pupil must not appear in public merely because their class has ended.
    const name = gone.pupil && gone.rounds !== profile.rounds ? null : profile.name;
    return { ...profile, name, groups: profile.groups?.filter((each) => each !== gone) };
  });
}
