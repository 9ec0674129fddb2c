import type { Answer, Parsed, RequestName, Right } from "@numberhall/protocol";
import { accept, findById, parseRoomCode, type Decision, type Refusal } from "@numberhall/rules";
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

export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (caller: Caller, payload: Parsed<Name>) => Promise<Answer<Name>> | Answer<Name>;
};

/**
 * Decides a request in its room's queue, and resolves once the outcome is stored. With `watch`, the caller
 * counts as present if it is accepted, and the handler must then show them the room.
 */
export async function decideInRoom<T>(
  caller: Caller,
  typedCode: string,
  { watch }: { watch: boolean },
  decide: (draft: Draft) => Decision<T>,
): Promise<Decision<{ outcome: T; room: LiveRoom }>> {
  const { services, limits, address, playerId } = caller;
  const code = parseRoomCode(typedCode);
  if (!code.ok) return code;
  const decision = await services.rooms.decide(code.value, {
    watcher: watch ? caller : undefined,
    decide(draft) {
      if (
        draft.state &&
        (findById(draft.state.members, playerId) || draft.state.screenIds.includes(playerId))
      )
        return decide(draft);
      // Past a limit a stranger gets the same refusal for every code, and so learns nothing.
      return caller.restriction ?? limits.unknownCodes.refusal(address) ?? decide(draft);
    },
  });
  if (decision === NO_SUCH_ROOM) limits.unknownCodes.add(address);
  return decision.ok ? accept({ outcome: decision.value, room: services.rooms.open(code.value) }) : decision;
}

/** The room, for a caller who has this right in it. */
export async function readRoomAs(caller: Caller, code: string, right: Right): Promise<Decision<RoomState>> {
  const decided = await decideInRoom(caller, code, { watch: false }, (draft) => {
    const member = memberWho(draft.state, caller.playerId, right);
    return member.ok ? accept(draft.room) : member;
  });
  return decided.ok ? accept(decided.value.outcome) : decided;
}
