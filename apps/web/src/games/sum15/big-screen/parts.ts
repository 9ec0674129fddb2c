import type { BigScreenParts } from "../../game.ts";
import Tables from "./Tables.svelte";

export const sum15BigScreen: BigScreenParts<"sum15"> = {
  Round: Tables,
  scoresDuringPlay: true,
  isSplit: ({ tableCount }) => tableCount > 1,
};
