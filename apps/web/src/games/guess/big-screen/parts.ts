import type { BigScreenParts } from "../../game.ts";
import Race from "./Race.svelte";

export const guessBigScreen: BigScreenParts<"guess"> = {
  Round: Race,
  scoresDuringPlay: false,
  isSplit: () => false,
};
