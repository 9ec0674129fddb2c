// Whoever is not playing while others still are can back who will win next.

import { NO_WINNER, openPick, type Backing } from "@numberhall/protocol";
import { DONE, findById, isLevel, refuse, type Decision } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { policyOf } from "./policy.ts";
import { rulesIn, type RoomState, type Seated } from "./state.ts";

/** In a larger room there are too many to choose from, and each pick would be pushed to them all. */
const MOST_PLAYERS = 40;
const NO_WINNER_FROM = 2;

function optionsIn(room: RoomState): readonly string[] {
  const [{ round, members }, { backing }] = [room, rulesIn(room)];
  if (!backing || !round || room.phase !== "playing") return [];
  let [players, people] = [0, 0];
  for (const { role, kind } of members) {
    if (role !== "player") continue;
    if (++players > MOST_PLAYERS) return [];
    if (!isLevel(kind)) people++;
  }
  // In a class it would show who is slow.
  if (people < 2 || policyOf(room).company === "pupils") return [];
  const contenders = backing.contenders(round.play);
  // Bots that are left by themselves finish before anyone could pick.
  const playing = contenders.filter((id) => !isLevel(findById(members, id)?.kind ?? "easy")).length;
  if (playing === 0 || playing >= people) return [];
  return contenders.length <= NO_WINNER_FROM ? [...contenders, NO_WINNER] : contenders;
}

export function backingView(room: RoomState): Backing | undefined {
  const [options, backers = []] = [optionsIn(room), room.round?.backers];
  return options.length + backers.length > 0 ? { options, backers } : undefined;
}

export function back(draft: Draft, backer: Seated, playerId: string): Decision<undefined> {
  const options = openPick({ backing: backingView(draft.room), now: draft.moment.now, you: backer });
  if (!options) return refuse("not_your_turn", "error.round.noPick");
  if (!options.includes(playerId)) return refuse("invalid_move", "error.round.notContender");
  draft.emit({ type: "back", id: backer.id, playerId });
  return DONE;
}
