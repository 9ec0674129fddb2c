import type { BluffRound, RoomOf } from "@numberhall/protocol";
import { shownName } from "../../app/names.ts";
import { t } from "../../app/text.ts";
import { playerIn } from "../../components/players.ts";

/** What the round is waiting for, as everyone may know it. */
export function waitingText(room: RoomOf<"bluff">, round: BluffRound): string {
  const { stage, turn, keeperId, keeperGone, guesses } = round;
  const name = keeperGone && !turn ? t("page.players.computer") : shownName(playerIn(room, turn ?? keeperId));
  return t("page.bluff.waiting", { stage, name, value: guesses.at(-1)?.value ?? 0 });
}
