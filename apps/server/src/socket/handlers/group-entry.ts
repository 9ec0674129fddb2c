// The ways into a group: making it, its invite code, an owner's key, and a pupil's card.

import { timingSafeEqual } from "node:crypto";
import type { Answer, Parsed } from "@numberhall/protocol";
import { accept, isLevel, parseLongCode, refuse, type Decision } from "@numberhall/rules";
import { publishRankings } from "../../groups/boards.ts";
import { hashOfKey, inviteCodeFrom, invitePointer, ownerKeyFrom, readCard } from "../../groups/codes.ts";
import { admitted, link, linkOf, withNewcomer } from "../../groups/members.ts";
import type { GroupDraft } from "../../groups/records.ts";
import { summaryOf } from "../../groups/rooms.ts";
import { memberIn, withMember, type Group } from "../../groups/state.ts";
import { checkName, checkTitle } from "../../players/names.ts";
import { resultsOfMatch } from "../../rooms/domain/group.ts";
import { adoptRoom } from "../../rooms/domain/identity.ts";
import { isSeated, standsInForTeacher, TEACHER_ONLY } from "../../rooms/domain/members.ts";
import type { RoomState } from "../../rooms/domain/state.ts";
import { readAsHost, type Caller, type Handlers } from "./caller.ts";
import { secretsFor, visit } from "./group-caller.ts";

export type EntryRequest = `group:${"create" | "peek" | "join" | "own" | "sign-in"}`;

const WRONG_KEY = refuse("not_found", "error.group.wrongKey");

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
  const { pointers, records } = caller.services.groups;
  return byCode(caller, typed, "group", async (code) => {
    const draft = await records.open((await pointers.read(invitePointer(code)))?.groupId ?? "");
    return draft?.group.code === code && !draft.group.deleted ? draft : null;
  });
}

/** `isValid` is asked again as the member is stored, since a link may be replaced meanwhile. */
async function enter(
  caller: Caller,
  { id, group }: GroupDraft,
  { name: typed, requestId, owner }: { name: string; requestId?: string; owner?: true },
  isValid: (group: Group) => boolean,
): Promise<Answer<"group:join">> {
  const {
    services: { groups, profiles, words, turns },
    playerId,
    limits,
    address,
  } = caller;
  const known = memberIn(group, playerId);
  const name = known
    ? accept(known.name)
    : (limits.newPlayers.refusal(address) ?? checkName(typed, words.current));
  if (!name.ok) return name;
  const newcomer = { playerId, name: name.value, owner };
  const entered = await turns.run(address, () =>
    groups.records.changeOnce({ id, playerId, requestId }, async (draft) => {
      const after = isValid(draft.group) ? admitted(draft.group, newcomer) : WRONG_KEY;
      if (!after.ok || after.value === draft.group) return after;
      draft.put("group", after.value);
      return link(profiles, playerId, id, linkOf(group, newcomer));
    }),
  );
  if (!entered.ok) return entered;
  if (!known) limits.newPlayers.add(address);
  return visit(caller, id);
}

async function roomToAdopt(caller: Caller, code: string, id: string): Promise<Decision<RoomState>> {
  const room = await readAsHost(caller, code);
  if (!room.ok) return room;
  const { group, challenge, public: isPublic } = room.value;
  if (standsInForTeacher(room.value, caller.playerId)) return TEACHER_ONLY;
  return isPublic || challenge || (group && group.id !== id)
    ? refuse("invalid_request", "error.group.roomTaken")
    : room;
}

/** The group with everyone who has a seat in the room. Someone who can join no more groups is left out. */
async function withRoomMembers(
  { services, playerId }: Caller,
  id: string,
  founded: Group,
  room: RoomState | null,
): Promise<Decision<Group>> {
  const seated = (room?.members ?? []).filter(
    (each) => isSeated(each) && !isLevel(each.kind) && each.id !== playerId,
  );
  let group = founded;
  for (const { id: other, name } of seated) {
    const after = admitted(group, { playerId: other, name });
    if (!after.ok) return after;
    group = after.value;
  }
  const members = [];
  for (const member of group.members) {
    // Nobody asked them, so someone who is on the public boards stays there until they come to the class themselves.
    const isPublic = (await services.profiles.get(member.playerId)).name !== null;
    const linked = await link(
      services.profiles,
      member.playerId,
      id,
      isPublic ? { pupil: false } : linkOf(group, member),
    );
    if (linked.ok) members.push(member);
    else if (member.owner) return linked;
  }
  return accept({ ...group, members });
}

/** The room becomes the group's, and so do the rounds of its match. */
async function adopt(
  { services }: Caller,
  { id, group }: GroupDraft,
  room: RoomState,
): Promise<Decision<unknown>> {
  const { rooms, replays, groups, profiles, turns } = services;
  const memberIds = group.members.map(({ playerId }) => playerId);
  const adopted = await rooms.decide(room.code, {
    decide: (draft) => accept(adoptRoom(draft, { id, kind: group.kind }, memberIds)),
  });
  if (!adopted.ok) return adopted;
  for (const result of resultsOfMatch(room)) {
    const whole = await replays.wholeOf(room, result);
    if (whole) await replays.put({ ...whole, origin: { groupId: id, game: result.game } });
    await turns.next();
  }
  for (const playerId of memberIds) await publishRankings(groups.records, profiles, playerId, [id]);
  return adopted;
}

async function create(caller: Caller, request: Parsed<"group:create">): Promise<Answer<"group:create">> {
  const {
    services: { groups, words, turns },
    playerId,
    limits,
    address,
  } = caller;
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
  const found = request.room === undefined ? accept(null) : await roomToAdopt(caller, request.room, id);
  if (!found.ok) return found;
  const [room, openedAt] = [found.value, Date.now()];
  const made = await turns.run(address, async () => {
    if (!(await groups.records.open(id))) {
      const empty = { members: [], keysGiven: 0, removed: [], departures: [] };
      const blank = {
        ...empty,
        name: name.value,
        kind: request.kind,
        code,
        ownerKeyHash: hashOfKey(ownerKey),
        openedAt,
      };
      const founded = withNewcomer(blank, { playerId, name: playerName.value, owner: true });
      const group = limits.newGroups.take(address) ?? (await withRoomMembers(caller, id, founded, room));
      if (!group.ok) return group;
      await groups.pointers.add(invitePointer(code), { groupId: id });
      const rooms = room ? { [room.code]: { ...summaryOf(room), version: room.version, openedAt } } : {};
      await groups.records.create(id, group.value, { pages: {}, rooms });
    }
    const draft = room && (await groups.records.open(id));
    return draft ? adopt(caller, draft, room) : accept(undefined);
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
    return { ok: true, name: group.name, kind: group.kind, id: memberIn(group, caller.playerId) && id };
  },
  async "group:join"(caller, request) {
    const draft = await invitedBy(caller, request.code);
    return draft.ok
      ? enter(
          caller,
          draft.value,
          request,
          ({ code, deleted }) => !deleted && code === draft.value.group.code,
        )
      : draft;
  },
  async "group:own"(caller, request) {
    const offered = Buffer.from(hashOfKey(request.key.trim()));
    const isValid = ({ ownerKeyHash, deleted }: Group): boolean =>
      !deleted && timingSafeEqual(offered, Buffer.from(ownerKeyHash));
    const draft = await caller.services.groups.records.open(request.id);
    return draft && isValid(draft.group)
      ? enter(caller, draft, { ...request, owner: true }, isValid)
      : WRONG_KEY;
  },
  async "group:sign-in"(caller, { code: typed }) {
    const { groups, profiles } = caller.services;
    const pupil = await byCode(caller, typed, "card", async (code) => {
      const { pointer, identityWith } = await readCard(code);
      const { groupId: id = "", salt = "" } = (await groups.pointers.read(pointer)) ?? {};
      const { token, playerId } = identityWith(salt);
      const signedIn = await groups.records.change(id, async (draft) => {
        const member = memberIn(draft.group, playerId);
        if (!member) return accept(null);
        if (!member.card?.used)
          draft.put("group", withMember(draft.group, { ...member, card: { pointer, used: true } }));
        await link(profiles, playerId, id, linkOf(draft.group, member));
        return accept({ token, name: member.name, id });
      });
      return signedIn.ok ? signedIn.value : null;
    });
    return pupil.ok ? { ok: true, ...pupil.value } : pupil;
  },
};
