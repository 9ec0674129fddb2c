import type { BigScreenParts } from "../game.ts";
import Stage from "./Stage.svelte";

export default { Round: Stage } satisfies BigScreenParts<"bluff">;
