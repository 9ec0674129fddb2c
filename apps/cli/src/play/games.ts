import type { GameName, Level } from "@numberhall/rules";
import type { TerminalGame } from "./game.ts";
import { guess } from "./guess.ts";
import type { Seat } from "./seat.ts";
import { sum15 } from "./sum15.ts";

export const GAMES: { [Name in GameName]: TerminalGame<Name> } = { guess, sum15 };

const LEVELS: { level: Level; label: string }[] = [
  { level: "easy", label: "Easy" },
  { level: "medium", label: "Medium" },
  { level: "perfect", label: "Unbeatable: can you draw?" },
];

export async function askLevel(seat: Seat): Promise<Level | null> {
  return (await seat.choose("The computer's level", LEVELS, LEVELS.at(-1)))?.level ?? null;
}
