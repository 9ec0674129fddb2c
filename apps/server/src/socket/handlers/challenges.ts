// A player has one room for each challenge, however often and from wherever they ask.

import type { Parsed, RequestName } from "@numberhall/protocol";
import {
  accept,
  DAILY_ID,
  DAY_MS,
  refuse,
  type Challenge,
  type Decision,
  type Refusal,
} from "@numberhall/rules";
import { dailyOn, dailyStatus } from "../../boards/daily.ts";
import {
  findChallenge,
  groupOfChallenge,
  isOpen,
  NO_SUCH_CHALLENGE,
  playable,
  triesPart,
} from "../../groups/challenges.ts";
import { NOT_MEMBER } from "../../groups/group.ts";
import { closeRooms } from "../../groups/rooms.ts";
import type { StoredProfile } from "../../players/profiles.ts";
import { join } from "../../rooms/domain/seats.ts";
import { challengeSetup } from "../../rooms/domain/setup.ts";
import { openRoom } from "../../rooms/runtime/opening.ts";
import type { Caller, Handlers } from "./caller.ts";
import { readGroup } from "./group-caller.ts";
import { seatOf, type Membership } from "./group-rooms.ts";
import { sync, takeRoomAllowance } from "./rooms.ts";

/** Each try has a room until its challenge closes, even if that is removed meanwhile. */
const MOST_TRIES = 40;

interface Try {
  readonly challenge: Challenge;
  /** Someone who has erased themselves, or joined the group anew, has another, and so gets a new room. */
  readonly since: number;
  readonly membership?: Membership;
  /** Why no new room may be made, if none may. */
  readonly refusal?: Refusal | null;
}

/** The room's code follows from the caller's token, so two servers find the same. A new card finds it in the profile. */
async function roomFor(
  caller: Caller,
  arrival: Parsed<"challenge:start">,
  { challenge, since, membership, refusal }: Try,
): Promise<Decision<string>> {
  const [{ services, playerId, token }, [first]] = [caller, challenge.rounds];
  if (!first) return NO_SUCH_CHALLENGE;
  const key = `challenge:${challenge.id}:${challenge.day}:${since}`;
  // A `requestId` cannot be this long, so `room:create` cannot take the room's place.
  const [createKey, seed] = [`${playerId}:${key.padEnd(80)}`, `${token}:${key.padEnd(80)}`];
  const current = ({ tries = [] }: StoredProfile): typeof tries =>
    tries.filter(({ until }) => until > Date.now());
  const begun = current(await services.profiles.get(playerId));
  const noted = begun.find((each) => each.key === key)?.code;
  if (noted) {
    const isThere = await services.rooms.decide(noted, {
      decide: ({ state }) => accept(state?.createKey === createKey),
    });
    if (!isThere.ok || isThere.value) return isThere.ok ? accept(noted) : isThere;
  }
  const group = membership && { id: membership.draft.id, kind: membership.draft.group.kind };
  const isBusy = group && begun.filter(({ groupId }) => groupId === group.id).length >= MOST_TRIES;
  const tooMany = isBusy ? refuse("rate_limited", "error.group.tooManyTries", { max: MOST_TRIES }) : null;
  const note = (code: string): Promise<unknown> =>
    services.profiles.update(playerId, (profile) => ({
      ...profile,
      tries: [
        ...current(profile).filter((each) => each.key !== key),
        { key, code, until: challenge.closesAt + DAY_MS, groupId: group?.id },
      ],
    }));
  return openRoom(services.rooms, {
    noteCode: (group ?? caller.account.hasCard) && !(refusal ?? tooMany) ? note : undefined,
    creation: { ...challengeSetup(challenge, first), challenge, group, public: false, createKey },
    seed,
    takeAllowance: () => refusal ?? tooMany ?? takeRoomAllowance(caller),
    seatFirst: (draft) => join(draft, playerId, { ...arrival, seat: seatOf(caller, membership) }),
  });
}

/** Yesterday's room if midnight came in the middle of it, and otherwise today's. */
async function roomForDaily(caller: Caller, arrival: Parsed<"challenge:start">): Promise<Decision<string>> {
  const { calendar, accounts, rooms } = caller.services;
  const { erasedAt: since = 0 } = await accounts.get(caller.playerId);
  const today = calendar.dayAt(Date.now());
  const yesterday = dailyOn(calendar, today - 1);
  if (Date.now() < yesterday.closesAt) {
    const code = await roomFor(caller, arrival, { challenge: yesterday, since, refusal: NO_SUCH_CHALLENGE });
    const isUnderWay = code.ok
      ? await rooms.decide(code.value, {
          decide: ({ state }) =>
            accept(state && state.match.round > 0 && !state.match.over && !state.expired),
        })
      : code;
    if (isUnderWay.ok ? isUnderWay.value : isUnderWay !== NO_SUCH_CHALLENGE)
      return isUnderWay.ok ? code : isUnderWay;
  }
  return roomFor(caller, arrival, { challenge: dailyOn(calendar, today), since });
}

/** A try that is over, or too late to begin, gets no new room. */
async function roomInGroup(caller: Caller, arrival: Parsed<"challenge:start">): Promise<Decision<string>> {
  const id = groupOfChallenge(arrival.id);
  const found = await readGroup(caller, id, "view", async (draft, member): Promise<Decision<Try>> => {
    const set = await findChallenge(draft, arrival.id);
    if (!set) return NO_SUCH_CHALLENGE;
    const challenge = playable(id, set);
    if (!challenge.ok) return challenge;
    const isPlayed = (await draft.get(triesPart(set)))[member.playerId]?.rounds.length === set.rounds.length;
    const tooLate = isOpen(set) ? null : refuse("wrong_phase", "error.challenge.closed");
    const refusal = isPlayed ? refuse("wrong_phase", "error.challenge.played") : tooLate;
    return accept({
      challenge: challenge.value,
      since: member.joinedAt,
      membership: { draft, member },
      refusal,
    });
  });
  if (!found.ok) return found === NOT_MEMBER ? NO_SUCH_CHALLENGE : found;
  const code = await roomFor(caller, arrival, found.value);
  if (!code.ok || (await caller.services.groups.records.open(id)).member(caller.playerId)) return code;
  // They went from the group meanwhile, too early for their departure to find this room.
  await closeRooms(caller.services.rooms, id, [code.value]);
  return NO_SUCH_CHALLENGE;
}

export const CHALLENGE_HANDLERS: Handlers<Extract<RequestName, `challenge:${string}`>> = {
  async "challenge:start"(caller, arrival) {
    const code = await (arrival.id === DAILY_ID ? roomForDaily : roomInGroup)(caller, arrival);
    return code.ok ? sync(caller, { code: code.value }) : code;
  },
  async "challenge:get"({ services: { calendar, accounts, store, turns }, playerId, address }, { id, day }) {
    const today = calendar.dayAt(Date.now());
    if (id !== DAILY_ID || (day !== undefined && day !== today && day !== today - 1))
      return NO_SUCH_CHALLENGE;
    const status = await turns.run(address, async () =>
      accept(await dailyStatus(store.boards, calendar, await accounts.get(playerId), day ?? today)),
    );
    return status.ok ? { ok: true, challenge: status.value } : status;
  },
};
