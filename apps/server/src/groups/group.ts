// A group's record. This file has its members and their presence, and each of its other parts is beside its use.

import { GROUP_KINDS, GROUP_LIMITS, type GroupRight } from "@numberhall/protocol";
import { accept, GAME_NAMES, refuse, toldApart, type Decision } from "@numberhall/rules";
import { z } from "zod";
import { nameFor, type WordLists } from "../players/names.ts";
import { memberPolicyOf, type MemberKind, type MemberPolicy } from "../rooms/domain/policy.ts";
import { part, RecordDraft, type Records, type Work } from "../store/records.ts";
import type { RecordStore } from "../store/store.ts";
import { EXTENT, tidyAt } from "./extent.ts";

const GROUP_ID = /^[0-9a-f]{20}$/;
/** Whoever made a departure sees to it at once. Other servers wait this long before they step in. */
const DEPARTURE_MS = 10_000;

const ids = z.array(z.string());

const member = z.object({
  playerId: z.string(),
  name: z.string(),
  owner: z.boolean().optional(),
  joinedAt: z.number(),
  /** Set for a pupil whom a class made. It says whether their latest card has been used. */
  card: z.enum(["new", "used"]).optional(),
  /** An owner's other browsers. Each has shown the owner's key, and is this member as far as the group goes. */
  deviceIds: ids.optional(),
  /** An adult who has opened the class's cover link. They are a member only for as long as that lasts. */
  cover: z.boolean().optional(),
  calm: z.boolean().optional(),
});

/** Someone who is a member no more, until their rooms and their profile have been told. */
const departure = z.object({ playerId: z.string(), role: z.enum(["left", "removed"]), at: z.number() });

const group = z.strictObject({
  name: z.string(),
  kind: z.enum(GROUP_KINDS),
  code: z.string(),
  ownerKeyHash: z.string(),
  openedAt: z.number(),
  members: z.array(member),
  /** Those who were in the room that the group was made of. What they played there counts if they join. */
  invitedIds: ids,
  /** They cannot come back until the invite link is replaced. */
  removed: ids,
  departures: z.array(departure),
  /** Whether the whole class has calm mode, and when that or a pupil's was last switched. */
  calm: z.boolean().optional(),
  calmAt: z.number().optional(),
  cover: z.object({ keyHash: z.string(), until: z.number() }).optional(),
  deleted: z.boolean().optional(),
});

export const lessonNameSchema = z.object({ id: z.string(), title: z.string().optional() });

const openRoom = z.object({
  game: z.enum(GAME_NAMES),
  party: z.boolean().optional(),
  lesson: lessonNameSchema.optional(),
  hostId: z.string(),
  openedAt: z.number(),
  version: z.number(),
  hasBegun: z.boolean(),
  isOver: z.boolean().optional(),
  presentIds: ids,
  /** The servers that hold those who are present. */
  servers: ids,
});

const presence = z.object({
  /** By server, who has the group's page open there. */
  pages: z.record(z.string(), ids).default({}),
  rooms: z.record(z.string(), openRoom).default({}),
});

export type Member = z.infer<typeof member>;
export type Departure = z.infer<typeof departure>;
export type Group = z.infer<typeof group>;
export type OpenRoom = z.infer<typeof openRoom>;

/** A group that does not exist reads as one that is deleted, and so has no members. */
export const NO_GROUP: Group = {
  name: "",
  kind: "friends",
  code: "",
  ownerKeyHash: "",
  openedAt: 0,
  members: [],
  invitedIds: [],
  removed: [],
  departures: [],
  deleted: true,
};

export const GROUP = part("group", group.default(NO_GROUP));
export const PRESENCE = part("presence", presence.prefault({}));

/** The parts that every use of a group reads. */
export const HEAD = [GROUP, PRESENCE, EXTENT];

/** Counts the changes to anyone's progress, so that an open page knows when to ask again. */
export const PROGRESS_CHANGES = part("progress", z.number().default(0));

/** The same for each member's own progress. A pupil who saw the class's count could tell when others have work. */
export const OWN_CHANGES = part("own-progress", z.record(z.string(), z.number()).default({}));

/** Teachers hear of every change, and a pupil only if they are among `playerIds`. */
export async function noteProgress(draft: RecordDraft, playerIds: readonly string[] = []): Promise<void> {
  await draft.getAll<unknown>([PROGRESS_CHANGES, OWN_CHANGES]);
  draft.put(PROGRESS_CHANGES, draft.peek(PROGRESS_CHANGES) + 1);
  const own = draft.peek(OWN_CHANGES);
  if (playerIds.length > 0)
    draft.put(OWN_CHANGES, {
      ...own,
      ...Object.fromEntries(playerIds.map((id) => [id, (own[id] ?? 0) + 1])),
    });
}

export async function dropOwnChanges(draft: RecordDraft, playerIds: readonly string[]): Promise<void> {
  const all = Object.entries(await draft.get(OWN_CHANGES));
  const kept = all.filter(([id]) => !playerIds.includes(id));
  if (kept.length < all.length) draft.put(OWN_CHANGES, Object.fromEntries(kept));
}

/** A stranger cannot tell a group that they are not in from one that does not exist. */
export const NOT_MEMBER = refuse("not_member", "error.group.notMember");
export const NO_SUCH_MEMBER = refuse("not_found", "error.group.noSuchMember");

export function isGroupId(id: string): boolean {
  return GROUP_ID.test(id);
}

export class GroupDraft extends RecordDraft {
  readonly #words: WordLists;

  constructor(store: RecordStore, id: string, words: WordLists, pause?: () => Promise<void>) {
    super(store, id, pause);
    this.#words = words;
  }

  get group(): Group {
    return this.peek(GROUP);
  }

  get presence(): z.infer<typeof presence> {
    return this.peek(PRESENCE);
  }

  /** The members who are on the group's lists, which someone who covers a class is not. */
  get regulars(): Member[] {
    return this.group.members.filter((member) => !this.policyFor(member).isVisitor);
  }

  /** From this moment its holders are strangers, even before `finishDepartures` has noticed. */
  get hasCoverRunOut(): boolean {
    return (this.group.cover?.until ?? Infinity) <= Date.now();
  }

  /** Those whose results the group keeps. */
  get countedIds(): Set<string> {
    return new Set([...this.regulars.map(({ playerId }) => playerId), ...this.group.invitedIds]);
  }

  get dueAt(): number {
    const { departures, deleted, openedAt, cover } = this.group;
    const since = departures[0]?.at ?? (deleted ? Date.now() : undefined);
    if (since !== undefined) return since + DEPARTURE_MS;
    return Math.min(openedAt + GROUP_LIMITS.keptMs, tidyAt(this.peek(EXTENT)), cover?.until ?? Infinity);
  }

  update(change: Partial<Group>): void {
    this.put(GROUP, { ...this.group, ...change });
  }

  updateMember(member: Member, change: Partial<Member>): void {
    const named = change.name ? { name: this.freeName({ ...member, ...change }) } : {};
    const members = this.group.members.map((each) =>
      each.playerId === member.playerId ? { ...each, ...change, ...named } : each,
    );
    this.update({ members });
  }

  /** No two pupils of a class get the same name, or their teacher could not tell their cards or their progress apart. */
  freeName(member: Omit<Member, "joinedAt">): string {
    const isPupil = (who: MemberKind): boolean => this.policyFor(who).schoolRole === "pupil";
    if (!isPupil(member)) return member.name;
    const others = this.group.members.filter((each) => each.playerId !== member.playerId && isPupil(each));
    return toldApart(
      member.name,
      others.map(({ name }) => name),
    );
  }

  member(id: string): Member | undefined {
    const found = this.group.members.find(
      ({ playerId, deviceIds }) => playerId === id || deviceIds?.includes(id),
    );
    return found?.cover && this.hasCoverRunOut ? undefined : found;
  }

  /** The id that a player's results are kept under here. */
  keptAs(playerId: string): string {
    return this.member(playerId)?.playerId ?? playerId;
  }

  nameOf({ playerId, name, owner, cover }: Member, audience: "group" | "guests" = "group"): string {
    const isPupil = this.policyFor({ owner, cover }).schoolRole === "pupil";
    return nameFor(audience, { playerId, isPupil }, name, this.#words);
  }

  policyFor(who: MemberKind): MemberPolicy {
    return memberPolicyOf(this.group, who);
  }

  /** The member with this id, if they have the right. */
  memberWho(id: string, right: GroupRight): Decision<Member> {
    const found = this.member(id);
    if (!found) return NOT_MEMBER;
    if (this.policyFor(found).may.includes(right)) return accept(found);
    return this.policyFor({ owner: true }).may.includes(right)
      ? refuse("not_host", "error.group.ownerOnly", { kind: this.group.kind })
      : refuse("invalid_request", "error.group.notClass");
  }
}

export type GroupRecords = Records<GroupDraft>;
export type MembersWork<T> = (draft: GroupDraft, member: Member) => Decision<T> | Promise<Decision<T>>;

/** Work that only a member with this right may do. */
export function asMember<T>(playerId: string, right: GroupRight, work: MembersWork<T>): Work<GroupDraft, T> {
  return (draft) => {
    const found = draft.memberWho(playerId, right);
    return found.ok ? work(draft, found.value) : found;
  };
}
