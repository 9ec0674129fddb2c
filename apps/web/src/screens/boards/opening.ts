import type { ChallengeStatus, History } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import type { Board, Choices } from "../../components/boards/board.ts";

const DAY_MS = 86_400_000;

/**
 * What the leaderboard opens on: today's Daily for someone who has a place in it, or else the board of their latest
 * round that has one. Either is shown around their own row. A newcomer gets the usual board.
 */
export function openingChoices(
  boardsOf: (game: GameName) => readonly Pick<Board, "name" | "own">[],
  history: History,
  daily: Pick<ChallengeStatus, "place" | "nextInMs">,
  now: number,
): Choices {
  if (daily.place !== undefined) return { board: "daily", page: "me" };
  for (const round of history.recent) {
    const isToday = round.at >= now + daily.nextInMs - DAY_MS;
    for (const board of boardsOf(round.game)) {
      const choices = board.own?.({ history, round, isToday });
      if (choices) return { ...choices, board: board.name, page: "me" };
    }
  }
  return {};
}
