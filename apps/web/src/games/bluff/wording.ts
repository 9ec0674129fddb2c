import type { BluffRound, RoomOf } from "@numberhall/protocol";
import { type Guess } from "@numberhall/rules/bluff";
import { t } from "../../app/text.ts";
import { nameIn } from "../../components/players.ts";

export function answerText({ value, feedback }: Guess, attempt: number, name: string): string {
  return t("page.bluff.spoken.answer", { attempt, name, value, feedback: feedback ?? "" });
}

/** What the round is waiting for, as everyone may know it. */
export function waitingText(room: RoomOf<"bluff">, round: BluffRound): string {
  const { stage, turn, keeperId, keeperGone, guesses } = round;
  const name = keeperGone && !turn ? t("page.players.computer") : nameIn(room, turn ?? keeperId);
  return t("page.bluff.waiting", { stage, name, value: guesses.at(-1)?.value ?? 0 });
}
