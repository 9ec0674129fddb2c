import type { DailyKind } from "@numberhall/rules";
import { t } from "../../app/text.ts";
import { GAMES, partsOf } from "../../games/registry.ts";

/** A round's name, such as "One lie". */
export function kindTitle({ game, settings }: DailyKind): string {
  return t(partsOf(game, "play").examples(settings)[0]?.title ?? GAMES[game].title);
}
