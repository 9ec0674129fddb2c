// What a room's host may read of its finished rounds.

import type { Parsed } from "@numberhall/protocol";
import { accept, gameNamed, refuse, type AnyGame, type Decision } from "@numberhall/rules";
import { download } from "../../http/download.ts";
import { UNAVAILABLE } from "../../operations/refusals.ts";
import { RESULT_COLUMNS, resultPages } from "../../results/export.ts";
import { project } from "../../rooms/domain/commands.ts";
import { standsInForTeacher, TEACHER_ONLY } from "../../rooms/domain/members.ts";
import { gradedRound, reportOn } from "../../rooms/domain/report.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import { decideInRoom, readAsHost, type Caller, type Handlers } from "./caller.ts";

export type ResultRequest = `room:${"export" | "report" | "review" | "project"}`;

/** A pupil who stands in for the teacher may not see who played how. The work takes its turn, since it grows with the room. */
async function readResults<T>(
  caller: Caller,
  code: string,
  read: (room: RoomState) => Promise<Decision<T>>,
): Promise<Decision<T>> {
  const room = await readAsHost(caller, code);
  if (!room.ok) return room;
  if (standsInForTeacher(room.value, caller.playerId)) return TEACHER_ONLY;
  return caller.services.turns.run(caller.address, async () =>
    caller.open ? read(room.value) : UNAVAILABLE,
  );
}

/** The same for an answer with names in it, none of which may be an erased player's. */
function readNames<T>(
  caller: Caller,
  code: string,
  read: (room: RoomState) => Promise<Decision<T>>,
): Promise<Decision<T>> {
  const { players, turns } = caller.services;
  return readResults(caller, code, async (before) => {
    const room = await players.catchUpWithErasures(before, turns.next);
    return room.ok ? read(room.value) : room;
  });
}

function excerptOf(
  caller: Caller,
  { code, round, playerId }: Pick<Parsed<"room:project">, "code" | "round"> & { playerId: string },
): Promise<Decision<AnyGame["replay"]>> {
  return readResults(caller, code, async (room) => {
    const result = gradedRound(room, round);
    if (!result.ok) return result;
    const replay = await caller.services.replays.movesOf(room, result.value);
    const excerpt = replay && gameNamed(result.value.game).coaching?.excerpt(replay, playerId);
    return excerpt ? accept(excerpt) : refuse("not_found", "error.report.notInRound");
  });
}

export const RESULT_HANDLERS: Handlers<ResultRequest> = {
  async "room:export"(caller, { code, format }) {
    const { replays, turns } = caller.services;
    const file = await readNames(caller, code, async (room) => {
      const pages = resultPages(room.results, (result) => replays.movesOf(room, result), turns.next);
      return accept(await download(`numberhall-${room.code}`, format, RESULT_COLUMNS, pages));
    });
    return file.ok ? { ok: true, ...file.value } : file;
  },
  async "room:report"(caller, { code, round }) {
    const report = await readNames(caller, code, (room) => reportOn(room, round, caller.services.turns.next));
    return report.ok ? { ok: true, report: report.value } : report;
  },
  async "room:review"(caller, payload) {
    const excerpt = await excerptOf(caller, payload);
    return excerpt.ok ? { ok: true, review: excerpt.value } : excerpt;
  },
  async "room:project"(caller, { code, round, playerId }) {
    const excerpt =
      playerId === undefined ? accept(null) : await excerptOf(caller, { code, round, playerId });
    if (!excerpt.ok) return excerpt;
    const decided = await decideInRoom(caller, code, { watch: true }, (draft) =>
      project(draft, caller.playerId, excerpt.value),
    );
    return decided.ok ? decided.value.room.show(caller) : decided;
  },
};
