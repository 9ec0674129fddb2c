// What a game adds to the player's page if it has levels and no board.
import { t } from "../app/text.ts";
import type { RecordParts } from "./game.ts";

export default {
  recap: ({ variant }) => t("page.modes.levelNumber", { level: Number(variant) }),
} satisfies RecordParts;
