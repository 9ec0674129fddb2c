// Who may do what, and who sees whose name, place and moves. Nothing else asks whether a room or a group is a class's.

import type { GroupKind, GroupRight, Right, RoomOptions, RoomPolicy } from "@numberhall/protocol";
import {
  EVERYONE,
  isLevel,
  refuse,
  type Audience,
  type Company,
  type Decision,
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

/** What goes with a member's place in a group. */
export interface MemberPolicy {
  readonly may: readonly GroupRight[];
  readonly sees: Visibility;
  /** Someone who has one is known by the name on the class's list, and can neither change that nor inherit the group. */
  readonly schoolRole?: SchoolRole;
  /** Every room that they open for the group has these. */
  readonly roomOptions?: Partial<RoomOptions>;
}

const MEMBER_POLICIES: Record<GroupKind, Record<"owner" | "member", MemberPolicy>> = {
  friends: {
    owner: { may: ["view", "organise", "manage"], sees: EVERYONE },
    member: { may: ["view", "organise"], sees: EVERYONE },
  },
  class: {
    owner: {
      may: ["view", "organise", "manage", "track", "teach"],
      sees: EVERYONE,
      schoolRole: "teacher",
      roomOptions: { classroom: true },
    },
    member: { may: ["view", "track"], sees: PUPILS_SEE, schoolRole: "pupil" },
  },
};

export function memberPolicyOf({ kind }: { kind: GroupKind }, { owner }: { owner?: boolean }): MemberPolicy {
  return MEMBER_POLICIES[kind][owner ? "owner" : "member"];
}

export interface Policy extends Omit<RoomPolicy, "partial" | "teamsShown"> {
  /** Null if they may. */
  whyNot(member: Member, right: Right): Refusal | null;
  audienceOf(viewer: Viewer): Audience;
  /** The link to a class leads to its list of names, so no pupil or screen is given it to pass on. */
  seesInvite(audience: Audience): boolean;
  /** Whether an absent host stays the host. A teacher's projector may sleep, and the class must not inherit the room. */
  readonly waitsForHost: boolean;
  readonly company: Company;
  /** Whether its host is made its teacher. */
  readonly needsTeacher: boolean;
  /** Whether results say who had a seat and did not play. */
  readonly takesAttendance: boolean;
  /** Whether a name in this room may go on the public boards. */
  readonly publishesNames: boolean;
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
  // Someone who holds a room for its teacher can run rounds, but cannot ban anyone or learn who is who.
  if (hasTeacher && id !== room.teacherId && !STAND_IN_RIGHTS.includes(right)) return TEACHER_ONLY;
  return right === "skip-filter" && member.schoolRole === "pupil" ? TEACHER_ONLY : null;
}

export function policyOf(room: RoomState): Policy {
  const { group, teacherId, invite } = room;
  const isClass = group?.kind === "class";
  const company = isClass || room.options.classroom ? "pupils" : room.public ? "strangers" : "friends";
  const teaches = (viewer: Viewer): boolean =>
    viewer.role !== "screen" && (viewer.id === teacherId || viewer.schoolRole === "teacher");
  return {
    placesShown: isClass ? PUPILS_SEE.places : undefined,
    placesOnStage: company === "pupils" ? PUPILS_SEE.places : undefined,
    followsRoster: isClass,
    invitesToGroup: group !== null && !isClass,
    whyNot: (member, right) => whyNot(room, isClass || teacherId !== "", member, right),
    audienceOf(viewer) {
      const { places, moves } = isClass && !teaches(viewer) ? PUPILS_SEE : EVERYONE;
      return { viewerId: viewer.role === "screen" ? "" : viewer.id, places, moves };
    },
    seesInvite: ({ places, viewerId }) =>
      places === Infinity || (invite?.guestIds.includes(viewerId) ?? false),
    waitsForHost: room.hostId === teacherId,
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
