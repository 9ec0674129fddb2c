// The ways into a group: making it, its invite code, an owner's key, and a pupil's card.

import { GROUP_LIMITS, type Answer, type Parsed } from "@numberhall/protocol";
import { accept, DONE, isLevel, parseLongCode, refuse, type Decision } from "@numberhall/rules";
import { hashOfKey, inviteCodeFrom, inviteId, isOwnerKey, ownerKeyFrom } from "../../groups/codes.ts";
import type { Group, GroupDraft } from "../../groups/group.ts";
import { addMember, admit, link, ownerNamed } from "../../groups/members.ts";
import { addRoom } from "../../groups/rooms.ts";
import { SEASON } from "../../groups/season.ts";
import { checkName, checkTitle } from "../../players/names.ts";
import { keepAsGroup } from "../../rooms/domain/identity.ts";
import { isSeated } from "../../rooms/domain/members.ts";
import { resultsOfMatch, type RoomState } from "../../rooms/domain/state.ts";
import { readRoomAs, type Caller, type Handlers } from "./caller.ts";
import { secretsFor, visit } from "./group-caller.ts";

export type EntryRequest = `group:${"create" | "peek" | "join" | "owners" | "own" | "sign-in"}`;

const WRONG_KEY = refuse("not_found", "error.group.wrongKey");
/** Whoever finds a card would otherwise be in those groups too, or even be the teacher. */
const CARD_ONLY = refuse("invalid_request", "error.group.cardOnly");

/** Past the limit on wrong codes, every code gets the same refusal. */
function byCode<T>(
  caller: Caller,
  typed: string,
  kind: "group" | "card",
  find: (code: string) => Promise<T | null>,
): Promise<Decision<T>> {
  const { limits, address, services } = caller;
  return services.turns.run(address, async () => {
    const misses = kind === "card" ? limits.unknownCards : limits.unknownCodes;
    const code = caller.restriction ?? misses.refusal(address) ?? parseLongCode(typed, kind);
    if (!code.ok) return code;
    const found = await find(code.value);
    if (found) return accept(found);
    misses.add(address);
    return refuse("not_found", "error.group.unknownCode", { kind });
  });
}

function invitedBy(caller: Caller, typed: string): Promise<Decision<GroupDraft>> {
  const { codes, records } = caller.services.groups;
  return byCode(caller, typed, "group", async (code) => {
    const draft = await records.open((await codes.read(inviteId(code))).groupId);
    return draft.group.code === code && !draft.group.deleted ? draft : null;
  });
}

/** `isValid` is asked again as the member is stored, since a link may be replaced meanwhile. */
async function enter(
  caller: Caller,
  seen: GroupDraft,
  { name: typed, requestId, owner }: { name: string; requestId?: string; owner?: true },
  isValid: (group: Group) => boolean,
): Promise<Answer<"group:join">> {
  const [{ groups, profiles, accounts, words, turns }, { playerId, limits, address }] = [
    caller.services,
    caller,
  ];
  const [{ id }, known] = [seen, seen.member(playerId)];
  if (caller.account.hasCard && (owner || !known)) return CARD_ONLY;
  const same = known ?? (owner && ownerNamed(seen, typed));
  const name = same
    ? accept(seen.nameOf(same))
    : (limits.newPlayers.refusal(address) ?? checkName(typed, words.current));
  if (!name.ok) return name;
  const entered = await turns.run(address, () =>
    groups.records.changeOnce({ id, playerId, requestId }, async (draft) => {
      const admitted = isValid(draft.group) ? admit(draft, { playerId, name: name.value, owner }) : WRONG_KEY;
      return admitted.ok ? link(profiles, playerId, draft) : admitted;
    }),
  );
  if (!entered.ok) return entered;
  if (!known) limits.newPlayers.add(address);
  accounts.announce(playerId);
  return visit(caller, id);
}

async function roomToKeep(caller: Caller, code: string, id: string): Promise<Decision<RoomState>> {
  const room = await readRoomAs(caller, code, "read-results");
  if (!room.ok) return room;
  const { group, challenge, public: isPublic } = room.value;
  return isPublic || challenge || (group && group.id !== id)
    ? refuse("invalid_request", "error.group.roomTaken")
    : room;
}

/** The room becomes the group's, and the group gets a copy of the rounds of its match. */
async function keepRoom(
  { services }: Caller,
  { id, group }: GroupDraft,
  room: RoomState,
): Promise<Decision<unknown>> {
  const { rooms, replays, turns } = services;
  const kept = await rooms.changeEach([room.code], (draft) =>
    keepAsGroup(draft, { id, kind: group.kind }, group),
  );
  for (const result of kept.ok ? resultsOfMatch(room) : []) {
    const whole = await replays.wholeOf(room, result);
    if (whole)
      await replays.putInGroup({ ...whole, origin: { groupId: id, game: result.game, hasGuests: true } });
    await turns.next();
  }
  return kept;
}

async function create(caller: Caller, request: Parsed<"group:create">): Promise<Answer<"group:create">> {
  const [{ groups, profiles, words, turns }, { playerId, limits, address }] = [caller.services, caller];
  if (caller.account.hasCard) return CARD_ONLY;
  const [name, playerName] = [
    checkTitle(request.name, words.current),
    checkName(request.playerName, words.current),
  ];
  if (!name.ok) return name;
  if (!playerName.ok) return playerName;
  const secrets = secretsFor(caller, request);
  const [id, code, ownerKey] = [
    secrets("id").toString("hex", 0, 10),
    inviteCodeFrom(secrets),
    ownerKeyFrom(secrets),
  ];
  const found = request.room === undefined ? accept(null) : await roomToKeep(caller, request.room, id);
  if (!found.ok) return found;
  const [room, openedAt] = [found.value, Date.now()];

  const establish = async (draft: GroupDraft): Promise<Decision<unknown>> => {
    // A repeat finds the group there already.
    if (draft.revision !== null) return DONE;
    const refusal = limits.newGroups.take(address);
    if (refusal) return refusal;
    const people = room?.members.filter((each) => isSeated(each) && !isLevel(each.kind)) ?? [];
    const invitedIds = people.slice(0, GROUP_LIMITS.members).map((each) => each.id);
    const ownerKeyHash = hashOfKey(ownerKey);
    draft.update({
      name: name.value,
      kind: request.kind,
      code,
      ownerKeyHash,
      openedAt,
      invitedIds,
      deleted: undefined,
    });
    addMember(draft, { playerId, name: playerName.value, owner: true });
    draft.put(SEASON, { ...(await draft.get(SEASON)), since: openedAt });
    if (room) addRoom(draft, room);
    await groups.codes.write(inviteId(code), { groupId: id });
    return link(profiles, playerId, draft);
  };
  const made = await turns.run(address, async () => {
    const stored = await groups.records.change(id, establish);
    return stored.ok && room ? keepRoom(caller, await groups.records.open(id), room) : stored;
  });
  const shown = made.ok ? await visit(caller, id) : made;
  return shown.ok ? { ...shown, ownerKey } : shown;
}

export const GROUP_ENTRY_HANDLERS: Handlers<EntryRequest> = {
  "group:create": create,
  async "group:peek"(caller, { code }) {
    const draft = await invitedBy(caller, code);
    if (!draft.ok) return draft;
    const { id, group } = draft.value;
    if (group.removed.includes(caller.playerId)) return refuse("removed", "error.group.removed");
    return { ok: true, name: group.name, kind: group.kind, id: draft.value.member(caller.playerId) && id };
  },
  async "group:join"(caller, request) {
    const draft = await invitedBy(caller, request.code);
    if (!draft.ok) return draft;
    return enter(
      caller,
      draft.value,
      request,
      ({ code, deleted }) => !deleted && code === draft.value.group.code,
    );
  },
  async "group:owners"({ services }, { id, key }) {
    const draft = await services.groups.records.open(id);
    if (!isOwnerKey(draft.group, key)) return WRONG_KEY;
    const { name, kind, members } = draft.group;
    return {
      ok: true,
      name,
      kind,
      owners: members.filter(({ owner }) => owner).map((each) => draft.nameOf(each)),
    };
  },
  async "group:own"(caller, request) {
    const isValid = (group: Group): boolean => isOwnerKey(group, request.key);
    const draft = await caller.services.groups.records.open(request.id);
    return isValid(draft.group) ? enter(caller, draft, { ...request, owner: true }, isValid) : WRONG_KEY;
  },
  async "group:sign-in"(caller, { code }) {
    const pupil = await byCode(caller, code, "card", (card) => caller.services.pupils.signIn(card));
    return pupil.ok ? { ok: true, ...pupil.value } : pupil;
  },
};
