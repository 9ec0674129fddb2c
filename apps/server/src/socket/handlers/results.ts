// What a room's host may read of its finished rounds.

import type { Parsed } from "@numberhall/protocol";
import { accept, refuse, type AnyGame, type Decision } from "@numberhall/rules";
import { download } from "../../http/download.ts";
import { UNAVAILABLE } from "../../operations/refusals.ts";
import { RESULT_COLUMNS, resultPages } from "../../results/export.ts";
import { project } from "../../rooms/domain/commands.ts";
import { gradedRound, reportOn, reviewOf } from "../../rooms/domain/report.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import { decideInRoom, readRoomAs, type Caller, type Handlers } from "./caller.ts";

export type ResultRequest = `room:${"export" | "report" | "review" | "project"}`;

/** The work takes its turn, since it grows with the room. */
async function readResults<T>(
  caller: Caller,
  code: string,
  read: (room: RoomState) => Promise<Decision<T>>,
): Promise<Decision<T>> {
  const room = await readRoomAs(caller, code, "read-results");
  if (!room.ok) return room;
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
  const { accounts, turns } = caller.services;
  return readResults(caller, code, async (before) => {
    const room = await accounts.catchUpWithErasures(before, turns.next);
    return room.ok ? read(room.value) : room;
  });
}

function reviewIn(
  caller: Caller,
  { code, round, playerId }: Pick<Parsed<"room:project">, "code" | "round"> & { playerId: string },
): Promise<Decision<AnyGame["replay"]>> {
  return readResults(caller, code, async (room) => {
    const result = gradedRound(room, round);
    if (!result.ok) return result;
    const whole = await caller.services.replays.wholeOf(room, result.value);
    const review = whole && reviewOf(result.value.game, whole, playerId);
    return review ? accept(review) : refuse("not_found", "error.report.notInRound");
  });
}

export const RESULT_HANDLERS: Handlers<ResultRequest> = {
  async "room:export"(caller, { code, format }) {
    const { replays, turns } = caller.services;
    const file = await readNames(caller, code, async (room) => {
      const pages = resultPages(room.results, (result) => replays.wholeOf(room, result), turns.next);
      return accept(await download(`numberhall-${room.code}`, format, RESULT_COLUMNS, pages));
    });
    return file.ok ? { ok: true, ...file.value } : file;
  },
  async "room:report"(caller, { code, round }) {
    const report = await readNames(caller, code, (room) => reportOn(room, round, caller.services.turns.next));
    return report.ok ? { ok: true, report: report.value } : report;
  },
  async "room:review"(caller, payload) {
    const review = await reviewIn(caller, payload);
    return review.ok ? { ok: true, review: review.value } : review;
  },
  async "room:project"(caller, { code, round, playerId }) {
    const review = playerId === undefined ? accept(null) : await reviewIn(caller, { code, round, playerId });
    if (!review.ok) return review;
    const decided = await decideInRoom(caller, code, { watch: true }, (draft) =>
      project(draft, caller.playerId, review.value),
    );
    return decided.ok ? decided.value.room.show(caller) : decided;
  },
};
