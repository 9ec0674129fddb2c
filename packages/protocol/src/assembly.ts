// The server keeps the shared and the own view apart, and a client holds them as one room.

import type { Standing } from "@numberhall/rules";
import { LIMITS } from "./limits.ts";
import { applyPatch, type Patch } from "./patch.ts";
import type { OwnRoom, Player, Room, SharedRoom } from "./room.ts";

interface Merged {
  players: Player[];
  you: OwnRoom["you"];
  round: { endsAt: number | null; standing?: Standing; standings?: Standing[] } | null;
}

/** Adds what follows from the two views: the time left, and the caller's rows in a room too big to list. */
function complete(merged: Merged, now: number): Room {
  const { id, name, tag, bot, connected, points, role } = merged.you;
  let { players, round } = merged;
  if (role === "player" && !players.some((player) => player.id === id)) {
    players = [...players, { id, name, ...(tag && { tag }), bot, connected, points }];
    if (round?.standing && round.standings)
      round = { ...round, standings: [...round.standings, round.standing] };
  }
  const remainingMs = round?.endsAt == null ? null : Math.max(0, round.endsAt - now);
  return { ...merged, players, now, round: round && { ...round, remainingMs } } as Room;
}

function withoutCallerRows(room: Merged): Merged {
  if (room.players.length <= LIMITS.listedPlayers) return room;
  const { round, you } = room;
  return {
    ...room,
    players: room.players.slice(0, LIMITS.listedPlayers),
    round: round?.standings
      ? { ...round, standings: round.standings.filter((standing) => standing.playerId !== you.id) }
      : round,
  };
}

export function assembleRoom(shared: SharedRoom, own: OwnRoom, now: number): Room {
  const round = shared.round && own.round && { ...shared.round, ...own.round };
  return complete({ ...shared, you: own.you, round }, now);
}

/** The room after patches to either view, in the order in which they were sent. */
export function patchRoom(room: Room, patches: readonly Patch[], now: number): Room {
  return complete(patches.reduce<unknown>(applyPatch, withoutCallerRows(room)) as Merged, now);
}
