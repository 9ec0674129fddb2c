// What the graded games show to a host or a teacher. Load the `review` parts first.
import type { GameName } from "@numberhall/rules";
import type { Coaching } from "./game.ts";
import { GAME_LIST, partsOf } from "./registry.ts";

/** How each of these games is graded, if it is. A report or a class's progress can span several. */
export function coachingOf(games: readonly GameName[] = GAME_LIST.map(({ name }) => name)): Coaching[] {
  return [...new Set(games)].flatMap((game) => partsOf(game, "review")?.coaching ?? []);
}

/** A habit of any game, in plain words. */
export function habitText(habit: string): string | undefined {
  return coachingOf()
    .map(({ diagnosis }) => diagnosis(habit))
    .find(Boolean);
}
