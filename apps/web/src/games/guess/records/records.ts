import { t } from "../../../app/text.ts";
import type { RecordParts } from "../../game.ts";
import { bestWins, form, sprints } from "./boards.ts";
import RaceRecord from "./RaceRecord.svelte";

export default {
  recap: ({ variant, moves }) => t("page.guess.recap", { difficulty: variant, attempts: moves }),
  Record: RaceRecord,
  boards: [bestWins, sprints, form],
} satisfies RecordParts;
