import type { Answer, Parsed, RequestName, Room } from "@numberhall/protocol";
import {
  accept,
  findById,
  parseRoomCode,
  randomHex,
  type AnyGame,
  type Decision,
  type Refusal,
} from "@numberhall/rules";
import { decideCommand, hostOf, memberOf, NO_SUCH_ROOM, type CommandName } from "../rooms/domain/commands.ts";
import type { Draft } from "../rooms/domain/draft.ts";
import { advise, RESULT_COLUMNS, resultRows } from "../rooms/domain/readings.ts";
import { join } from "../rooms/domain/seats.ts";
import { readSetup } from "../rooms/domain/setup.ts";
import type { LiveRoom } from "../rooms/runtime/live-room.ts";
import { findRoom, openRoom } from "../rooms/runtime/opening.ts";
import type { Caller, Handler, Handlers } from "./caller.ts";
import { download } from "../http/download.ts";

interface Visit<T, Fields> {
  /** Whether the caller is present, and gets pushes, once this is accepted. */
  readonly stays: boolean;
  decide(draft: Draft): Decision<T>;
  fields(value: T, live: LiveRoom): ({ ok: true } & Fields) | Refusal;
}

/** Takes a request to its room's queue. */
function visit<T, Fields>(
  caller: Caller,
  typed: string,
  answer: (answer: ({ ok: true } & Fields) | Refusal) => void,
  task: Visit<T, Fields>,
): undefined {
  const { hall, limits, address, playerId } = caller;
  const code = parseRoomCode(typed);
  if (!code.ok) {
    answer(code);
    return;
  }
  hall.rooms.submit(code.value, {
    watcher: task.stays ? caller : undefined,
    decide(draft) {
      if (draft.state && findById(draft.state.members, playerId)) return task.decide(draft);
      // Past a limit a stranger gets the same refusal for every code, and so learns nothing.
      return caller.probation ?? limits.unknownCodes.refusal(address) ?? task.decide(draft);
    },
    settle(decision, live) {
      if (decision === NO_SUCH_ROOM) limits.unknownCodes.add(address);
      answer(decision.ok ? task.fields(decision.value, live) : decision);
    },
  });
}

function shown(
  caller: Caller,
  { state, audience, code }: LiveRoom,
  follow?: string | null,
): { ok: true; room: Room } | Refusal {
  const member = memberOf(state, caller.playerId);
  if (!member.ok || !state) return member.ok ? NO_SUCH_ROOM : member;
  caller.watching(code);
  return { ok: true, room: audience.show(caller, state, member.value, follow) };
}

function sync(
  caller: Caller,
  { code, follow }: Parsed<"room:sync">,
  answer: (answer: Answer<"room:sync">) => void,
): undefined {
  visit(caller, code, answer, {
    stays: true,
    decide: ({ state }) => memberOf(state, caller.playerId),
    fields: (_member, live) => shown(caller, live, follow ?? null),
  });
}

function command<Name extends CommandName, Fields>(
  name: Name,
  fields: (
    caller: Caller,
    live: LiveRoom,
    result: AnyGame["result"] | undefined,
  ) => ({ ok: true } & Fields) | Refusal,
  stays = true,
): (
  caller: Caller,
  payload: Parsed<Name>,
  answer: (answer: ({ ok: true } & Fields) | Refusal) => void,
) => undefined {
  return (caller, payload, answer) => {
    visit(caller, (payload as Parsed<CommandName>).code, answer, {
      stays,
      decide: (draft) => decideCommand(draft, caller.playerId, name, payload),
      fields: (result, live) => fields(caller, live, result),
    });
  };
}

function withRoom(caller: Caller, live: LiveRoom): { ok: true; room: Room } | Refusal {
  return shown(caller, live);
}

function withResult(
  caller: Caller,
  { state, audience, code }: LiveRoom,
  value: AnyGame["result"] | undefined,
): Answer<"round:move"> {
  const result = value as AnyGame["result"];
  const member = memberOf(state, caller.playerId);
  caller.hall.monitor.counts.moves++;
  if (!member.ok || !state) return { ok: true, result };
  caller.watching(code);
  const { you, now, room } = audience.showMover(caller, state, member.value);
  return { ok: true, result, you, now, room };
}

function roomAllowance({ limits, address, hall }: Caller): () => Refusal | null {
  return () => limits.takeRoom(address, hall.rooms.count, hall.rooms.lease.servers);
}

const create: Handler<"room:create"> = async (caller, payload, answer) => {
  const { hall, playerId, token } = caller;
  const { requestId } = payload;
  const setup = readSetup(payload);
  const code = setup.ok
    ? await openRoom(hall.rooms, {
        creation: {
          ...setup.value,
          public: false,
          createKey: requestId === undefined ? null : `${playerId}:${requestId}`,
        },
        secret: requestId === undefined ? randomHex(hall.random) : `${token}:${requestId}`,
        allowed: roomAllowance(caller),
        furnish: (draft) => join(draft, playerId, payload),
      })
    : setup;
  if (code.ok) sync(caller, { code: code.value }, answer);
  else answer(code);
};

export const ROOM_HANDLERS: Handlers<Extract<RequestName, `${"room" | "round"}:${string}`>> = {
  "room:create": create,
  "room:sync": sync,
  "room:join": command("room:join", withRoom),
  "room:configure": command("room:configure", withRoom),
  "room:lobby": command("room:lobby", withRoom),
  "room:add-bot": command("room:add-bot", withRoom),
  "room:remove": command("room:remove", withRoom),
  "room:rename": command("room:rename", withRoom),
  "room:host": command("room:host", withRoom),
  "room:react": command("room:react", () => ({ ok: true }), false),
  "round:start": command("round:start", withRoom),
  "round:move": command("round:move", withResult),
  "round:resign": command("round:resign", withRoom),
  "round:end": command("round:end", withRoom),
  "round:unclock": command("round:unclock", withRoom),
  "room:leave": command(
    "room:leave",
    (caller, { state, audience }) => {
      // A repeat of an old departure must not end the pushes of a later stay.
      if (!memberOf(state, caller.playerId).ok) audience.remove(caller);
      return { ok: true };
    },
    false,
  ),
  async "room:find"(caller, { game }, answer) {
    const { rooms, store, random } = caller.hall;
    const code = await findRoom(rooms, store.rooms, game, random, roomAllowance(caller));
    answer(code.ok ? { ok: true, code: code.value } : code);
  },
  "room:peek"(caller, { code }, answer) {
    visit(caller, code, answer, {
      stays: false,
      decide: ({ state }) => (state && !state.expired ? accept(state) : NO_SUCH_ROOM),
      fields: ({ game, options }) => ({ ok: true, game, names: options.names }),
    });
  },
  // It queues like any other request, so that it cannot overtake the join before it.
  "room:unwatch"(caller, { code }, answer) {
    visit(caller, code, answer, {
      stays: false,
      decide: () => accept(undefined),
      fields(_nothing, live) {
        live.unwatch(caller);
        return { ok: true };
      },
    });
  },
  "room:export"(caller, { code, format }, answer) {
    visit(caller, code, answer, {
      stays: false,
      decide(draft) {
        const host = hostOf(draft.state, caller.playerId);
        return host.ok ? accept(draft.room) : host;
      },
      fields: (room) => ({
        ok: true,
        ...download(`numberhall-${room.code}`, format, RESULT_COLUMNS, resultRows(room)),
      }),
    });
  },
  "round:advise"(caller, { code, round }, answer) {
    visit(caller, code, answer, {
      stays: false,
      decide(draft) {
        const member = memberOf(draft.state, caller.playerId);
        return member.ok ? advise(draft.room, caller.playerId, round) : member;
      },
      fields: (advice) => ({ ok: true, advice }),
    });
  },
};
