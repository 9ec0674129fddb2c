import type { Fields, Parsed, RequestName, Right } from "@numberhall/protocol";
import { accept, findById, parseRoomCode, type Decision, type Refusal } from "@numberhall/rules";
import type { Asker } from "../../operations/turns.ts";
import type { Account } from "../../players/credentials.ts";
import type { Draft } from "../../rooms/domain/draft.ts";
import { NO_SUCH_ROOM } from "../../rooms/domain/members.ts";
import { memberWho } from "../../rooms/domain/policy.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import type { LiveRoom } from "../../rooms/runtime/live-room.ts";
import type { Watcher } from "../../rooms/runtime/watcher.ts";
import type { Services } from "../../services.ts";
import type { AddressLimits } from "../limits.ts";

/** A connection, as a request's handler sees it. */
export interface Caller extends Watcher {
  readonly services: Services;
  readonly limits: AddressLimits;
  readonly token: string;
  readonly account: Account;
  /** Set for a connection past its address's limit. Until it shows that it is a member, it can only return to a room. */
  readonly restriction: Refusal | null;
}

export type Handled<Name extends RequestName> = keyof Fields<Name> extends never ? void : Fields<Name>;

/** A handler gives the fields of its answer, if that has any, or throws `Refused`. */
export type Handlers = {
  [Name in RequestName]: (caller: Caller, payload: Parsed<Name>) => Promise<Handled<Name>> | Handled<Name>;
};

/** Ends a request with a refusal. Never throw it while a room or a record is being changed: return the refusal there. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.error.message);
    this.refusal = refusal;
  }
}

export function unwrap<T>(decision: Decision<T>): T {
  if (!decision.ok) throw new Refused(decision);
  return decision.value;
}

/** For a step whose refusal need not end the request. */
export function decisionOf<T>(step: Promise<T>): Promise<Decision<T>> {
  return step.then(accept, (error: unknown) => {
    if (error instanceof Refused) return error.refusal;
    throw error;
  });
}

/** As much of a caller as work in turns needs. */
export type InTurn = Asker & Pick<Caller, "services" | "playerId">;

/** For the steps that follow a stored change, which are done even if the caller has gone. */
export function toTheEnd({ services, playerId, address, lane }: Caller): InTurn {
  return { services, playerId, address, lane, open: true };
}

/** Work that grows with a room, a group or a board takes turns with other callers', and is dropped if they go first. */
export async function inTurn<T>(caller: InTurn, work: () => Promise<T> | T): Promise<T> {
  return unwrap(await caller.services.turns.run(caller, async () => accept(await work())));
}

/**
 * Decides a request in its room's queue, and resolves once the outcome is stored. With `watch`, the caller
 * counts as present if it is accepted, and the handler must then show them the room.
 */
export async function decideInRoom<T>(
  caller: Caller,
  typedCode: string,
  { watch, asScreen }: { watch: boolean; asScreen?: boolean },
  decide: (draft: Draft) => Decision<T>,
): Promise<{ outcome: T; room: LiveRoom }> {
  const { services, limits, address, playerId } = caller;
  const code = unwrap(parseRoomCode(typedCode));
  const decision = await services.rooms.decide(code, {
    watcher: watch ? caller : undefined,
    asScreen,
    decide(draft) {
      const { members = [], screenIds, group } = draft.state ?? {};
      if (findById(members, playerId) || screenIds?.includes(playerId)) return decide(draft);
      if (group && caller.account.groupIds.includes(group.id)) return decide(draft);
      // Past a limit a stranger gets the same refusal for every code, and so learns nothing.
      return caller.restriction ?? limits.unknownCodes.refusal(address) ?? decide(draft);
    },
  });
  if (decision === NO_SUCH_ROOM) limits.unknownCodes.add(address);
  return { outcome: unwrap(decision), room: services.rooms.open(code) };
}

/** The room, for a caller who has this right in it. */
export async function readRoomAs(caller: Caller, code: string, right: Right): Promise<RoomState> {
  const decided = await decideInRoom(caller, code, { watch: false }, (draft) => {
    const member = memberWho(draft.state, caller.playerId, right);
    return member.ok ? accept(draft.room) : member;
  });
  return decided.outcome;
}
