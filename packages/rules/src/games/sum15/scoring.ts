import { STAND_IN, type Entrant, type Finish } from "../../core/player.ts";
import { handOf, type Rule } from "./position.ts";
import { rivalOf, type Table, type Tables, type TablesEvent } from "./tables.ts";

export interface Sum15Score extends Finish {
  readonly game: "sum15";
  readonly rule: Rule;
  readonly rival: Entrant;
  /** Whether the room lets this game count for ratings and records. */
  readonly ranked: boolean;
}

export const WIN_POINTS = 2;
const POINTS: Record<Finish["outcome"], number> = { won: WIN_POINTS, drew: 1, lost: 0, unfinished: 0 };

function finishAt({ outcome, picks, seats }: Table, id: string): Finish {
  const moves = handOf(picks, seats[0].id === id ? 0 : 1).length;
  if (!outcome || outcome.how === "stopped") return { playerId: id, outcome: "unfinished", moves };
  if (outcome.winnerId === null) return { playerId: id, outcome: "drew", moves };
  return { playerId: id, outcome: outcome.winnerId === id ? "won" : "lost", moves };
}

export function tablesFinishes(round: Tables): (Finish & { points: number })[] {
  return round.tables
    .flatMap((table) => table.seats.map((seat) => finishAt(table, seat.id)))
    .filter((finish) => finish.playerId !== STAND_IN.id)
    .map((finish) => ({ ...finish, points: POINTS[finish.outcome] }));
}

export function pointsAtTable(round: Tables, playerId: string): number {
  const table = round.tables[round.tableOf[playerId] ?? -1];
  return table ? POINTS[finishAt(table, playerId).outcome] : 0;
}

export function tablesScores(round: Tables, event: TablesEvent): Sum15Score[] {
  if (event.type === "unclock") return [];
  return (event.type === "stop" ? event.tables : [event.table]).flatMap((index) => {
    const table = round.tables[index];
    if (!table?.outcome) return [];
    // A host must not be able to earn a rating by removing their rival.
    const ranked = round.ranked && table.outcome.how !== "removed";
    return table.seats
      .filter((seat) => seat.kind === "person")
      .map((seat) => ({
        ...finishAt(table, seat.id),
        game: "sum15" as const,
        rule: round.settings.rule,
        rival: rivalOf(table, seat.id),
        ranked,
      }));
  });
}
