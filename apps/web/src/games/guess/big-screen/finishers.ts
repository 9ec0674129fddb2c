import type { GuessRound, RoomOf } from "@numberhall/protocol";
import { t } from "../../../app/text.ts";
import { RANKED, type Leader } from "../../../components/big-screen/leader.ts";
import { lanesOf } from "../standings.ts";

/** The first five to find it, but never everyone, or the final row would name who came last. */
export function firstFinishers(room: RoomOf<"guess">, round: GuessRound): Leader[] {
  return lanesOf(room, round)
    .filter(({ status }) => status === "won")
    .slice(0, Math.min(RANKED, Math.max(1, round.racing - 1)))
    .map(({ player, attempts }, index) => ({
      player,
      place: index + 1,
      detail: t("page.guess.attempts", { attempts }),
    }));
}

/** Once only the slowest fifth are left, their lanes would single them out. */
export function onlyStragglersLeft({ racing, done }: Pick<GuessRound, "racing" | "done">): boolean {
  return racing > 1 && racing - done <= Math.max(1, Math.floor(racing / 5));
}
