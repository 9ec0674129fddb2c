import { expect, test } from "vitest";
import { openingChoices } from "./opening.ts";

const HOUR = 3_600_000;
const NOW = 100 * HOUR;
const boardsOf = (game: string) =>
  game === "guess"
    ? [
        {
          name: "best",
          own: ({ round, isToday }) =>
            round.outcome === "won" ? { period: isToday ? "day" : "all" } : undefined,
        },
      ]
    : [];
const round = (game: string, outcome: string, hoursAgo: number) => ({
  game,
  outcome,
  at: NOW - hoursAgo * HOUR,
});

// It is six in the morning on the server's calendar.
test.each([
  ["a newcomer gets the usual board", [], undefined, {}],
  ["a place in today's Daily comes first", [round("guess", "won", 1)], 3, { board: "daily", page: "me" }],
  [
    "rounds with no row are passed over",
    [round("target", "won", 1), round("guess", "lost", 2), round("guess", "won", 5)],
    undefined,
    { board: "best", period: "day", page: "me" },
  ],
  [
    "last night's win is not on today's board",
    [round("guess", "won", 7)],
    undefined,
    { board: "best", period: "all", page: "me" },
  ],
])("%s", (_title, recent, place, choices) => {
  expect(openingChoices(boardsOf, { recent }, { place, nextInMs: 18 * HOUR }, NOW)).toEqual(choices);
});
