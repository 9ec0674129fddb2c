import type { BigScreenParts } from "../../game.ts";
import Race from "./Race.svelte";

export default {
  Round: Race,
  placeIn: ({ standings, formerStandings = [] }, id) =>
    [...standings, ...formerStandings].find(({ playerId }) => playerId === id)?.place,
} satisfies BigScreenParts<"guess">;
