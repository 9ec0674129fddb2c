import { ORDERS, RANKED_DIFFICULTIES, SORTS } from "@numberhall/rules/guess";
import { z } from "zod";
import { count, oneOf } from "../fields.ts";

const difficulty = z.enum(RANKED_DIFFICULTIES);
const byDifficulty = z.partialRecord(difficulty, z.array(count));

export const guessSchemas = {
  filter: {
    sort: oneOf(SORTS).default("attempts").describe("For `best`"),
    order: oneOf(ORDERS)
      .default("asc")
      .describe("For `best`. Ascending is fewest attempts, or easiest, first"),
    difficulty: oneOf(RANKED_DIFFICULTIES)
      .optional()
      .describe("For `best`, all unless set; for `form`, medium unless set"),
  },
  rows: {
    best: { difficulty, attempts: count, timeMs: count },
    form: { difficulty, meanAttempts: z.number() },
    sprint: { found: count, timeMs: count.describe("When the last of them was found") },
  },
  history: {
    spread: byDifficulty.describe("How many wins took 1, 2, 3… attempts"),
    form: byDifficulty.describe("The attempts counted for the last rounds"),
    accuracies: z
      .array(z.object({ day: count.describe("Days since 1970"), accuracy: count }))
      .optional()
      .describe("The last rounds, oldest first"),
    bestSprint: count.optional().describe("The most secrets found in a ranked sprint"),
  },
};
