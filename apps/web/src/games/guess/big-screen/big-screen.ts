import type { BigScreenParts } from "../../game.ts";
import Race from "./Race.svelte";

export default {
  Round: Race,
  placeIn: ({ standings }, id) => standings.find(({ playerId }) => playerId === id)?.place,
} satisfies BigScreenParts<"guess">;
