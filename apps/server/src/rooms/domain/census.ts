import { isLevel } from "@numberhall/rules";
import { isSeated, type Member, type RoomState, type Seated } from "./state.ts";

export interface Census {
  readonly players: readonly Seated[];
  readonly spectators: readonly Seated[];
  /** Connected members, in the order in which they would become host: people, and players, first. */
  readonly present: readonly Seated[];
  readonly anyAway: boolean;
  readonly servers: readonly string[];
}

// A move leaves `members` untouched, so it never pays for counting them.
const counted = new WeakMap<readonly Member[], Census>();

export function censusOf({ members }: RoomState): Census {
  let census = counted.get(members);
  if (!census) {
    const seated = members.filter(isSeated);
    const players = seated.filter((member) => member.role === "player");
    const spectators = seated.filter((member) => member.role === "spectator");
    const present = [...players, ...spectators]
      .filter((member) => member.servers.length > 0)
      .sort((a, b) => Number(a.kind === "script") - Number(b.kind === "script"));
    census = {
      players,
      spectators,
      present,
      anyAway: players.some((member) => member.awaySince !== null),
      servers: [...new Set(present.flatMap((member) => member.servers))],
    };
    counted.set(members, census);
  }
  return census;
}

export function botsIn(room: RoomState): Seated[] {
  return censusOf(room).players.filter((player) => isLevel(player.kind));
}
