// Beginning a challenge, and changing a group's.

import type { Parsed } from "@numberhall/protocol";
import {
  accept,
  DAILY_ID,
  DAY_MS,
  PRACTICE_ID,
  randomHex,
  refuse,
  type Challenge,
  type Decision,
} from "@numberhall/rules";
import { changeChallenge, removeChallenge, setChallenge } from "../../groups/challenge-setting.ts";
import {
  challengesFor,
  findChallenge,
  groupOfChallenge,
  isOpen,
  NO_SUCH_CHALLENGE,
  playable,
  triesPart,
} from "../../groups/challenges.ts";
import { GroupDraft, NOT_MEMBER } from "../../groups/group.ts";
import { closeRooms } from "../../groups/rooms.ts";
import { checkTitle } from "../../players/names.ts";
import type { Services } from "../../services.ts";
import { decisionOf, Refused, toTheEnd, unwrap, type Caller, type Handlers } from "./caller.ts";
import { keyOf, roomFor, type Try } from "./challenge-rooms.ts";
import { DAILY_HANDLERS, roomForDaily } from "./daily.ts";
import { changeAndShow, changeGroup, readGroup, showGroup } from "./group-caller.ts";
import { roomForPractice } from "./practice.ts";
import { sync } from "./rooms.ts";
import { tellLevels } from "../../groups/room-levels.ts";

const KEY_LENGTH = 12;

/** A room holds its own copy of when its challenge closes. */
function followChallenge(
  { rooms }: Services,
  code: string,
  { id, title, closesAt }: Challenge,
): Promise<Decision<undefined>> {
  return rooms.changeEach([code], (draft) => {
    const held = draft.room.challenge;
    if (held?.id === id && (held.title !== title || held.closesAt !== closesAt))
      draft.emit({ type: "change-challenge", title, closesAt });
  });
}

/** A try that is over, or too late to begin, gets no new room. */
async function roomInGroup(caller: Caller, arrival: Parsed<"challenge:start">): Promise<string> {
  const id = groupOfChallenge(arrival.id);
  const reading = readGroup(caller, id, "view", async (draft, member): Promise<Try> => {
    const set = await findChallenge(draft, arrival.id);
    if (!set || !challengesFor(draft, member).includes(set)) throw new Refused(NO_SUCH_CHALLENGE);
    const earlier = (await draft.get(triesPart(set)))[member.playerId]?.rounds;
    const [challenge, isPlayed] = [
      { ...unwrap(playable(id, set)), earlier },
      earlier?.length === set.rounds.length,
    ];
    const tooLate = isOpen(set) ? null : refuse("wrong_phase", "error.challenge.closed");
    const refusal = isPlayed ? refuse("wrong_phase", "error.challenge.played") : tooLate;
    const membership = { draft, member };
    return { challenge, since: member.joinedAt, membership, refusal, isUnlisted: !!set.playerIds };
  });
  const found = await decisionOf(reading);
  const wanted = unwrap(found === NOT_MEMBER ? NO_SUCH_CHALLENGE : found);
  const code = await roomFor(caller, arrival, wanted);
  unwrap(await followChallenge(caller.services, code, wanted.challenge));
  return readyInGroup(caller, id, code);
}

async function readyInGroup(caller: Caller, id: string, code: string): Promise<string> {
  unwrap(await tellLevels(caller.services.groups.records, caller.services.rooms, code));
  if ((await caller.services.groups.records.open(id)).member(caller.playerId)) return code;
  // They went from the group meanwhile, too early for their departure to find this room.
  await closeRooms(caller.services.rooms, id, [code]);
  throw new Refused(NO_SUCH_CHALLENGE);
}

async function roomOf(caller: Caller, arrival: Parsed<"challenge:start">): Promise<string> {
  if (arrival.id === DAILY_ID) return roomForDaily(caller, arrival);
  if (arrival.id !== PRACTICE_ID) return roomInGroup(caller, arrival);
  const code = await roomForPractice(caller, arrival);
  return arrival.group === undefined ? code : readyInGroup(caller, arrival.group, code);
}

/** Tells the rooms of those who have begun. One that a crash leaves out hears of it when its player comes back. */
async function tellRooms({ services }: Caller, draft: GroupDraft, id: string): Promise<void> {
  const set = await findChallenge(draft, id);
  if (!set) return;
  const [challenge, until] = [unwrap(playable(draft.id, set)), set.closesAt + DAY_MS];
  for (const { playerId, deviceIds = [], joinedAt } of draft.group.members) {
    const key = keyOf(challenge, joinedAt);
    for (const { id: ownId, tries = [] } of await services.profiles.read([playerId, ...deviceIds])) {
      const code = tries.find((each) => each.key === key)?.code;
      if (!code) continue;
      await services.profiles.update(ownId, (profile) => ({
        ...profile,
        tries: profile.tries?.map((each) => (each.key === key ? { ...each, until } : each)),
      }));
      unwrap(await followChallenge(services, code, challenge));
    }
    await services.turns.next();
  }
}

export const CHALLENGE_HANDLERS = {
  ...DAILY_HANDLERS,
  "group:set-challenge": (caller, request) =>
    changeAndShow(caller, request, "organise", (draft, member) => {
      const { words, calendar, random } = caller.services;
      const title = checkTitle(request.title, words.current);
      const [day, key] = [calendar.dayAt(Date.now()), randomHex(random).slice(0, KEY_LENGTH)];
      return title.ok ? setChallenge(draft, member, { ...request, title: title.value, day, key }) : title;
    }),
  "group:remove-challenge": (caller, request) =>
    changeAndShow(caller, request, "organise", (draft, member) =>
      removeChallenge(draft, member, request.challenge),
    ),
  async "group:change-challenge"(caller, request) {
    await changeGroup(caller, request, "organise", (draft, member) => {
      const title =
        request.title === undefined
          ? accept(undefined)
          : checkTitle(request.title, caller.services.words.current);
      return title.ok ? changeChallenge(draft, member, { ...request, title: title.value }) : title;
    });
    await readGroup(toTheEnd(caller), request.id, "organise", (draft) =>
      tellRooms(caller, draft, request.challenge),
    );
    return showGroup(caller, request.id);
  },
  async "challenge:start"(caller, arrival) {
    return sync(caller, { code: await roomOf(caller, arrival) });
  },
} satisfies Partial<Handlers>;
