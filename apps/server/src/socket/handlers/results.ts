// What a room's host may read of its finished rounds.

import type { Parsed } from "@numberhall/protocol";
import { refuse, type AnyGame } from "@numberhall/rules";
import { download } from "../../http/download.ts";
import { resultColumns, resultPages } from "../../results/export.ts";
import { project } from "../../rooms/domain/commands.ts";
import { gradedRound, reportOn, reviewOf } from "../../rooms/domain/report.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import { decideInRoom, inTurn, readRoomAs, Refused, unwrap, type Caller, type Handlers } from "./caller.ts";

/** The work takes its turn, since it grows with the room. */
async function readResults<T>(
  caller: Caller,
  code: string,
  read: (room: RoomState) => Promise<T>,
): Promise<T> {
  const room = await readRoomAs(caller, code, "read-results");
  return inTurn(caller, () => read(room));
}

/** The same for an answer with names in it, none of which may be an erased player's. */
function readNames<T>(caller: Caller, code: string, read: (room: RoomState) => Promise<T>): Promise<T> {
  const { accounts, turns } = caller.services;
  return readResults(caller, code, async (room) =>
    read(unwrap(await accounts.catchUpWithErasures(room, turns.next))),
  );
}

function reviewIn(
  caller: Caller,
  { code, round }: Parsed<"room:report">,
  playerId: string,
  isProjected = false,
): Promise<AnyGame["replay"]> {
  return readResults(caller, code, async (room) => {
    const result = unwrap(gradedRound(room, round));
    // Its questions would show the class a level, and whoever sits beside its pupil would know whose.
    if (isProjected && result.isInLanes)
      throw new Refused(refuse("invalid_request", "error.report.ownLevel"));
    const whole = await caller.services.replays.wholeOf(room, result);
    const review = whole && reviewOf(result.game, whole, playerId, isProjected);
    if (!review) throw new Refused(refuse("not_found", "error.report.notInRound"));
    return review;
  });
}

export const RESULT_HANDLERS = {
  "room:export": (caller, { code, format }) =>
    readNames(caller, code, (room) => {
      const { replays, turns } = caller.services;
      const pages = resultPages(room.results, (result) => replays.wholeOf(room, result), turns.next);
      return download(`numberhall-${room.code}`, format, resultColumns(room.results), pages);
    }),
  async "room:report"(caller, { code, round }) {
    const report = await readNames(caller, code, (room) => reportOn(room, round, caller.services.turns.next));
    return { report: unwrap(report) };
  },
  "room:review": async (caller, payload) => ({ review: await reviewIn(caller, payload, payload.playerId) }),
  async "room:project"(caller, payload) {
    const review =
      payload.playerId === undefined ? null : await reviewIn(caller, payload, payload.playerId, true);
    const { room } = await decideInRoom(caller, payload.code, { watch: true }, (draft) =>
      project(draft, caller.playerId, review),
    );
    return unwrap(room.viewers.show(caller));
  },
} satisfies Partial<Handlers>;
