import { scoreId } from "../../rooms/domain/results.ts";
import { runningRound, type RoomState } from "../../rooms/domain/state.ts";
import { roomFromLog } from "../../rooms/runtime/room-log.ts";
import type { Archive, ArchivedRoom } from "../../store/archive.ts";
import { currentLog } from "../../store/migrations/texts.ts";
import type { BackupRecord, BackupSource } from "./format.ts";

const PLAYERS_AT_ONCE = 200;

/** The results that this copy of a room could still put on the boards. */
function openResults({ entries }: ArchivedRoom): { playerId: string; id: string }[] {
  let room: RoomState;
  try {
    room = roomFromLog(currentLog(entries));
  } catch {
    // A damaged room is copied as it is, and no server will record a result from it.
    return [];
  }
  const round = runningRound(room);
  return [
    ...room.unrecorded.flatMap((result) =>
      "score" in result ? [{ playerId: result.score.playerId, id: result.id }] : [],
    ),
    ...(round ? room.members.map(({ id }) => ({ playerId: id, id: scoreId(round, id) })) : []),
  ];
}

/**
 * Servers may change the store meanwhile. A result moves from its room into a profile, and leaves a marker in the
 * same write. To count each result exactly once after a restore, the records are read in this order:
 * - Rooms come first, so that a result which has left its room is in a profile that is read later.
 * - Markers come before profiles, so that no marker claims a result that its profile lacks.
 * - Where a copied room could still record a result, its marker is read at the same moment as the profile.
 */
async function* recordsOf(archive: Archive): AsyncGenerator<BackupRecord> {
  const open = new Map<string, string[]>();
  // A room's players stay in one group, because one result moves both rivals' ratings.
  let group: string[] = [];
  const groups = [group];
  for await (const room of archive.rooms()) {
    yield { kind: "room", ...room };
    if (group.length >= PLAYERS_AT_ONCE) groups.push((group = []));
    for (const { playerId, id } of openResults(room)) {
      if (!open.has(playerId)) group.push(playerId);
      open.set(playerId, [...(open.get(playerId) ?? []), id]);
    }
  }

  const openIds = new Set([...open.values()].flat());
  for await (const marker of archive.markers())
    if (!openIds.has(marker.id)) yield { kind: "marker", ...marker };
  for (const playerIds of groups) {
    const markerIds = new Set(playerIds.flatMap((id) => open.get(id) ?? []));
    const { profiles, markers } = await archive.together(playerIds, [...markerIds]);
    for (const marker of markers) yield { kind: "marker", ...marker };
    for (const profile of profiles) yield { kind: "profile", ...profile };
  }
  for await (const profile of archive.profiles())
    if (!open.has(profile.id)) yield { kind: "profile", ...profile };
  for await (const replay of archive.replays()) yield { kind: "replay", ...replay };
  for await (const document of archive.documents()) yield { kind: "document", ...document };
  // A group takes each result once by its id, so it need only be read after the rooms.
  // A code's record is written before its group names it, and so is read after.
  for (const isCode of [false, true])
    for await (const id of archive.recordIds())
      if (id.includes(":") === isCode)
        for await (const { parts, ...record } of archive.record(id))
          yield { kind: "shelf", ...record, records: parts };
}

/**
 * Everything in a store but the ranked lists, which follow from the profiles. Records keep the format in which
 * they are stored, so that the release which wrote a store can restore a backup that a later release took of it.
 */
export function capture(archive: Archive): BackupSource {
  return { format: () => archive.format(), [Symbol.asyncIterator]: () => recordsOf(archive) };
}
