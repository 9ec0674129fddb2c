import { message, type Message } from "@numberhall/messages";
import { STAND_IN, type Entrant, type Finish, type RoundFinish } from "../../core/player.ts";
import { handOf, type Rule } from "./position.ts";
import { relabelledIn, rivalOf, type Table, type Tables, type TablesEvent } from "./tables.ts";

export interface Sum15Score extends Finish {
  readonly game: "sum15";
  readonly rule: Rule;
  readonly rival: Entrant;
  /** Whether the room lets this game count for ratings and records. */
  readonly ranked: boolean;
  /** Those of the two who paused it. */
  readonly pausedBy?: readonly string[];
}

export const WIN_POINTS = 2;
const POINTS: Record<Finish["outcome"], number> = { won: WIN_POINTS, drew: 1, lost: 0, unfinished: 0 };

function finishAt({ outcome, picks, seats, stoppedAt }: Table, id: string): Finish {
  const part = { playerId: id, moves: handOf(picks, seats[0].id === id ? 0 : 1).length, stoppedAt };
  if (!outcome || outcome.how === "stopped")
    return {
      ...part,
      outcome: "unfinished",
      cutShort: outcome ? "stopped" : undefined,
      incomplete: "interrupted",
    };
  const { winnerId, how } = outcome;
  if (how === "draw" || winnerId === id) return { ...part, outcome: how === "draw" ? "drew" : "won" };
  if (how === "line") return { ...part, outcome: "lost" };
  const incomplete = how === "removed" ? "interrupted" : part.moves === 0 ? "unplayed" : "abandoned";
  return { ...part, outcome: "lost", cutShort: how, incomplete };
}

export function tablesFinishes(round: Tables): RoundFinish[] {
  return round.tables.flatMap((table) =>
    table.seats
      .filter(({ id }) => id !== STAND_IN.id)
      .map(({ id }) => {
        const finish = finishAt(table, id);
        const rivalId = rivalOf(table, id).id;
        return { ...finish, points: POINTS[finish.outcome], rivalId };
      }),
  );
}

/** Why a finished game changes nobody's rating, or null if it does. */
export function whyUnrated(round: Tables, { seats, outcome }: Table): Message | null {
  if (round.practice) return message("rules.sum15.unrated.practice");
  if (round.party) return message("rules.partyUnranked");
  if (!round.ranked) return message("rules.sum15.unrated.unlisted");
  if (seats.some(({ kind }) => kind !== "person")) return message("rules.sum15.unrated.bot");
  if (relabelledIn(round.settings)) return message("rules.sum15.unrated.tiles");
  if (round.settings.rule !== "three") return message("rules.sum15.unrated.rule");
  if (outcome?.how === "removed") return message("rules.sum15.unrated.removed");
  return outcome?.how === "stopped" ? message("rules.sum15.unrated.stopped") : null;
}

export function pointsAtTable(round: Tables, playerId: string): number {
  const table = round.tables[round.tableOf[playerId] ?? -1];
  return table ? POINTS[finishAt(table, playerId).outcome] : 0;
}

export function tablesScores(round: Tables, event: TablesEvent): Sum15Score[] {
  if (event.type === "unclock" || event.type === "enter") return [];
  return (event.type === "stop" ? event.tables : [event.table]).flatMap((index) => {
    const table = round.tables[index];
    if (!table?.outcome) return [];
    // A host must not be able to earn a rating by removing their rival. Other labels test arithmetic more than play.
    const ranked = round.ranked && !relabelledIn(round.settings) && table.outcome.how !== "removed";
    const pausers = round.pausedBy?.filter((id) => round.tableOf[id] === index);
    return table.seats
      .filter((seat) => seat.kind === "person")
      .map((seat) => ({
        ...finishAt(table, seat.id),
        game: "sum15" as const,
        rule: round.settings.rule,
        rival: rivalOf(table, seat.id),
        ranked,
        ...(pausers?.length && { pausedBy: pausers }),
      }));
  });
}
