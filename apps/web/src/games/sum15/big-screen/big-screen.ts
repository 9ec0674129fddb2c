import type { BigScreenParts } from "../../game.ts";
import Tables from "./Tables.svelte";

export default {
  Round: Tables,
  scoresDuringPlay: true,
  isSplit: ({ tableCount }) => tableCount > 1,
} satisfies BigScreenParts<"sum15">;
