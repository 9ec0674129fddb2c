import type { GuessRound, RoomOf } from "@numberhall/protocol";
import { t } from "../../../app/text.ts";
import { RANKED, type Leader } from "../../../components/big-screen/leader.ts";
import { isScript, lanesOf } from "../standings.ts";

/** The first five to find it, but never everyone, or the final row would name who came last. */
export function firstFinishers(room: RoomOf<"guess">, round: GuessRound): Leader[] {
  const finishers = lanesOf(room, round).filter(({ status }) => status === "won");
  // Scripts have places of their own, which would clash with everyone else's.
  const placed = finishers.every(isScript) ? finishers : finishers.filter((lane) => !isScript(lane));
  return placed
    .slice(0, Math.min(RANKED, Math.max(1, round.racing - 1)))
    .map(({ player, attempts, place = 0 }) => ({
      player,
      place,
      detail: t("page.guess.attempts", { attempts }),
    }));
}

/** Once only the slowest fifth are left, their lanes would single them out. */
export function onlyStragglersLeft({ racing, done }: Pick<GuessRound, "racing" | "done">): boolean {
  return racing > 1 && racing - done <= Math.max(1, Math.floor(racing / 5));
}
