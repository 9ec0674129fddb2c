import type { Answer, Parsed, RequestName } from "@numberhall/protocol";
import { accept, findById, randomHex, refuse, type Refusal } from "@numberhall/rules";
import { decideCommand, type CommandName } from "../../rooms/domain/commands.ts";
import { memberOf, NO_SUCH_ROOM, viewerOf } from "../../rooms/domain/members.ts";
import { join, walkOff } from "../../rooms/domain/seats.ts";
import { readSetup } from "../../rooms/domain/setup.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import { RoomViews } from "../../rooms/domain/views.ts";
import { findRoom, openRoom } from "../../rooms/runtime/opening.ts";
import { decideInRoom, readRoomAs, type Caller, type Handlers } from "./caller.ts";
import {
  confirmSeat,
  decideIfAdmitted,
  listInGroup,
  newGroupRoom,
  seatOf,
  type NewRoom,
} from "./group-rooms.ts";
import type { ResultRequest } from "./results.ts";

/** Most requests run a command and answer with the whole room. `stored` is told the state that it led to. */
export async function runAndShow<Name extends CommandName>(
  caller: Caller,
  name: Name,
  payload: Parsed<Name> & { code: string },
  stored?: (room: RoomState) => void,
): Promise<Answer<"room:sync">> {
  const decided = await decideInRoom(caller, payload.code, { watch: true }, (draft) =>
    decideCommand(draft, caller.playerId, name, payload),
  );
  if (!decided.ok) return decided;
  const { room } = decided.value;
  if (room.state) stored?.(room.state);
  return room.show(caller);
}

export async function sync(
  caller: Caller,
  { code, follow, as }: Parsed<"room:sync">,
  asScreen: boolean | undefined = as && true,
): Promise<Answer<"room:sync">> {
  const decided = await decideIfAdmitted(caller, code, { watch: true }, ({ state }) =>
    viewerOf(state, caller.playerId, false),
  );
  if (!decided.ok) return decided;
  const { room } = decided.value;
  if (room.state && !room.viewers.includes(caller.playerId)) noteArrival(caller, room.state);
  return room.show(caller, { follow: follow ?? null, asScreen });
}

function noteArrival({ services, playerId, limits, address }: Caller, room: RoomState): void {
  services.accounts.arrived(room, playerId, () => limits.newPlayers.add(address));
}

export function takeRoomAllowance({ limits, address, services: { rooms } }: Caller): Refusal | null {
  return limits.newPlayers.refusal(address) ?? limits.takeRoom(address, rooms.count, rooms.lease.servers);
}

export const ROOM_HANDLERS: Handlers<Exclude<Extract<RequestName, `room:${string}`>, ResultRequest>> = {
  async "room:create"(caller, payload) {
    const { services, playerId, token } = caller;
    const { requestId } = payload;
    const setup = readSetup(payload);
    if (!setup.ok) return setup;
    const { group: groupId } = payload;
    if (groupId === undefined && payload.lesson !== undefined)
      return refuse("invalid_request", "error.group.notClass");
    const made =
      groupId === undefined
        ? accept<NewRoom>({ creation: setup.value })
        : await newGroupRoom(caller, groupId, setup.value, payload.lesson);
    if (!made.ok) return made;
    const { creation, membership } = made.value;
    const createKey = requestId === undefined ? null : `${playerId}:${requestId}`;
    const code = await openRoom(services.rooms, {
      creation: { ...creation, public: false, createKey },
      seed: requestId === undefined ? randomHex(services.random) : `${token}:${requestId}`,
      takeAllowance: () => takeRoomAllowance(caller),
      seatFirst: (draft) => join(draft, playerId, { ...payload, seat: seatOf(caller, membership) }),
    });
    if (!code.ok) return code;
    const listed = groupId === undefined ? code : await listInGroup(caller, groupId, code.value);
    return listed.ok ? sync(caller, { code: code.value }) : listed;
  },
  async "room:find"(caller, { game }) {
    const { rooms, store, random } = caller.services;
    const code = await findRoom(rooms, store.rooms, game, random, () => takeRoomAllowance(caller));
    return code.ok ? { ok: true, code: code.value } : code;
  },
  async "room:peek"(caller, { code }) {
    const decided = await decideIfAdmitted(caller, code, { watch: false }, ({ state }, membership) => {
      if (!state || state.expired) return NO_SUCH_ROOM;
      const teacher =
        state.teacherId === caller.playerId ||
        seatOf(caller, membership).schoolRole === "teacher" ||
        undefined;
      const group =
        membership && state.group ? { ...state.group, name: membership.draft.group.name } : undefined;
      return accept({
        game: state.game,
        names: state.options.names,
        teacher,
        group,
        party: state.options.party || undefined,
      });
    });
    return decided.ok ? { ok: true, ...decided.value.outcome } : decided;
  },
  "room:sync": sync,
  async "room:join"(caller, payload) {
    const { playerId, limits, address } = caller;
    const decided = await decideIfAdmitted(
      caller,
      payload.code,
      { watch: true, watchInGroup: false },
      (draft, membership) => {
        const isKnown = membership ?? (draft.state && findById(draft.state.members, playerId));
        const arrival = { ...payload, seat: seatOf(caller, membership, draft.state) };
        return (
          (!isKnown && limits.newPlayers.refusal(address)) ||
          decideCommand(draft, playerId, "room:join", arrival)
        );
      },
    );
    if (!decided.ok) return decided;
    const { room } = decided.value;
    if (room.state) noteArrival(caller, room.state);
    const asScreen = payload.as === "screen";
    if (!room.state?.group) return room.show(caller, { asScreen });
    const confirmed = await confirmSeat(caller, room.state);
    return confirmed.ok ? sync(caller, { code: room.code }, asScreen) : confirmed;
  },
  "room:configure": (caller, payload) => runAndShow(caller, "room:configure", payload),
  "room:close-screens": (caller, payload) => runAndShow(caller, "room:close-screens", payload),
  "room:lobby": (caller, payload) => runAndShow(caller, "room:lobby", payload),
  "room:end-match": (caller, payload) => runAndShow(caller, "room:end-match", payload),
  "room:again": (caller, payload) => runAndShow(caller, "room:again", payload),
  "room:add-bot": (caller, payload) => runAndShow(caller, "room:add-bot", payload),
  "room:remove": (caller, payload) => runAndShow(caller, "room:remove", payload),
  "room:rename"(caller, payload) {
    const { services, playerId, limits, address } = caller;
    if (payload.playerId !== playerId) return runAndShow(caller, "room:rename", payload);
    return (
      limits.profileChanges.take(address) ??
      runAndShow(caller, "room:rename", payload, (room) => services.accounts.renamedIn(room, playerId))
    );
  },
  "room:host": (caller, payload) => runAndShow(caller, "room:host", payload),
  async "room:react"(caller, payload) {
    const decided = await decideInRoom(caller, payload.code, { watch: false }, (draft) =>
      decideCommand(draft, caller.playerId, "room:react", payload),
    );
    return decided.ok ? { ok: true } : decided;
  },
  async "room:leave"(caller, payload) {
    const decided = await decideInRoom(caller, payload.code, { watch: false }, (draft) =>
      decideCommand(draft, caller.playerId, "room:leave", payload),
    );
    if (!decided.ok) return decided;
    const { room } = decided.value;
    // A repeat of an old departure must not end the pushes of a later stay.
    if (!memberOf(room.state, caller.playerId).ok) room.viewers.remove(caller);
    else if (room.state?.challenge) room.unwatch(caller);
    return { ok: true };
  },
  async "room:unwatch"(caller, { code, away }) {
    // It waits in the queue even when it changes nothing, so that it cannot overtake the join before it.
    const decided = await decideInRoom(caller, code, { watch: false }, (draft) => {
      if (away) walkOff(draft, caller.playerId);
      return accept(undefined);
    });
    if (!decided.ok) return decided;
    decided.value.room.unwatch(caller);
    return { ok: true };
  },
  async "room:members"(caller, { code, search }) {
    const room = await readRoomAs(caller, code, "configure");
    if (!room.ok) return room;
    const found = await caller.services.turns.run(caller.address, () =>
      Promise.resolve(accept(new RoomViews(room.value).search(search))),
    );
    return found.ok ? { ok: true, ...found.value } : found;
  },
};
