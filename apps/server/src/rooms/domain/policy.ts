// Who may do what, and who sees whose name, place and moves. Nothing else asks whether a room or a group is a class's.

import type { GroupKind, GroupRight, Right, RoomOptions, RoomPolicy } from "@numberhall/protocol";
import {
  EVERYONE,
  findById,
  hasCalm,
  isLevel,
  refuse,
  type Audience,
  type Company,
  type Decision,
  type IsPlaced,
  type Refusal,
} from "@numberhall/rules";
import { isSeated, memberOf } from "./members.ts";
import type { Member, RoomState, SchoolRole, Seated, Viewer } from "./state.ts";

const SEALED_RIGHTS: readonly Right[] = ["run", "read-results"];
const STAND_IN_RIGHTS: readonly Right[] = ["run", "configure"];

export const SEALED = refuse("invalid_request", "error.challenge.sealed");
const NOT_HOST = refuse("not_host", "error.room.notHost");
const TEACHER_ONLY = refuse("not_host", "error.room.teacherOnly");
const STRANGERS = refuse("not_host", "error.room.strangers");
const NAME_IS_GIVEN = refuse("not_host", "error.name.hostOnly");

type Visibility = Omit<Audience, "viewerId">;

/** A child sees the top five and themselves, and no classmate's moves but on a board that they share. */
export const PUPILS_SEE: Visibility = { places: 5, moves: "own" };

/** With calm mode a child sees no ranking at all, and no place of their own. */
const NO_PLACES: Visibility = { places: 0, moves: "own" };

/** What goes with a member's place in a group. */
export interface MemberPolicy {
  readonly may: readonly GroupRight[];
  readonly sees: Visibility;
  /** Someone who has one is known by the name on the class's list, and can neither change that nor inherit the group. */
  readonly schoolRole?: SchoolRole;
  /** Every room that they open for the group has these. */
  readonly roomOptions?: Partial<RoomOptions>;
  /** They only run lessons. They are on none of the group's lists, and see nothing of its homework or its earlier matches. */
  readonly isVisitor?: true;
  readonly isCalm?: true;
}

/** What the policy needs to know of a member. */
export interface MemberKind {
  readonly owner?: boolean;
  readonly cover?: boolean;
  readonly calm?: boolean;
}

const MEMBER_POLICIES: Record<GroupKind, Record<"owner" | "member", MemberPolicy>> = {
  friends: {
    owner: { may: ["view", "host", "organise", "manage"], sees: EVERYONE },
    member: { may: ["view", "host", "organise"], sees: EVERYONE },
  },
  class: {
    owner: {
      may: ["view", "host", "organise", "manage", "track", "teach"],
      sees: EVERYONE,
      schoolRole: "teacher",
      roomOptions: { classroom: true },
    },
    member: { may: ["view", "track"], sees: PUPILS_SEE, schoolRole: "pupil" },
  },
};

const COVER: MemberPolicy = {
  ...MEMBER_POLICIES.class.owner,
  may: ["view", "host"],
  sees: NO_PLACES,
  isVisitor: true,
};
const CALM_PUPIL: MemberPolicy = { ...MEMBER_POLICIES.class.member, sees: NO_PLACES, isCalm: true };

export function memberPolicyOf(
  group: { kind: GroupKind; calm?: boolean },
  { owner, cover, calm }: MemberKind,
): MemberPolicy {
  if (owner) return MEMBER_POLICIES[group.kind].owner;
  if (cover) return COVER;
  return calm || group.calm ? CALM_PUPIL : MEMBER_POLICIES[group.kind].member;
}

export interface Policy extends Omit<RoomPolicy, "partial" | "teamsShown"> {
  /** Null if they may. */
  whyNot(member: Member, right: Right): Refusal | null;
  audienceOf(viewer: Viewer): Audience;
  /** Whether their page shows no clock and makes no sound. In a calm class that goes for its teachers and screens too. */
  isCalm(viewer: Viewer): boolean;
  /** Who takes a place in what this audience sees. It is left out if everyone does. */
  placedFor(audience: Audience): IsPlaced | undefined;
  /** Whether time limits are longer. A class's do not depend on who has come, or they would show who has calm mode. */
  readonly givesMoreTime: boolean;
  /** The link to a class leads to its list of names, so no pupil, screen or cover is given it to pass on. */
  seesInvite(viewer: Viewer): boolean;
  /** Whether an absent host stays the host. A teacher's projector may sleep, and the class must not inherit the room. */
  readonly waitsForHost: boolean;
  /** Whether the room may fall to them. No pupil holds a class's room that has no teacher to come back to it. */
  mayInherit(schoolRole: SchoolRole | undefined): boolean;
  readonly company: Company;
  /** Whether its host is made its teacher. */
  readonly needsTeacher: boolean;
  /** Whether results say who had a seat and did not play. */
  readonly takesAttendance: boolean;
  /** Whether a name in this room may go on the public boards. */
  readonly publishesNames: boolean;
}

const NOBODY: IsPlaced = () => false;

function isCover({ covers }: RoomState, id: string): boolean {
  return findById(covers, id) !== undefined;
}

function whyNot(room: RoomState, hasTeacher: boolean, member: Member, right: Right): Refusal | null {
  const { id } = member;
  if (right === "rename-self") {
    const isGiven = member.namedByHost || room.options.names === "generated";
    const givesNames = id === room.hostId && member.schoolRole !== "pupil";
    return isGiven && !givesNames ? NAME_IS_GIVEN : null;
  }
  if (id !== room.hostId) return NOT_HOST;
  if (room.challenge && !SEALED_RIGHTS.includes(right)) return SEALED;
  // Strangers did not choose each other, so none of them is in charge while another is there.
  const isStranger = (other: Member): boolean => other.id !== id && isSeated(other) && !isLevel(other.kind);
  if (room.public && (right === "skip-filter" || room.members.some(isStranger))) return STRANGERS;
  // Someone who holds a room for its teacher can run rounds, but cannot ban anyone, export, or learn who is who.
  const standsIn = id !== room.teacherId || isCover(room, id);
  if (hasTeacher && standsIn && !STAND_IN_RIGHTS.includes(right)) return TEACHER_ONLY;
  return right === "skip-filter" && member.schoolRole === "pupil" ? TEACHER_ONLY : null;
}

export function policyOf(room: RoomState): Policy {
  const { group, teacherId, invite, calm } = room;
  const isClass = group?.kind === "class";
  const company = isClass || room.options.classroom ? "pupils" : room.public ? "strangers" : "friends";
  const teaches = (viewer: Viewer): boolean =>
    viewer.role !== "screen" && (viewer.id === teacherId || viewer.schoolRole === "teacher");
  const isCalm = (viewer: Viewer): boolean =>
    viewer.role === "screen" ? calm?.all === true : hasCalm(calm, viewer.id);
  const visibleTo = (viewer: Viewer): Visibility => {
    if (isClass && teaches(viewer)) return EVERYONE;
    return isCalm(viewer) ? NO_PLACES : isClass ? PUPILS_SEE : EVERYONE;
  };
  return {
    placesShown: isClass ? PUPILS_SEE.places : undefined,
    placesOnStage: company === "pupils" ? PUPILS_SEE.places : undefined,
    followsRoster: isClass,
    invitesToGroup: group !== null && !isClass,
    whyNot: (member, right) => whyNot(room, isClass || teacherId !== "", member, right),
    audienceOf(viewer) {
      const { places, moves } = visibleTo(viewer);
      return { viewerId: viewer.role === "screen" ? "" : viewer.id, places, moves };
    },
    isCalm,
    placedFor({ places }) {
      if (places === 0) return NOBODY;
      // Elsewhere everyone sees every place, so leaving someone out would point at them.
      return isClass && calm ? (id) => !hasCalm(calm, id) : undefined;
    },
    givesMoreTime: calm !== null,
    seesInvite: (viewer) =>
      !isClass ||
      (teaches(viewer) && !isCover(room, viewer.id)) ||
      (viewer.role !== "screen" && (invite?.guestIds.includes(viewer.id) ?? false)),
    waitsForHost: room.hostId === teacherId,
    mayInherit: (schoolRole) =>
      schoolRole !== "pupil" || !isClass || room.challenge !== null || teacherId !== "",
    company,
    needsTeacher: room.options.classroom,
    takesAttendance: room.options.classroom,
    publishesNames: !isClass,
  };
}

/** The member with this id, if they have the right. */
export function memberWho(room: RoomState | null, id: string, right: Right): Decision<Seated> {
  const member = memberOf(room, id);
  return (member.ok && room && policyOf(room).whyNot(member.value, right)) || member;
}
