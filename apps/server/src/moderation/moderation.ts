// What an operator can do, alike from the page at /admin and from the command line.

import type { AdminOverview, LiveRoomSummary, PlayerRuling } from "@numberhall/protocol";
import { accept, findById, generateName, parseName, parseRoomCode, type Decision } from "@numberhall/rules";
import { closeRoom } from "../rooms/domain/due.ts";
import { NO_SUCH_ROOM, presentMembers } from "../rooms/domain/members.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import type { Services } from "../services.ts";

const HIDDEN_LISTED = 200;
const ROOMS_LISTED = 200;
/** From each end of the due index. */
const ROOMS_SEARCHED = 500;

const DONE = accept(undefined);

export async function overview({ reports, profiles, words }: Services): Promise<AdminOverview> {
  const { blocked, allowed } = words.current;
  return { reports: await reports.list(), hidden: await profiles.hidden(HIDDEN_LISTED), blocked, allowed };
}

/** A player's name does not follow them into a room whose host named them, or that they have left. */
async function rename(
  { players, reports, rooms }: Services,
  id: string,
  name: string,
): Promise<Decision<unknown>> {
  const { code, namedByHost } = (await reports.list()).find(({ playerId }) => playerId === id) ?? {};
  const renamed = namedByHost ? DONE : await players.rename(id, name);
  if (!renamed.ok || code === undefined) return renamed;
  return rooms.decide(code, {
    decide(draft) {
      const member = draft.state && !draft.state.expired && findById(draft.state.members, id);
      if (member && !member.erased) draft.emit({ type: "rename", id, name, byHost: true });
      return DONE;
    },
  });
}

async function carryOut(
  services: Services,
  id: string,
  ruling: PlayerRuling,
  typed?: string,
): Promise<Decision<unknown>> {
  const { players, profiles, random } = services;
  if (ruling === "dismiss") return DONE;
  if (ruling === "erase") return players.erase(id);
  if (ruling === "rename") {
    const name = parseName(typed ?? generateName(random));
    return name.ok ? rename(services, id, name.value) : name;
  }
  const hiddenAt = ruling === "hide" ? Date.now() : undefined;
  return accept(await profiles.update(id, (profile) => ({ ...profile, hiddenAt })));
}

/** Any ruling settles the reports of that player. A rename without a name makes one up. */
export async function ruleOnPlayer(
  services: Services,
  id: string,
  ruling: PlayerRuling,
  name?: string,
): Promise<Decision<undefined>> {
  const done = await carryOut(services, id, ruling, name);
  if (!done.ok) return done;
  await services.reports.remove(id);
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
export async function liveRooms({ store, rooms, turns }: Services): Promise<LiveRoomSummary[]> {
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

export async function closeRoomByCode({ rooms }: Services, typed: string): Promise<Decision<undefined>> {
  const code = parseRoomCode(typed);
  if (!code.ok) return code;
  return rooms.decide(code.value, {
    decide: (draft) => (draft.state && !draft.state.expired ? accept(void closeRoom(draft)) : NO_SUCH_ROOM),
  });
}
