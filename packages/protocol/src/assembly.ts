// The server keeps the shared and the own view apart, and a client holds them as one room.

import { LIMITS } from "./limits.ts";
import { applyPatch, type Patch } from "./patch.ts";
import type { Match, OwnRoom, Player, Room, SharedRoom } from "./room.ts";

interface Merged {
  players: Player[];
  you: OwnRoom["you"];
  match: Match;
  pause?: { at: number };
  /** A game that shows a row for each listed player calls them `standings`, and the viewer's own `standing`. */
  round: { endsAt: number | null; standing?: Row; standings?: Row[]; lanes?: object } | null;
}

interface Row {
  playerId: string;
}

/**
 * Only a full list has left anyone out. A shorter one that lacks the caller is just older than their own view,
 * and the next patch adds them.
 */
function isFull(list: readonly unknown[]): boolean {
  return list.length >= LIMITS.listedPlayers;
}

/** Adds what follows from the two views: the time left, and the caller's rows in a room too big to list. */
function complete(merged: Merged, now: number): Room {
  const { id, name, tag, character, bot, connected, points, role, standing } = merged.you;
  let { players, round, match } = merged;
  if (role === "player" && isFull(players) && !players.some((player) => player.id === id)) {
    players = [...players, { id, name, ...(tag && { tag }), character, bot, connected, points }];
    // A lane lists its own player already.
    if (round?.standing && round.standings && !round.lanes)
      round = { ...round, standings: [...round.standings, round.standing] };
  }
  if (standing && isFull(match.standings) && !match.standings.some(({ playerId }) => playerId === id)) {
    const own = { playerId: id, name, ...(tag && { tag }), character, bot, ...standing };
    match = { ...match, standings: [...match.standings, own] };
  }
  const remainingMs = round?.endsAt == null ? null : Math.max(0, round.endsAt - (merged.pause?.at ?? now));
  return { ...merged, players, match, now, round: round && { ...round, remainingMs } } as Room;
}

function withoutCallerRows(room: Merged): Merged {
  const { you } = room;
  let { players, round, match } = room;
  if (players.length > LIMITS.listedPlayers) {
    players = players.slice(0, LIMITS.listedPlayers);
    if (round?.standings && !round.lanes)
      round = { ...round, standings: round.standings.filter(({ playerId }) => playerId !== you.id) };
  }
  if (you.standing && match.standings.length > LIMITS.listedPlayers)
    match = { ...match, standings: match.standings.slice(0, LIMITS.listedPlayers) };
  return { ...room, players, round, match };
}

export function assembleRoom(shared: SharedRoom, own: OwnRoom, now: number): Room {
  const round = shared.round && own.round && { ...shared.round, ...own.round };
  const merged = { ...shared, settings: { ...shared.settings, ...own.settings }, you: own.you, round };
  return complete(merged, now);
}

/** The room after patches to either view, in the order in which they were sent. */
export function patchRoom(room: Room, patches: readonly Patch[], now: number): Room {
  return complete(patches.reduce<unknown>(applyPatch, withoutCallerRows(room)) as Merged, now);
}
