// What an operator can do, alike from the page at /admin and from the command line.

import type { AdminOverview, LiveRoomSummary, PlayerRuling } from "@numberhall/protocol";
import { accept, DONE, findById, generateName, parseRoomCode, type Decision } from "@numberhall/rules";
import type { Accounts } from "../accounts/accounts.ts";
import type { Member } from "../groups/group.ts";
import type { Groups } from "../groups/groups.ts";
import type { BaseContext } from "../players/context.ts";
import { checkName } from "../players/names.ts";
import { closeRoom } from "../rooms/domain/due.ts";
import { NO_SUCH_ROOM, presentMembers } from "../rooms/domain/members.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";

const HIDDEN_LISTED = 200;
const ROOMS_LISTED = 200;
/** From each end of the due index. */
const ROOMS_SEARCHED = 500;

interface Context extends BaseContext {
  readonly rooms: Rooms;
  readonly accounts: Accounts;
  readonly groups: Groups;
}

export async function overview({ reports, profiles, words }: Context): Promise<AdminOverview> {
  const { blocked, allowed } = words.current;
  return { reports: await reports.list(), hidden: await profiles.hidden(HIDDEN_LISTED), blocked, allowed };
}

async function groupIdsOf({ profiles }: Context, id: string): Promise<string[]> {
  return (await profiles.get(id)).groups?.map((link) => link.id) ?? [];
}

/**
 * A name that only somebody else gave is replaced where it is in use, and the player's own is left alone. The
 * reports of one player may come from several rooms, so each of their rooms is searched for a reported name.
 */
async function rename(context: Context, id: string, name: string): Promise<Decision<unknown>> {
  const { accounts, groups, profiles, reports, rooms } = context;
  const report = (await reports.list()).find(({ playerId }) => playerId === id);
  const profile = await profiles.get(id);
  const isReported = (held?: string | null): boolean =>
    Boolean(held) && (held === report?.name || held === report?.laterName);
  const isOwn = !report?.namedByHost || isReported(profile.name) || isReported(profile.chosen?.name);
  const applies = (member: Member): boolean => isOwn || isReported(member.name);
  const renamed = isOwn ? await accounts.rename(id, name) : DONE;
  const inGroups = renamed.ok
    ? await groups.rename(id, await groupIdsOf(context, id), name, applies)
    : renamed;
  if (!inGroups.ok || report?.code === undefined) return inGroups;
  return rooms.changeEach([...new Set([report.code, ...(profile.rooms ?? [])])], (draft) => {
    const member = findById(draft.room.members, id);
    if (member && !member.erased && (draft.room.code === report.code || isReported(member.name)))
      draft.emit({ type: "rename", id, name, byHost: true });
  });
}

async function carryOut(
  context: Context,
  id: string,
  ruling: PlayerRuling,
  typed?: string,
): Promise<Decision<unknown>> {
  const { accounts, profiles, groups, random, words } = context;
  if (ruling === "dismiss") return DONE;
  if (ruling === "erase") return accounts.erase(id);
  if (ruling === "rename") {
    const name = checkName(typed ?? generateName(random), words.current);
    return name.ok ? rename(context, id, name.value) : name;
  }
  const hiddenAt = ruling === "hide" ? Date.now() : undefined;
  await profiles.update(id, (profile) => ({ ...profile, hiddenAt }));
  return accept(await groups.publishRankings(id, await groupIdsOf(context, id)));
}

/** Any ruling settles the reports of that player. A rename without a name makes one up. */
export async function ruleOnPlayer(
  context: Context,
  id: string,
  ruling: PlayerRuling,
  name?: string,
): Promise<Decision<undefined>> {
  const done = await carryOut(context, id, ruling, name);
  if (!done.ok) return done;
  await context.reports.remove(id);
  return DONE;
}

function summaryOf(room: RoomState): LiveRoomSummary {
  const { code, game, phase, members, hostId } = room;
  return {
    code,
    game,
    phase,
    hostName: findById(members, hostId)?.name ?? "",
    present: presentMembers(room).length,
  };
}

/** The fullest of the rooms that someone is connected to, on any server. */
export async function liveRooms({ store, rooms, turns }: Context): Promise<LiveRoomSummary[]> {
  const codes = new Set([...(await store.rooms.liveliest(ROOMS_SEARCHED)), ...rooms.watched()]);
  const live: LiveRoomSummary[] = [];
  for (const code of codes) {
    await turns.next();
    const found = await rooms.decide(code, {
      decide: ({ state }) => (state && !state.expired ? accept(summaryOf(state)) : NO_SUCH_ROOM),
    });
    if (found.ok && found.value.present > 0) live.push(found.value);
  }
  return live.sort((a, b) => b.present - a.present).slice(0, ROOMS_LISTED);
}

export async function closeRoomByCode({ rooms }: Context, typed: string): Promise<Decision<undefined>> {
  const code = parseRoomCode(typed);
  if (!code.ok) return code;
  return rooms.decide(code.value, {
    decide: (draft) => (draft.state && !draft.state.expired ? accept(void closeRoom(draft)) : NO_SUCH_ROOM),
  });
}
