import type { BoardName } from "@numberhall/protocol";
import { FORM_ROUNDS, RATED_GAMES_A_DAY } from "@numberhall/rules";

export const BOARD_TEXT: Record<BoardName, { title: string; about: string; empty: string }> = {
  best: {
    title: "Best wins",
    about: "Each player's best win at each difficulty: fewest attempts, then fastest.",
    empty: "No wins here yet. Win a race on Easy, Medium or Hard and the top spot is yours.",
  },
  form: {
    title: "Form",
    about: `Skill, not luck: mean attempts over your last ${FORM_ROUNDS} rounds. A miss counts as the limit plus one.`,
    empty: `Nobody is here yet. Play ${FORM_ROUNDS} rounds at this difficulty, alone or with own secrets, to appear.`,
  },
  rating: {
    title: "Rating",
    about: `Sum-15 between people, by the three-number rule. Up to ${RATED_GAMES_A_DAY} games a day count for each pair.`,
    empty: "Nobody has a rating yet. One game of Sum-15 with a friend gives you both one.",
  },
  computer: {
    title: "Computer",
    about: "Sum-15 against the computer: most wins, then most draws, then fewest losses.",
    empty: "Nobody has taken on this level yet. Play Sum-15 against the computer to be first.",
  },
};

/** "4.2 s", "3:07". */
export function timeText(ms: number): string {
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** "2 d 5 h", "5 h 12 min", "12 min". */
export function waitText(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}
