import type { Answer, Parsed, RequestName } from "@numberhall/protocol";
import {
  accept,
  DAILY_ID,
  DAY_MS,
  refuse,
  type Challenge,
  type Decision,
  type Refusal,
} from "@numberhall/rules";
import { dailyOn, dailyStatus } from "../../challenges/daily.ts";
import {
  findChallenge,
  groupOfChallenge,
  isOpen,
  NO_SUCH_CHALLENGE,
  playable,
} from "../../groups/challenges.ts";
import { link, linkOf } from "../../groups/members.ts";
import { NOT_MEMBER, withMember } from "../../groups/state.ts";
import { challengeSetup, isUnderWay } from "../../rooms/domain/challenge.ts";
import { join, type Arrival } from "../../rooms/domain/seats.ts";
import type { RoomGroup } from "../../rooms/domain/state.ts";
import { openRoom } from "../../rooms/runtime/opening.ts";
import type { Caller, Handlers } from "./caller.ts";
import { changeGroup, readGroup } from "./group-caller.ts";
import { groupNameOf } from "./group-rooms.ts";
import { sync, takeRoomAllowance } from "./rooms.ts";

/** Each try has a room until its challenge closes, even if that is removed meanwhile. */
const MOST_TRIES = 40;

/**
 * The code of the caller's one room for a challenge. It follows from their token, so every server and device finds
 * the same. Someone who has erased themselves, or joined the group anew, has another `since` and gets a new room.
 */
function roomFor(
  { services, playerId, token }: Caller,
  challenge: Challenge,
  since: number,
  arrival: Arrival,
  takeAllowance: () => Refusal | null,
  group?: RoomGroup,
): Promise<Decision<string>> | Refusal {
  const [first] = challenge.rounds;
  if (!first) return NO_SUCH_CHALLENGE;
  // A `requestId` cannot be this long, so `room:create` cannot take the room's place.
  const key = `challenge:${challenge.id}:${challenge.day}:${since}`.padEnd(80);
  return openRoom(services.rooms, {
    creation: {
      ...challengeSetup(challenge, first),
      challenge,
      group,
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

/** A try that is over, or too late to begin, gets no new room. */
async function startInGroup(
  caller: Caller,
  arrival: Parsed<"challenge:start">,
): Promise<Answer<"challenge:start">> {
  const id = groupOfChallenge(arrival.id);
  const found = await readGroup(caller, id, "member", async (draft, member) => {
    const set = await findChallenge(draft, arrival.id);
    const challenge = set ? playable(id, set) : NO_SUCH_CHALLENGE;
    if (!challenge.ok || !set) return challenge.ok ? NO_SUCH_CHALLENGE : challenge;
    const isPlayed =
      (await draft.get(`tries:${set.number}`))?.[member.key]?.rounds.length === set.rounds.length;
    const tooLate = isOpen(set) ? null : refuse("wrong_phase", "error.challenge.closed");
    const isBusy = (member.tries ?? []).filter(({ until }) => until > Date.now()).length >= MOST_TRIES;
    const tooMany = isBusy ? refuse("rate_limited", "error.group.tooManyTries", { max: MOST_TRIES }) : null;
    const refusal = isPlayed ? refuse("wrong_phase", "error.challenge.played") : (tooLate ?? tooMany);
    return accept({ challenge: challenge.value, group: draft.group, member, refusal });
  });
  if (!found.ok) return found === NOT_MEMBER ? NO_SUCH_CHALLENGE : found;
  const { challenge, group, member, refusal } = found.value;
  await link(caller.services.profiles, caller.playerId, id, linkOf(group, member));
  const seat = { ...arrival, groupName: groupNameOf(group, member) };
  const takeAllowance = (): Refusal | null => refusal ?? takeRoomAllowance(caller);
  const code = await roomFor(caller, challenge, member.joinedAt, seat, takeAllowance, {
    id,
    kind: group.kind,
  });
  if (!code.ok) return code;
  const noted = await changeGroup(caller, { id }, "member", (draft, latest) => {
    const tries = latest.tries?.filter(({ until }) => until > Date.now()) ?? [];
    if (tries.some((each) => each.code === code.value)) return accept(undefined);
    const own = { code: code.value, until: challenge.closesAt + DAY_MS };
    draft.put("group", withMember(draft.group, { ...latest, tries: [...tries, own] }));
    return accept(undefined);
  });
  return noted.ok ? sync(caller, { code: code.value }) : noted;
}

export const CHALLENGE_HANDLERS: Handlers<Extract<RequestName, `challenge:${string}`>> = {
  async "challenge:start"(caller, arrival) {
    if (arrival.id !== DAILY_ID) return startInGroup(caller, arrival);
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
