import type { Answer, Parsed, RequestName } from "@numberhall/protocol";
import { accept, randomHex, type Refusal } from "@numberhall/rules";
import { download } from "../../http/download.ts";
import { RESULT_COLUMNS, resultRows } from "../../results/export.ts";
import { decideCommand, type CommandName } from "../../rooms/domain/commands.ts";
import { hostOf, memberOf, NO_SUCH_ROOM } from "../../rooms/domain/members.ts";
import { join } from "../../rooms/domain/seats.ts";
import { readSetup } from "../../rooms/domain/setup.ts";
import { findRoom, openRoom } from "../../rooms/runtime/opening.ts";
import { decideInRoom, type Caller, type Handlers } from "./caller.ts";

/** Most requests run a command and answer with the whole room. */
export async function runAndShow<Name extends CommandName>(
  caller: Caller,
  name: Name,
  payload: Parsed<Name> & { code: string },
): Promise<Answer<"room:sync">> {
  const decided = await decideInRoom(caller, payload.code, { watch: true }, (draft) =>
    decideCommand(draft, caller.playerId, name, payload),
  );
  return decided.ok ? decided.value.room.show(caller) : decided;
}

async function sync(caller: Caller, { code, follow }: Parsed<"room:sync">): Promise<Answer<"room:sync">> {
  const decided = await decideInRoom(caller, code, { watch: true }, ({ state }) =>
    memberOf(state, caller.playerId),
  );
  return decided.ok ? decided.value.room.show(caller, follow ?? null) : decided;
}

function takeRoomAllowance({ limits, address, services: { rooms } }: Caller): Refusal | null {
  return limits.takeRoom(address, rooms.count, rooms.lease.servers);
}

export const ROOM_HANDLERS: Handlers<Extract<RequestName, `room:${string}`>> = {
  async "room:create"(caller, payload) {
    const { services, playerId, token } = caller;
    const { requestId } = payload;
    const setup = readSetup(payload);
    if (!setup.ok) return setup;
    const createKey = requestId === undefined ? null : `${playerId}:${requestId}`;
    const code = await openRoom(services.rooms, {
      creation: { ...setup.value, public: false, createKey },
      seed: requestId === undefined ? randomHex(services.random) : `${token}:${requestId}`,
      takeAllowance: () => takeRoomAllowance(caller),
      seatFirst: (draft) => join(draft, playerId, payload),
    });
    return code.ok ? sync(caller, { code: code.value }) : code;
  },
  async "room:find"(caller, { game }) {
    const { rooms, store, random } = caller.services;
    const code = await findRoom(rooms, store.rooms, game, random, () => takeRoomAllowance(caller));
    return code.ok ? { ok: true, code: code.value } : code;
  },
  async "room:peek"(caller, { code }) {
    const decided = await decideInRoom(caller, code, { watch: false }, ({ state }) =>
      state && !state.expired ? accept({ game: state.game, names: state.options.names }) : NO_SUCH_ROOM,
    );
    return decided.ok ? { ok: true, ...decided.value.outcome } : decided;
  },
  "room:sync": sync,
  "room:join": (caller, payload) => runAndShow(caller, "room:join", payload),
  "room:configure": (caller, payload) => runAndShow(caller, "room:configure", payload),
  "room:lobby": (caller, payload) => runAndShow(caller, "room:lobby", payload),
  "room:add-bot": (caller, payload) => runAndShow(caller, "room:add-bot", payload),
  "room:remove": (caller, payload) => runAndShow(caller, "room:remove", payload),
  "room:rename": (caller, payload) => runAndShow(caller, "room:rename", payload),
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
    if (!memberOf(room.state, caller.playerId).ok) room.audience.remove(caller);
    return { ok: true };
  },
  async "room:unwatch"(caller, { code }) {
    // It changes nothing, but waits in the queue so that it cannot overtake the join before it.
    const decided = await decideInRoom(caller, code, { watch: false }, () => accept(undefined));
    if (!decided.ok) return decided;
    decided.value.room.unwatch(caller);
    return { ok: true };
  },
  async "room:export"(caller, { code, format }) {
    const decided = await decideInRoom(caller, code, { watch: false }, (draft) => {
      const host = hostOf(draft.state, caller.playerId);
      return host.ok ? accept(draft.room.results) : host;
    });
    if (!decided.ok) return decided;
    const { outcome: results, room } = decided.value;
    return { ok: true, ...download(`numberhall-${room.code}`, format, RESULT_COLUMNS, resultRows(results)) };
  },
};
