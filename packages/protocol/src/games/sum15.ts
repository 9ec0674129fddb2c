import { LEVELS } from "@numberhall/rules";
import { z } from "zod";
import { count, oneOf } from "../fields.ts";

const level = z.enum(LEVELS);
const rating = { rating: z.number(), games: count };
const tally = { won: count, drew: count, lost: count };

export const sum15Schemas = {
  filter: { level: oneOf(LEVELS).optional().describe("For `computer`; perfect unless set") },
  rows: { rating, computer: { level, ...tally } },
  history: { rating: z.object(rating).nullable(), versus: z.partialRecord(level, z.object(tally)) },
};
