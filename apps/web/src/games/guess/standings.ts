import type { GuessRound, Player, RoomOf } from "@numberhall/protocol";
import type { Standing } from "@numberhall/rules/guess";
import { playerIn } from "../../components/players.ts";

export interface Lane extends Standing {
  player: Player;
}

const STATUS_ORDER = { won: 0, guessing: 1, out: 2 };

export function isScript({ player }: Lane): boolean {
  return player.bot && !player.level;
}

/** Finishers by place, with scripts placed apart after the others; then those still guessing; then the rest. */
export function lanesOf(room: RoomOf<"guess">, round: GuessRound): Lane[] {
  return [...round.standings, ...(round.formerStandings ?? [])]
    .map((standing) => ({ ...standing, player: playerIn(room, standing.playerId) }))
    .sort(
      (a, b) =>
        STATUS_ORDER[a.status] - STATUS_ORDER[b.status] ||
        Number(isScript(a)) - Number(isScript(b)) ||
        (a.place ?? 0) - (b.place ?? 0),
    );
}
