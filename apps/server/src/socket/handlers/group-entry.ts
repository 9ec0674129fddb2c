// The ways into a group: making it, its invite code, an owner's key, and a pupil's card.

import { GROUP_LIMITS, type Fields, type Parsed } from "@numberhall/protocol";
import { DONE, isLevel, parseLongCode, refuse, type Decision } from "@numberhall/rules";
import {
  hashOfKey,
  inviteCodeFrom,
  inviteId,
  isOwnerKey,
  ownerKeyFrom,
  unknownCode,
} from "../../groups/codes.ts";
import type { Group, GroupDraft } from "../../groups/group.ts";
import { addMember, admit, link, ownerNamed } from "../../groups/members.ts";
import type { CardHolder } from "../../groups/pupils.ts";
import { addRoom, shareSeen } from "../../groups/rooms.ts";
import { SEASON } from "../../groups/season.ts";
import { UNAVAILABLE } from "../../operations/refusals.ts";
import { checkName, checkTitle } from "../../players/names.ts";
import { keepAsGroup } from "../../rooms/domain/identity.ts";
import { isSeated } from "../../rooms/domain/members.ts";
import { resultsOfMatch, type RoomState } from "../../rooms/domain/state.ts";
import { decisionOf, inTurn, readRoomAs, Refused, unwrap, type Caller, type Handlers } from "./caller.ts";
import { secretsFor, visit } from "./group-caller.ts";

const WRONG_KEY = refuse("not_found", "error.group.wrongKey");
/** Whoever finds a card would otherwise be in those groups too, or even be the teacher. */
const CARD_ONLY = refuse("invalid_request", "error.group.cardOnly");

/** Past the limit on wrong codes, every code gets the same refusal, also one that was already being looked up. */
async function byCode<T>(
  { limits, address, restriction }: Caller,
  typed: string,
  kind: "group" | "card",
  find: (code: string) => Promise<T | null>,
): Promise<T> {
  const misses = kind === "card" ? limits.unknownCards : limits.unknownCodes;
  const found = await find(unwrap(restriction ?? misses.refusal(address) ?? parseLongCode(typed, kind)));
  const refusal = found ? misses.refusal(address) : misses.take(address);
  if (refusal || !found) throw new Refused(refusal ?? unknownCode(kind));
  return found;
}

function invitedBy(caller: Caller, typed: string): Promise<GroupDraft> {
  const { codes, records } = caller.services.groups;
  const find = async (code: string): Promise<GroupDraft | null> => {
    const draft = await records.open((await codes.read(inviteId(code))).groupId);
    return draft.group.code === code && !draft.group.deleted ? draft : null;
  };
  return inTurn(caller, () => byCode(caller, typed, "group", find));
}

/**
 * A sign-in keeps its place until it has had a turn among its address's pupils. So a server that falls behind
 * finishes with those who are in before it lets more in.
 */
async function signIn(caller: Caller, { code }: Parsed<"group:sign-in">): Promise<Fields<"group:sign-in">> {
  const [{ pupils, turns }, { limits, address }] = [caller.services, caller];
  const look = (): Promise<Decision<CardHolder>> =>
    caller.open
      ? decisionOf(byCode(caller, code, "card", (card) => pupils.holderOf(card)))
      : Promise.resolve(UNAVAILABLE);
  const work = async (): Promise<Fields<"group:sign-in">> => {
    const { profile, token } = unwrap(await limits.cardHashes.run(address, look));
    const asPupil = {
      address,
      lane: `${profile.id} card`,
      get open() {
        return caller.open;
      },
    };
    return { ...unwrap(await turns.run(asPupil, () => pupils.signIn(profile))), token };
  };
  return unwrap(await limits.signIns.run(address, () => decisionOf(work())));
}

/** `isValid` is asked again as the member is stored, since a link may be replaced meanwhile. */
async function enter(
  caller: Caller,
  seen: GroupDraft,
  { name: typed, requestId, owner }: { name: string; requestId?: string; owner?: true },
  isValid: (group: Group) => boolean,
): Promise<Fields<"group:join">> {
  const [{ groups, profiles, accounts, words }, { playerId, limits, address }] = [caller.services, caller];
  const [{ id }, known] = [seen, seen.member(playerId)];
  if (caller.account.hasCard && (owner || !known)) throw new Refused(CARD_ONLY);
  const same = known ?? (owner && ownerNamed(seen, typed));
  const name = same ? seen.nameOf(same) : unwrap(checkName(typed, words.current));
  const isPupil = seen.policyFor({ owner }).schoolRole === "pupil";
  // Coming back would otherwise keep what an erasure has not yet deleted.
  if (seen.hasCoverRunOut || seen.group.departures.some((each) => each.playerId === playerId))
    unwrap(await groups.finishDepartures(id));
  const entered = await inTurn(caller, () =>
    groups.records.changeOnce({ id, playerId, requestId }, async (draft) => {
      const isNew = !draft.member(playerId);
      const admitted = isValid(draft.group) ? admit(draft, { playerId, name, owner }) : WRONG_KEY;
      if (!admitted.ok) return admitted;
      return (isNew && !same && limits.takeMembers(address, 1, isPupil)) || link(profiles, playerId, draft);
    }),
  );
  unwrap(entered);
  accounts.announce(playerId);
  return visit(caller, id);
}

async function roomToKeep(caller: Caller, code: string, id: string): Promise<RoomState> {
  const room = await readRoomAs(caller, code, "read-results");
  if (room.public || room.challenge || (room.group && room.group.id !== id))
    throw new Refused(refuse("invalid_request", "error.group.roomTaken"));
  return room;
}

/** The room becomes the group's, and the group gets its prompts and a copy of the rounds of its match. */
async function keepRoom({ services }: Caller, { id, group }: GroupDraft, room: RoomState): Promise<void> {
  const [{ rooms, groups, replays, turns }, { code }] = [services, room];
  unwrap(await rooms.changeEach([code], (draft) => keepAsGroup(draft, { id, kind: group.kind }, group)));
  // It is read again, because only a round that ends from now on reaches the group by itself.
  const ids = unwrap(await rooms.read(code, ({ seen }) => seen)) ?? [];
  await shareSeen(groups.records, rooms, { groupId: id, code, ids });
  for (const result of resultsOfMatch(room)) {
    const whole = await replays.wholeOf(room, result);
    if (whole)
      await replays.putInGroup({ ...whole, origin: { groupId: id, game: result.game, hasGuests: true } });
    await turns.next();
  }
}

async function create(caller: Caller, request: Parsed<"group:create">): Promise<Fields<"group:create">> {
  const [{ groups, profiles, words }, { playerId, limits, address }] = [caller.services, caller];
  if (caller.account.hasCard) throw new Refused(CARD_ONLY);
  const name = unwrap(checkTitle(request.name, words.current));
  const playerName = unwrap(checkName(request.playerName, words.current));
  const secrets = secretsFor(caller, request);
  const id = secrets("id").toString("hex", 0, 10);
  const [code, ownerKey] = [inviteCodeFrom(secrets), ownerKeyFrom(secrets)];
  const room = request.room === undefined ? null : await roomToKeep(caller, request.room, id);
  const openedAt = Date.now();

  const establish = async (draft: GroupDraft): Promise<Decision<unknown>> => {
    // A repeat finds the group there already.
    if (draft.revision !== null) return DONE;
    const people = room?.members.filter((each) => isSeated(each) && !isLevel(each.kind)) ?? [];
    // Everyone in the room is invited, and promised that what they played there will count.
    if (people.length > GROUP_LIMITS.members)
      return refuse("room_full", "error.group.roomTooLarge", { max: GROUP_LIMITS.members });
    const refusal = limits.newGroups.take(address);
    if (refusal) return refusal;
    const invitedIds = people.map((each) => each.id);
    const ownerKeyHash = hashOfKey(ownerKey);
    draft.update({ name, kind: request.kind, code, ownerKeyHash, openedAt, invitedIds, deleted: undefined });
    addMember(draft, { playerId, name: playerName, owner: true });
    draft.put(SEASON, { ...(await draft.get(SEASON)), since: openedAt });
    if (room) addRoom(draft, room);
    await groups.codes.write(inviteId(code), { groupId: id });
    return link(profiles, playerId, draft);
  };
  await inTurn(caller, async () => {
    unwrap(await groups.records.change(id, establish));
    if (room) await keepRoom(caller, await groups.records.open(id), room);
  });
  caller.services.accounts.announce(playerId);
  return { ...(await visit(caller, id)), ownerKey };
}

export const GROUP_ENTRY_HANDLERS = {
  "group:create": create,
  async "group:peek"(caller, { code }) {
    const draft = await invitedBy(caller, code);
    const { name, kind, removed } = draft.group;
    if (removed.includes(caller.playerId)) throw new Refused(refuse("removed", "error.group.removed"));
    return { name, kind, id: draft.member(caller.playerId) && draft.id };
  },
  async "group:join"(caller, request) {
    const draft = await invitedBy(caller, request.code);
    return enter(caller, draft, request, ({ code, deleted }) => !deleted && code === draft.group.code);
  },
  async "group:owners"({ services }, { id, key }) {
    const draft = await services.groups.records.open(id);
    if (!isOwnerKey(draft.group, key)) throw new Refused(WRONG_KEY);
    const { name, kind, members } = draft.group;
    return { name, kind, owners: members.filter(({ owner }) => owner).map((each) => draft.nameOf(each)) };
  },
  async "group:own"(caller, request) {
    const isValid = (group: Group): boolean => isOwnerKey(group, request.key);
    const draft = await caller.services.groups.records.open(request.id);
    if (!isValid(draft.group)) throw new Refused(WRONG_KEY);
    return enter(caller, draft, { ...request, owner: true }, isValid);
  },
  "group:sign-in": signIn,
} satisfies Partial<Handlers>;
