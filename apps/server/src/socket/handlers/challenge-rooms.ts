// A player has one room for each challenge, however often and from wherever they ask.

import type { Parsed } from "@numberhall/protocol";
import { DAY_MS, PRACTICE_ID, refuse, type Challenge, type Refusal } from "@numberhall/rules";
import { NO_SUCH_CHALLENGE } from "../../groups/challenges.ts";
import type { StoredProfile } from "../../players/profiles.ts";
import { join } from "../../rooms/domain/seats.ts";
import { challengeSetup } from "../../rooms/domain/setup.ts";
import { openRoom } from "../../rooms/runtime/opening.ts";
import { Refused, unwrap, type Caller } from "./caller.ts";
import { isCalm, seatOf, type Membership } from "./group-rooms.ts";
import { takeRoomAllowance } from "./rooms.ts";

/** Each try has a room until its challenge closes, even if that is removed meanwhile. */
const MOST_TRIES = 40;

export interface Try {
  readonly challenge: Challenge;
  /** Someone who has erased themselves, or joined the group anew, has another, and so gets a new room. */
  readonly since: number;
  readonly membership?: Membership;
  /** Why no new room may be made, if none may. */
  readonly refusal?: Refusal | null;
  /** Its rounds stay off every board, where they would show others that it was played. */
  readonly isUnlisted?: boolean;
}

export function keyOf({ id, day, isUnranked, practice }: Challenge, since: number, groupId = ""): string {
  if (practice) return `${PRACTICE_ID}:${groupId}:${practice.topic}:${practice.level ?? 0}:${day}:${since}`;
  return `challenge:${id}:${day}:${since}${isUnranked ? ":unranked" : ""}`;
}

/** The room's code follows from the caller's token, so two servers find the same. A new card finds it in the profile. */
export async function roomFor(
  caller: Caller,
  arrival: Parsed<"challenge:start">,
  { challenge, since, membership, refusal, isUnlisted = challenge.isUnranked }: Try,
): Promise<string> {
  const [{ services, playerId, token }, [first]] = [caller, challenge.rounds];
  if (!first) throw new Refused(NO_SUCH_CHALLENGE);
  const key = keyOf(challenge, since, membership?.draft.id);
  // A `requestId` cannot be this long, so `room:create` cannot take the room's place.
  const [createKey, seed] = [`${playerId}:${key.padEnd(80)}`, `${token}:${key.padEnd(80)}`];
  const current = ({ tries = [] }: StoredProfile): typeof tries =>
    tries.filter(({ until }) => until > Date.now());
  const begun = current(await services.profiles.get(playerId));
  const noted = begun.find((each) => each.key === key)?.code;
  if (noted && unwrap(await services.rooms.read(noted, (room) => room.createKey === createKey))) return noted;
  const group = membership && { id: membership.draft.id, kind: membership.draft.group.kind };
  // Practice has one room for each topic and day, and must not keep anyone from their homework.
  const set = begun.filter((each) => each.groupId === group?.id && !each.key.startsWith(PRACTICE_ID));
  const isBusy = group && !challenge.practice && set.length >= MOST_TRIES;
  const tooMany = isBusy ? refuse("rate_limited", "error.group.tooManyTries", { max: MOST_TRIES }) : null;
  const note = (code: string): Promise<unknown> =>
    services.profiles.update(playerId, (profile) => ({
      ...profile,
      tries: [
        ...current(profile).filter((each) => each.key !== key),
        { key, code, until: challenge.closesAt + DAY_MS, groupId: group?.id },
      ],
    }));
  // There are thousands of past days, so their rooms are counted like any other, and are not noted.
  const isChallenge = !challenge.isUnranked;
  const seat = { ...seatOf(caller, membership), isCalm: await isCalm(caller) };
  const code = await openRoom(services.rooms, {
    noteCode: isChallenge && (group ?? caller.account.hasCard) && !(refusal ?? tooMany) ? note : undefined,
    creation: {
      ...challengeSetup(challenge, first, !isUnlisted),
      challenge,
      group,
      public: false,
      createKey,
    },
    seed,
    takeAllowance: () => refusal ?? tooMany ?? takeRoomAllowance(caller, { isChallenge }),
    seatFirst: (draft) => join(draft, playerId, { ...arrival, seat }),
  });
  return unwrap(code);
}
