// `topic/auto` in a room. Someone alone plays the exercise of their level, and a class plays in lanes.

import {
  findById,
  isInLanes,
  planOf,
  roundAtLevel,
  TOPIC_LEVELS,
  type AnyGame,
  type LaneLevels,
  type PlannedRound,
} from "@numberhall/rules";
import { runningRound, type RoomState } from "./state.ts";
import { withPlay } from "./successor.ts";

/** Whether its group should tell the room its pupils' levels. A lesson's host can come to need them at any time. */
export function takesLevels({ group, lesson, challenge }: RoomState): boolean {
  return group !== null && (challenge?.rounds.some(({ exercise }) => exercise?.isAuto) ?? lesson !== null);
}

/** Whether a round that began now would be dealt from those levels. */
export function dealsFromLevels(room: RoomState): boolean {
  const [{ rounds }, { match, challenge, group }] = [planOf(room), room];
  if (!group || typeof rounds === "string" || runningRound(room)) return false;
  return rounds[match.over && !challenge ? 0 : match.round]?.exercise?.isAuto === true;
}

/** Whether a round that may move those levels has yet to reach the group. */
export function awaitsLevels(room: RoomState): boolean {
  return dealsFromLevels(room) && room.unrecorded.some((result) => "replay" in result);
}

/** A round in lanes keeps the levels that it was dealt from, except of those whom the group no longer has. */
export function withLevels({ round }: RoomState, levels: RoomState["levels"]): Partial<RoomState> {
  if (!round || !isInLanes(round.play)) return { levels };
  const kept = Object.entries(round.play.levels).filter(([id]) => id in levels);
  return { levels, round: withPlay(round, { ...round.play, levels: Object.fromEntries(kept) }) };
}

/** A round of a challenge as its one player gets it. */
export function forOwner<Round extends PlannedRound>(room: RoomState, round: Round, played?: number): Round {
  const { exercise } = round;
  if (!exercise?.isAuto) return round;
  const level = played ?? room.levels[room.members[0]?.id ?? ""]?.[exercise.topic] ?? exercise.level;
  return { ...round, ...roundAtLevel(round, level, "alone") };
}

/** Who plays at which level, if this round is played in lanes. */
export function laneLevels(room: RoomState, round: PlannedRound): LaneLevels | undefined {
  if (!round.exercise?.isAuto || room.challenge) return undefined;
  const { topic, level } = round.exercise;
  const levels = Object.entries(room.levels).map(([id, own]) => [id, own[topic] ?? level] as const);
  const settings = Array.from(
    { length: TOPIC_LEVELS },
    (_, index) => roundAtLevel(round, index + 1, "together").settings,
  );
  return { topic, level, levels: Object.fromEntries(levels), settings };
}

/** The settings of this player's own lane, while it runs. Between rounds a pupil who holds the room could make them everyone's. */
export function laneSettings(room: RoomState, playerId: string): AnyGame["settings"] | undefined {
  const play = runningRound(room)?.play;
  if (!play || !isInLanes(play)) return undefined;
  const lane = findById(play.lanes, playerId);
  return lane && play.settings[lane.level - 1];
}
