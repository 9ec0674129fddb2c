import { t } from "../../../app/text.ts";
import type { RecordParts } from "../../game.ts";
import { computer, rating } from "./boards.ts";
import Sum15Record from "./Sum15Record.svelte";

export default {
  recap: ({ moves }) => t("page.sum15.recap", { picks: moves }),
  Record: Sum15Record,
  boards: [rating, computer],
} satisfies RecordParts;
