import { shownName, type RoomOf, type RoundOf, type SharedRoom } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import type { Seat } from "./seat.ts";

export type InRound<Name extends GameName> = RoomOf<Name> & { round: RoundOf<Name> };

/** A game as the terminal plays it. The rules stay with the room; this only asks and tells. */
export interface TerminalGame<Name extends GameName> {
  readonly title: string;
  /** Alone, it is played against the computer. */
  readonly needsRival: boolean;
  /** Settings that apply only with nobody else there. */
  readonly alone: object;
  /** Null if they change their mind. */
  readonly askSettings: (seat: Seat) => Promise<Record<string, unknown> | null>;
  /** What has happened in this round since `before`, which is null when it is first seen. */
  tell(room: InRound<Name>, before: InRound<Name> | null): string[];
  /** Asks for a move, or is null when there is none to make. */
  prompt(room: InRound<Name>): string | null;
}

export function nameOf({ players }: Pick<SharedRoom, "players">, id: string): string {
  const player = players.find((each) => each.id === id);
  return player ? shownName(player) : "Your rival";
}
