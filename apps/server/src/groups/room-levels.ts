// How a room comes to know the levels that it deals `auto` rounds from.

import { DONE, type Decision } from "@numberhall/rules";
import { takesLevels } from "../rooms/domain/levels.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import type { GroupRecords } from "./group.ts";
import { levelsOf } from "./topics.ts";

/** A lesson is told of the whole class, so that a pupil who comes in the middle of a round has their level too. */
export async function tellLevels(
  records: GroupRecords,
  rooms: Rooms,
  code: string,
): Promise<Decision<unknown>> {
  const read = await rooms.read(code, (room) => (takesLevels(room) ? room : null));
  if (!read.ok || !read.value?.group) return read.ok ? DONE : read;
  const { group, challenge, members } = read.value;
  const draft = await records.open(group.id);
  const ids = challenge ? members.map(({ id }) => id) : draft.group.members.map(({ playerId }) => playerId);
  const levels = Object.fromEntries(await levelsOf(draft, ids, { measuredOnly: !challenge }));
  return rooms.changeEach([code], (room) => {
    const isNews = JSON.stringify(room.room.levels) !== JSON.stringify(levels);
    if (room.room.group?.id === group.id && isNews) room.emit({ type: "levels", levels });
  });
}
