import type { GuessRound, RoomOf } from "@numberhall/protocol";
import { placesOnScreen, type Leader } from "../../../components/big-screen/leader.ts";
import { isScript, lanesOf, resultText } from "../standings.ts";

/** The first five, and all who share first place. Otherwise never everyone, or the final row would name who came last. */
export function firstFinishers(room: RoomOf<"guess">, round: GuessRound): Leader[] {
  const finishers = lanesOf(room, round).filter(({ place }) => place);
  // Scripts have places of their own, which would clash with everyone else's.
  const placed = finishers.every(isScript) ? finishers : finishers.filter((lane) => !isScript(lane));
  return placed
    .filter(({ place }, index) => place === 1 || index < Math.min(placesOnScreen(room), round.racing - 1))
    .map((lane) => ({ player: lane.player, place: lane.place ?? 0, detail: resultText(lane, round) }));
}

/** The round with only the lanes that the screen may show. Null if there are none. */
export function withLanes(room: RoomOf<"guess">, round: GuessRound): GuessRound | null {
  const { standings, formerStandings = [], racing, variant } = round;
  const { placesShown } = room.policy;
  if (variant !== "sprint" && onlyStragglersLeft(round)) return null;
  if (placesShown === undefined) return round;
  // A screen that is not the teacher's own is sent only those who have a place.
  const hasAll = standings.length + formerStandings.length === racing;
  if (variant !== "sprint") return hasAll ? round : null;
  if (hasAll && racing <= placesShown) return round;
  // A sprint's lanes show everyone's score, and so are a ranking.
  const leaders = firstFinishers(room, round).slice(0, placesShown);
  const leading = standings.filter(({ playerId }) => leaders.some(({ player }) => player.id === playerId));
  return leading.length > 0 ? { ...round, standings: leading, formerStandings: [] } : null;
}

/** Once only the slowest fifth are left, their lanes would single them out. */
export function onlyStragglersLeft({ racing, done }: Pick<GuessRound, "racing" | "done">): boolean {
  return racing > 1 && racing - done <= Math.max(1, Math.floor(racing / 5));
}
