import type { Parsed, RequestName } from "@numberhall/protocol";
import { accept, DAILY_ID, refuse, type Challenge, type Decision, type Refusal } from "@numberhall/rules";
import { dailyOn, dailyStatus } from "../../challenges/daily.ts";
import { challengeSetup, isUnderWay } from "../../rooms/domain/challenge.ts";
import { join } from "../../rooms/domain/seats.ts";
import { openRoom } from "../../rooms/runtime/opening.ts";
import type { Caller, Handlers } from "./caller.ts";
import { sync, takeRoomAllowance } from "./rooms.ts";

const NO_SUCH_CHALLENGE = refuse("not_found", "error.challenge.notFound");

/**
 * The code of the caller's one room for a challenge. It follows from their token, so every server and device finds
 * the same. Someone who has erased themselves is a new player, and gets a new room.
 */
function roomFor(
  { services, playerId, token }: Caller,
  challenge: Challenge,
  erasedAt: number,
  arrival: Parsed<"challenge:start">,
  takeAllowance: () => Refusal | null,
): Promise<Decision<string>> | Refusal {
  const [first] = challenge.rounds;
  if (!first) return NO_SUCH_CHALLENGE;
  // A `requestId` cannot be this long, so `room:create` cannot take the room's place.
  const key = `challenge:${challenge.id}:${challenge.day}:${erasedAt}`.padEnd(80);
  return openRoom(services.rooms, {
    creation: {
      ...challengeSetup(challenge, first),
      challenge,
      public: false,
      createKey: `${playerId}:${key}`,
    },
    seed: `${token}:${key}`,
    takeAllowance,
    seatFirst: (draft) => join(draft, playerId, arrival),
  });
}

/** Yesterday's room, if midnight came in the middle of it. */
async function unfinished(
  caller: Caller,
  yesterday: Challenge,
  erasedAt: number,
  arrival: Parsed<"challenge:start">,
): Promise<Decision<string | null>> {
  if (Date.now() >= yesterday.closesAt) return accept(null);
  const code = await roomFor(caller, yesterday, erasedAt, arrival, () => NO_SUCH_CHALLENGE);
  if (!code.ok) return code === NO_SUCH_CHALLENGE ? accept(null) : code;
  return caller.services.rooms.decide(code.value, {
    decide: ({ state }) => accept(state && isUnderWay(state) ? code.value : null),
  });
}

export const CHALLENGE_HANDLERS: Handlers<Extract<RequestName, `challenge:${string}`>> = {
  async "challenge:start"(caller, arrival) {
    if (arrival.id !== DAILY_ID) return NO_SUCH_CHALLENGE;
    const { calendar, players } = caller.services;
    const { erasedAt = 0 } = await players.get(caller.playerId);
    const today = calendar.dayAt(Date.now());
    const earlier = await unfinished(caller, dailyOn(calendar, today - 1), erasedAt, arrival);
    if (!earlier.ok) return earlier;
    if (earlier.value !== null) return sync(caller, { code: earlier.value });
    const daily = dailyOn(calendar, today);
    const code = await roomFor(caller, daily, erasedAt, arrival, () => takeRoomAllowance(caller));
    return code.ok ? sync(caller, { code: code.value }) : code;
  },
  async "challenge:get"({ services: { calendar, players, store, turns }, playerId, address }, { id, day }) {
    const today = calendar.dayAt(Date.now());
    if (id !== DAILY_ID || (day !== undefined && day !== today && day !== today - 1))
      return NO_SUCH_CHALLENGE;
    const status = await turns.run(address, async () =>
      accept(await dailyStatus(store.boards, calendar, await players.get(playerId), day ?? today)),
    );
    return status.ok ? { ok: true, challenge: status.value } : status;
  },
};
