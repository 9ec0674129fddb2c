import type { GuessRound, RoomOf } from "@numberhall/protocol";
import { RANKED, type Leader } from "../../../components/big-screen/leader.ts";
import { isScript, lanesOf, resultText } from "../standings.ts";

/** The first five, and all who share first place. Otherwise never everyone, or the final row would name who came last. */
export function firstFinishers(room: RoomOf<"guess">, round: GuessRound): Leader[] {
  const finishers = lanesOf(room, round).filter(({ place }) => place);
  // Scripts have places of their own, which would clash with everyone else's.
  const placed = finishers.every(isScript) ? finishers : finishers.filter((lane) => !isScript(lane));
  return placed
    .filter(({ place }, index) => place === 1 || index < Math.min(RANKED, round.racing - 1))
    .map((lane) => ({ player: lane.player, place: lane.place ?? 0, detail: resultText(lane, round) }));
}

/** Once only the slowest fifth are left, their lanes would single them out. */
export function onlyStragglersLeft({ racing, done }: Pick<GuessRound, "racing" | "done">): boolean {
  return racing > 1 && racing - done <= Math.max(1, Math.floor(racing / 5));
}
