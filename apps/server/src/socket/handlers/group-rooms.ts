// Only a group's members get into its rooms.

import type { Answer, GroupSummary, Parsed } from "@numberhall/protocol";
import { accept, refuse, type Decision } from "@numberhall/rules";
import { lessonSetup } from "../../groups/lessons.ts";
import { link, linkOf } from "../../groups/members.ts";
import { closeRooms, listRoom, roomToClose, showOut } from "../../groups/rooms.ts";
import { isPupilIn, type Group, type Member } from "../../groups/state.ts";
import type { Creation } from "../../rooms/domain/events.ts";
import { NO_SUCH_ROOM } from "../../rooms/domain/members.ts";
import type { Arrival } from "../../rooms/domain/seats.ts";
import type { Setup } from "../../rooms/domain/state.ts";
import type { Caller } from "./caller.ts";
import { changeGroup, readGroup } from "./group-caller.ts";

const MEMBERS_ONLY = refuse("not_member", "error.group.roomPrivate");

export interface Pass extends GroupSummary {
  readonly groupName: NonNullable<Arrival["groupName"]>;
  readonly link: ReturnType<typeof linkOf>;
}

export function groupNameOf(group: Group, member: Member): Pass["groupName"] {
  return {
    name: member.name,
    fixed: isPupilIn(group, member) || undefined,
    teaches: group.kind === "class" && member.owner,
  };
}

/** It takes no turn, so that coming back to a round never waits behind an export. */
export async function passFor({ services, playerId }: Caller, id: string): Promise<Decision<Pass>> {
  const pass = await services.groups.records.readAs({ id, playerId }, "member", ({ group }, member) => {
    return accept({
      id,
      name: group.name,
      kind: group.kind,
      groupName: groupNameOf(group, member),
      link: linkOf(group, member),
    });
  });
  return pass.ok ? pass : MEMBERS_ONLY;
}

/** A removal may have come between the check and the seat, and would then not have found them here. */
export async function confirmSeat(caller: Caller, id: string, code: string): Promise<Decision<unknown>> {
  const pass = await passFor(caller, id);
  if (!pass.ok) await showOut(caller.services.rooms, id, [code], { playerId: caller.playerId, role: "left" });
  else await link(caller.services.profiles, caller.playerId, id, pass.value.link);
  return pass;
}

export interface Plan {
  readonly creation: Setup & Pick<Creation, "group" | "lesson">;
  readonly groupName?: Pass["groupName"];
}

export function planRoom(
  caller: Caller,
  id: string,
  asked: Setup,
  { lesson }: Parsed<"room:create">,
): Promise<Decision<Plan>> {
  return readGroup(caller, id, lesson === undefined ? "organiser" : "teacher", async (draft, member) => {
    const { group } = draft;
    const space = roomToClose(draft, caller.services.rooms.lease);
    const setup = space.ok
      ? lesson === undefined
        ? accept(asked)
        : await lessonSetup(draft, lesson)
      : space;
    if (!setup.ok) return setup;
    const options = { ...setup.value.options, ...(group.kind === "class" && { classroom: true }) };
    return accept({
      creation: { ...setup.value, options, group: { id, kind: group.kind } },
      groupName: groupNameOf(group, member),
    });
  });
}

/** A room that its group does not list could not be closed with it, so it is closed now. */
export async function listInGroup(caller: Caller, id: string, code: string): Promise<Answer<"group:leave">> {
  const { rooms } = caller.services;
  const room = await rooms.decide(code, { decide: ({ state }) => (state ? accept(state) : NO_SUCH_ROOM) });
  if (!room.ok) return room;
  const listed = await changeGroup(caller, { id }, "organiser", (draft) =>
    listRoom(draft, rooms, room.value),
  );
  if (!listed.ok && listed.error.code !== "unavailable") await closeRooms(rooms, id, [code]);
  return listed.ok ? { ok: true } : listed;
}
