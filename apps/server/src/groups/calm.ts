// Calm mode is kept by the class, for all of it or beside a pupil's name. So it moves with a pupil, and goes when they do.

import { DONE, findById, refuse, type Decision } from "@numberhall/rules";
import type { Profiles } from "../players/profiles.ts";
import { noteOwnCalm, switchCalm } from "../rooms/domain/calm.ts";
import { policyOf } from "../rooms/domain/policy.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import { NO_SUCH_MEMBER, type GroupDraft, type GroupRecords } from "./group.ts";

/** A pupil has a seat open in one of their latest few rooms, if in any. */
const ROOMS_TOLD = 3;

export function setCalm(draft: GroupDraft, isOn: boolean, playerId?: string): Decision<undefined> {
  const calm = isOn || undefined;
  const calmAt = Math.max(Date.now(), (draft.group.calmAt ?? 0) + 1);
  if (playerId !== undefined) {
    const pupil = draft.member(playerId);
    if (!pupil) return NO_SUCH_MEMBER;
    if (draft.policyFor(pupil).schoolRole !== "pupil")
      return refuse("invalid_request", "error.group.notPupil");
    draft.updateMember(pupil, { calm });
  }
  draft.update(playerId === undefined ? { calm, calmAt } : { calmAt });
  return DONE;
}

/** Away from a class, as in the Daily, a pupil has calm mode if any of their classes gives it to them. */
export async function isCalmIn(
  records: GroupRecords,
  groupIds: readonly string[],
  playerId: string,
): Promise<boolean> {
  for (const id of groupIds) {
    const draft = await records.open(id);
    const member = draft.member(playerId);
    if (member && draft.policyFor(member).isCalm) return true;
  }
  return false;
}

/** Tells the rooms that a pupil may have open and that no class lists, such as their homework and their Daily. */
export async function tellOwnRooms(
  { rooms, profiles, groups }: { rooms: Rooms; profiles: Profiles; groups: { records: GroupRecords } },
  playerId: string,
): Promise<Decision<undefined>> {
  const { rooms: latest = [], tries = [], groups: links = [] } = await profiles.get(playerId);
  const codes = new Set([...latest.slice(-ROOMS_TOLD), ...tries.map(({ code }) => code)]);
  if (codes.size === 0) return DONE;
  const isCalm = await isCalmIn(
    groups.records,
    links.map(({ id }) => id),
    playerId,
  );
  return rooms.changeEach([...codes], (draft) => {
    const { room } = draft;
    if (findById(room.members, playerId) && (room.challenge ?? !policyOf(room).followsRoster))
      switchCalm(draft, () => noteOwnCalm(draft, playerId, isCalm));
  });
}
