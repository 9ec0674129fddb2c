// Only a group's members get into its rooms, and the guests who were in one when it was kept as that group.

import type { Parsed } from "@numberhall/protocol";
import { refuse, type Decision } from "@numberhall/rules";
import { isCalmIn } from "../../groups/calm.ts";
import type { GroupDraft, Member } from "../../groups/group.ts";
import { lessonSetup } from "../../groups/lessons.ts";
import { closeRooms, listRoom, removeFromRooms, roomToClose, seatIn } from "../../groups/rooms.ts";
import { nameFor } from "../../players/names.ts";
import type { Draft } from "../../rooms/domain/draft.ts";
import type { Creation } from "../../rooms/domain/events.ts";
import { NO_SUCH_ROOM } from "../../rooms/domain/members.ts";
import type { Seat } from "../../rooms/domain/seats.ts";
import type { RoomState, Setup } from "../../rooms/domain/state.ts";
import { decideInRoom, decisionOf, Refused, toTheEnd, unwrap, type Caller } from "./caller.ts";
import { changeGroup, checkIsClass, readGroup } from "./group-caller.ts";
import { authorOf } from "./lessons.ts";

const MEMBERS_ONLY = refuse("not_member", "error.group.roomPrivate");
/** Stands in for a decision while the caller's place in the room's group is unchecked. */
const UNCHECKED = refuse("not_member", "error.group.roomPrivate");

/** A group, as read for one of its members. */
export interface Membership {
  readonly draft: GroupDraft;
  readonly member: Member;
}

/** It takes no turn, so that coming back to a round never waits behind an export. */
async function membershipIn({ services, playerId }: Caller, id: string): Promise<Membership | undefined> {
  const draft = await services.groups.records.open(id);
  const member = draft.member(playerId);
  return member && { draft, member };
}

/** Whether the caller has calm mode away from their class. */
export async function isCalm({ account, services, playerId }: Caller): Promise<boolean> {
  return account.isPupil && isCalmIn(services.groups.records, account.groupIds, playerId);
}

/** How the caller sits down in a room, which is their group's if `membership` is given. */
export function seatOf(
  { account, services }: Caller,
  membership?: Membership,
  room?: RoomState | null,
): Seat {
  if (membership) return seatIn(membership.draft, membership.member, room);
  const schoolRole = account.isPupil ? "pupil" : undefined;
  if (!account.hasCard) return { schoolRole };
  // Their device knows them by the name on the class's list, and may well send that.
  return { schoolRole, name: nameFor("guests", account, "", services.words.current), isNameGiven: true };
}

/** Like `decideInRoom`. For a group's room, it first asks that group whether the caller is a member. */
export async function decideIfAdmitted<T>(
  caller: Caller,
  code: string,
  { watch, watchInGroup = watch, asScreen }: { watch: boolean; watchInGroup?: boolean; asScreen?: boolean },
  decide: (draft: Draft, membership?: Membership) => Decision<T>,
): ReturnType<typeof decideInRoom<T>> {
  let groupId = "";
  const unlessInGroup = (draft: Draft): Decision<T> => {
    groupId = (!draft.state?.expired && draft.state?.group?.id) || "";
    return groupId ? UNCHECKED : decide(draft);
  };
  const first = await decisionOf(decideInRoom(caller, code, { watch, asScreen }, unlessInGroup));
  if (first !== UNCHECKED) return unwrap(first);
  const [checkedId, membership] = [groupId, await membershipIn(caller, groupId)];
  return decideInRoom(caller, code, { watch: watchInGroup, asScreen }, (draft) => {
    const { group, invite } = draft.state ?? {};
    const isAdmitted = membership ?? invite?.guestIds.includes(caller.playerId);
    return isAdmitted && group?.id === checkedId ? decide(draft, membership) : MEMBERS_ONLY;
  });
}

/** A removal may have come between the check and the seat, and would then not have found them here. */
export async function confirmSeat(caller: Caller, { code, group, invite }: RoomState): Promise<void> {
  const { playerId, services } = caller;
  if (!group || invite?.guestIds.includes(playerId) || (await membershipIn(caller, group.id))) return;
  await removeFromRooms(services.rooms, group.id, [code], { playerId, role: "left" });
  throw new Refused(MEMBERS_ONLY);
}

interface NewRoom {
  readonly creation: Setup & Pick<Creation, "group" | "lesson">;
  readonly membership?: Membership;
}

/** A `trial` of a lesson is made from the class, and is no room of its. */
export function newGroupRoom(
  caller: Caller,
  id: string,
  asked: Setup,
  { lesson, trial }: Pick<Parsed<"room:create">, "lesson" | "trial">,
): Promise<NewRoom> {
  return readGroup(caller, id, "host", async (draft, member) => {
    if (lesson !== undefined) checkIsClass(draft, member);
    const setup =
      lesson === undefined
        ? asked
        : unwrap(await lessonSetup(draft, await authorOf(caller, member), lesson, trial));
    const options = { ...setup.options, ...draft.policyFor(member).roomOptions };
    if (lesson !== undefined && trial) return { creation: { ...setup, options } };
    unwrap(roomToClose(draft, caller.services.rooms.lease));
    return {
      creation: { ...setup, options, group: { id, kind: draft.group.kind } },
      membership: { draft, member },
    };
  });
}

/** A room that its group does not list could not be closed with it, so it is closed now. */
export async function listInGroup(caller: Caller, id: string, code: string): Promise<void> {
  const { rooms } = caller.services;
  const room = unwrap(await rooms.read(code, (state) => state));
  if (!room) throw new Refused(NO_SUCH_ROOM);
  const listed = await decisionOf(
    changeGroup(toTheEnd(caller), { id }, "host", (draft) => listRoom(draft, rooms, room)),
  );
  if (!listed.ok && listed.error.code !== "unavailable") await closeRooms(rooms, id, [code]);
  unwrap(listed);
}
