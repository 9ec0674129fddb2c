import { t } from "@numberhall/messages";
import type { Fields, Parsed } from "@numberhall/protocol";
import { accept, DONE, findById, randomHex, refuse, type AnyGame, type Refusal } from "@numberhall/rules";
import { decideCommand, type CommandName } from "../../rooms/domain/commands.ts";
import { memberOf, NO_SUCH_ROOM, viewerOf } from "../../rooms/domain/members.ts";
import { advise } from "../../rooms/domain/rounds.ts";
import { join, PRIVATE, walkOff } from "../../rooms/domain/seats.ts";
import { readSetup } from "../../rooms/domain/setup.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import { RoomViews } from "../../rooms/domain/views.ts";
import { findRoom, openRoom } from "../../rooms/runtime/opening.ts";
import type { Payer } from "../limits.ts";
import {
  decideInRoom,
  decisionOf,
  inTurn,
  readRoomAs,
  Refused,
  unwrap,
  type Caller,
  type Handlers,
} from "./caller.ts";
import { confirmSeat, decideIfAdmitted, isCalm, listInGroup, newGroupRoom, seatOf } from "./group-rooms.ts";
import { tellLevels } from "../../groups/room-levels.ts";
import { dealsFromLevels } from "../../rooms/domain/levels.ts";
import { memberWho } from "../../rooms/domain/policy.ts";

function runCommand<Name extends CommandName>(
  caller: Caller,
  name: Name,
  payload: Parsed<Name> & { code: string },
  { watch } = { watch: true },
): ReturnType<typeof decideInRoom<AnyGame["result"] | undefined>> {
  return decideInRoom(caller, payload.code, { watch }, (draft) =>
    decideCommand(draft, caller.playerId, name, payload),
  );
}

/** Most requests run a command and answer with the whole room. */
function runAndShow<Name extends CommandName>(
  name: Name,
): (caller: Caller, payload: Parsed<Name> & { code: string }) => Promise<Fields<"room:sync">> {
  return async (caller, payload) =>
    unwrap((await runCommand(caller, name, payload)).room.viewers.show(caller));
}

/** Stands in for a decision while the room's levels may be out of date. */
const LEVELS_FIRST = refuse("wrong_phase", "error.round.running");

/** A round at each pupil's own level is dealt from what the group knows now, the room's last round included. */
function runAtLevels<Name extends "round:start" | "round:skip">(
  name: Name,
): (caller: Caller, payload: Parsed<Name> & { code: string }) => Promise<Fields<"room:sync">> {
  return async (caller, payload) => {
    const [{ rooms, groups, replays }, { playerId }] = [caller.services, caller];
    let waiting: RoomState | undefined;
    const first = await decisionOf(
      decideInRoom(caller, payload.code, { watch: true }, (draft) => {
        const { state } = draft;
        waiting = state && dealsFromLevels(state) && memberWho(state, playerId, "run").ok ? state : undefined;
        return waiting ? LEVELS_FIRST : decideCommand(draft, playerId, name, payload);
      }),
    );
    if (first !== LEVELS_FIRST || !waiting) return unwrap(unwrap(first).room.viewers.show(caller));
    for (const result of waiting.unrecorded) if ("replay" in result) await replays.put(result);
    unwrap(await tellLevels(groups.records, rooms, waiting.code));
    return runAndShow(name)(caller, payload);
  };
}

export async function sync(
  caller: Caller,
  { code, follow, as }: Parsed<"room:sync">,
  asScreen: boolean | undefined = as && true,
): Promise<Fields<"room:sync">> {
  const { room } = await decideIfAdmitted(caller, code, { watch: true, asScreen }, ({ state }) =>
    viewerOf(state, caller.playerId, false),
  );
  if (room.state && !room.viewers.includes(caller.playerId)) noteArrival(caller, room.state);
  return unwrap(room.viewers.show(caller, { follow: follow ?? null, asScreen }));
}

function noteArrival({ services, playerId, account, limits, address }: Caller, room: RoomState): void {
  // A member of a group was counted when they came into it.
  services.accounts.arrived(room, playerId, () => account.groupIds.length || limits.newPlayers.add(address));
}

export function takeRoomAllowance(
  { services, limits, address, playerId, account }: Caller,
  { classId = account.classId, isChallenge }: Pick<Payer, "classId" | "isChallenge"> = {},
): Refusal | null {
  const { count, lease } = services.rooms;
  return limits.takeRoom({ address, playerId, classId, isChallenge }, count, lease.servers);
}

export const ROOM_HANDLERS = {
  async "room:create"(caller, payload) {
    const { services, playerId, token } = caller;
    const { requestId, group: groupId, lesson } = payload;
    const setup = unwrap(readSetup(payload));
    if (groupId === undefined && lesson !== undefined)
      throw new Refused(refuse("invalid_request", "error.group.notClass"));
    const { creation, membership } =
      groupId === undefined ? { creation: setup } : await newGroupRoom(caller, groupId, setup, payload);
    const createKey = requestId === undefined ? null : `${playerId}:${requestId}`;
    const seat = { ...seatOf(caller, membership), isCalm: await isCalm(caller) };
    const opened = await openRoom(services.rooms, {
      creation: { ...creation, public: false, createKey },
      seed: requestId === undefined ? randomHex(services.random) : `${token}:${requestId}`,
      takeAllowance: () => takeRoomAllowance(caller, { classId: seat.schoolRole && groupId }),
      seatFirst: (draft) => join(draft, playerId, { ...payload, seat }),
    });
    const code = unwrap(opened);
    if (groupId !== undefined && membership) await listInGroup(caller, groupId, code);
    return sync(caller, { code });
  },
  async "room:find"(caller, { game }) {
    const { rooms, store, random } = caller.services;
    return {
      code: unwrap(await findRoom(rooms, store.rooms, game, random, () => takeRoomAllowance(caller))),
    };
  },
  async "room:peek"(caller, { code }) {
    const decided = await decideIfAdmitted(caller, code, { watch: false }, ({ state }, membership) => {
      if (!state || state.expired) return NO_SUCH_ROOM;
      if (state.challenge && !memberOf(state, caller.playerId).ok) return PRIVATE;
      const { game, options, teacherId, group } = state;
      return accept({
        game,
        names: options.names,
        teacher:
          teacherId === caller.playerId || seatOf(caller, membership).schoolRole === "teacher" || undefined,
        group: membership && group ? { ...group, name: membership.draft.group.name } : undefined,
        party: options.party || undefined,
      });
    });
    return decided.outcome;
  },
  "room:sync": sync,
  async "room:join"(caller, payload) {
    const { playerId, limits, address } = caller;
    const asScreen = payload.as === "screen";
    const own = { isCalm: caller.account.isPupil && (await isCalm(caller)) };
    const watching = { watch: true, watchInGroup: false, asScreen };
    const { room } = await decideIfAdmitted(caller, payload.code, watching, (draft, membership) => {
      const isKnown = membership ?? (draft.state && findById(draft.state.members, playerId));
      const arrival = { ...payload, seat: { ...seatOf(caller, membership, draft.state), ...own } };
      const refusal = isKnown || caller.account.isPupil ? null : limits.newPlayers.refusal(address);
      return refusal ?? decideCommand(draft, playerId, "room:join", arrival);
    });
    if (room.state) noteArrival(caller, room.state);
    if (!room.state?.group) return unwrap(room.viewers.show(caller, { asScreen }));
    await confirmSeat(caller, room.state);
    return sync(caller, { code: room.code }, asScreen);
  },
  "room:configure": runAndShow("room:configure"),
  "room:close-screens": runAndShow("room:close-screens"),
  "room:discuss": runAndShow("room:discuss"),
  "room:lobby": runAndShow("room:lobby"),
  "room:end-match": runAndShow("room:end-match"),
  "room:pause": runAndShow("room:pause"),
  "room:resume": runAndShow("room:resume"),
  "room:host-plays": runAndShow("room:host-plays"),
  "room:move-to-team": runAndShow("room:move-to-team"),
  "room:shuffle-teams": runAndShow("room:shuffle-teams"),
  "room:again": runAndShow("room:again"),
  "room:add-bot": runAndShow("room:add-bot"),
  "room:remove": runAndShow("room:remove"),
  "room:character": runAndShow("room:character"),
  "room:host": runAndShow("room:host"),
  async "room:rename"(caller, payload) {
    const { services, playerId, limits, address } = caller;
    const isOwn = payload.playerId === playerId;
    if (isOwn) unwrap(limits.profileChanges.take(address) ?? DONE);
    const { room } = await runCommand(caller, "room:rename", payload);
    if (isOwn && room.state) services.accounts.renamedIn(room.state, playerId);
    return unwrap(room.viewers.show(caller));
  },
  async "room:react"(caller, payload) {
    await runCommand(caller, "room:react", payload, { watch: false });
  },
  async "room:leave"(caller, payload) {
    const { room } = await runCommand(caller, "room:leave", payload, { watch: false });
    // A repeat of an old departure must not end the pushes of a later stay.
    if (!memberOf(room.state, caller.playerId).ok) room.viewers.remove(caller);
    else if (room.state?.challenge) room.unwatch(caller);
  },
  async "room:unwatch"(caller, { code, away }) {
    // It waits in the queue even when it changes nothing, so that it cannot overtake the join before it.
    const { room } = await decideInRoom(caller, code, { watch: false }, (draft) => {
      if (away) walkOff(draft, caller.playerId);
      return DONE;
    });
    room.unwatch(caller);
  },
  async "room:members"(caller, { code, search }) {
    const room = await readRoomAs(caller, code, "configure");
    return inTurn(caller, () => new RoomViews(room).search(search));
  },
  async "round:move"(caller, payload) {
    const { outcome, room } = await runCommand(caller, "round:move", payload);
    caller.services.monitor.counts.moves++;
    return { result: outcome as AnyGame["result"], ...room.viewers.showMover(caller) };
  },
  "round:start": runAtLevels("round:start"),
  "round:ready": runAndShow("round:ready"),
  "round:back": runAndShow("round:back"),
  "round:skip": runAtLevels("round:skip"),
  "round:act": runAndShow("round:act"),
  "round:resign": runAndShow("round:resign"),
  "round:end": runAndShow("round:end"),
  "round:unclock": runAndShow("round:unclock"),
  async "round:advise"(caller, request) {
    const { outcome: advice } = await decideInRoom(caller, request.code, { watch: false }, (draft) => {
      const member = memberOf(draft.state, caller.playerId);
      return member.ok ? advise(draft.room, caller.playerId, request) : member;
    });
    return { advice: { ...advice, reason: t(advice.message) } };
  },
} satisfies Partial<Handlers>;
