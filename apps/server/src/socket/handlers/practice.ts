// Practice is a challenge that a player sets themselves. Its room lasts for the day and takes one set after
// another, so a class that practises for an hour makes no more rooms than it has pupils and topics.

import { GROUP_LIMITS, type Parsed } from "@numberhall/protocol";
import {
  dailyClosesAt,
  DONE,
  PRACTICE_ID,
  practiceSet,
  refuse,
  roundsOf,
  TOPICS,
  type Challenge,
  type Decision,
} from "@numberhall/rules";
import { levelsOf } from "../../groups/topics.ts";
import type { Draft } from "../../rooms/domain/draft.ts";
import { decideInRoom, Refused, unwrap, type Caller } from "./caller.ts";
import { roomFor } from "./challenge-rooms.ts";
import { readGroup } from "./group-caller.ts";

function takeNextSet(draft: Draft, rounds: Challenge["rounds"]): Decision<undefined> {
  if (!draft.state?.match.over || draft.state.expired) return DONE;
  if (draft.room.group && draft.room.match.number >= GROUP_LIMITS.practiceSetsADay)
    return refuse("rate_limited", "error.challenge.practised");
  draft.emit({ type: "lobby" });
  draft.emit({ type: "next-set", rounds });
  return DONE;
}

/** A set that is under way goes on, and one that is over makes way for a new one. */
export async function roomForPractice(caller: Caller, arrival: Parsed<"challenge:start">): Promise<string> {
  const [{ services, playerId }, { topic, group }] = [caller, arrival];
  if (!topic)
    throw new Refused(
      refuse("invalid_request", "error.field.oneOf", { field: "topic", values: [...TOPICS] }),
    );
  const inClass =
    group === undefined
      ? undefined
      : await readGroup(caller, group, "track", async (draft, member) => ({
          membership: { draft, member },
          level: (await levelsOf(draft, [playerId])).get(playerId)?.[topic],
        }));
  const [membership, level] = [inClass?.membership, (inClass ?? arrival).level ?? 1];
  const rounds = unwrap(roundsOf(practiceSet({ topic, level }, !!inClass, services.random), "alone"));
  const day = services.calendar.dayAt(Date.now());
  const practice = inClass ? { topic } : { topic, level };
  const code = await roomFor(caller, arrival, {
    challenge: { id: PRACTICE_ID, day, closesAt: dailyClosesAt(services.calendar, day), rounds, practice },
    since: membership?.member.joinedAt ?? (await services.accounts.get(playerId)).erasedAt ?? 0,
    membership,
    isUnlisted: true,
  });
  await decideInRoom(caller, code, { watch: false }, (draft) => takeNextSet(draft, rounds));
  return code;
}
